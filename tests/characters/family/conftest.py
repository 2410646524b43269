import pytest

from .helpers import knight, set_year


@pytest.fixture
def game():
    return "crowns-of-blood"


@pytest.fixture
def aldric(campaign, player):
    """The player's knight of House Marsh, aged 21, with 1,000 Glory."""
    return knight(campaign, player, "Aldric")


@pytest.fixture
def brenna(campaign, fellow):
    """The fellow player's knight of House Thorne, aged 21, with 500 Glory."""
    return knight(campaign, fellow, "Brenna", 500, sex="female", house="Thorne")


@pytest.fixture
def in_280(gm, campaign):
    set_year(gm, campaign, 280)
