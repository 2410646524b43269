import pytest

from tests.cases import clansman
from tests.factories import build


@pytest.fixture
def game():
    return "lost-songs"


@pytest.fixture
def adalbert(campaign, player):
    """With no ties he has 7 points, of which 5 are noble."""
    return build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))


@pytest.fixture
def cunrad(campaign, fellow):
    """With no ties he has 2 noble points. The noble face is the only one that he shares with Adalbert."""
    return build(campaign, fellow.user, clansman("Cunrad", [1, 5, 6]))
