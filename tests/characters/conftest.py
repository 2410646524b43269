import pytest

from tests.cases import knight, thief
from tests.factories import build


@pytest.fixture
def wulfric(campaign, player):
    """The player's knight, finished but not submitted. Physique 15, Social Class 15, and 20,000 pence."""
    return build(campaign, player.user, knight())


@pytest.fixture
def aldith(campaign, fellow):
    """The fellow player's thief, finished but not submitted. Social Class 7, 960 pence, and a secret calling."""
    return build(campaign, fellow.user, thief())
