import pytest

from tests.cases import knight, thief
from tests.factories import approve, build


@pytest.fixture
def approved(campaign, player):
    """A function that makes an approved character from a character file, or else at random."""

    def make(file=None, owner=player):
        draft = build(campaign, owner.user, file)
        return approve(draft)

    return make


@pytest.fixture
def wulfric(approved):
    """The player's Fantasy Wargaming knight, with 20,000 pence."""
    return approved(knight())


@pytest.fixture
def aldith(approved, fellow):
    """The fellow player's Fantasy Wargaming thief, with 960 pence."""
    return approved(thief(), fellow)
