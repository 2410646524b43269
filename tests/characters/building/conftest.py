import pytest

from tests.cases import knight
from tests.factories import build


@pytest.fixture
def wulfric(campaign, player):
    """A draft with every step done."""
    return build(campaign, player.user, knight())
