import pytest

from tests.cases import knight
from tests.factories import build, submit


@pytest.fixture
def wulfric(campaign, player):
    """A sheet that waits for the GM."""
    draft = build(campaign, player.user, knight())
    return submit(draft)
