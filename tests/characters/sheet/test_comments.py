"""Comments between a character's player and the GM."""

import pytest

from tests.cases import knight
from tests.factories import build, submit


@pytest.fixture
def questioned(campaign, gm, player):
    """A submitted character on which the GM has commented."""
    character = build(campaign, player.user, knight())
    submit(character)
    gm.open("review", character).press("Add comment", {"text": "Why a knight?", "step": "calling"})
    return character


def test_a_comment_is_news_until_it_is_read(questioned, player):
    assert "Why a knight?" in player.open("home").text()

    player.open("character", questioned)

    assert "Why a knight?" not in player.open("home").text()


def test_an_answer_reaches_the_gm_and_no_other_player(questioned, gm, player, fellow):
    player.open("character", questioned).press("Add comment", {"text": "Horses."})

    assert "Horses." in gm.open("home").text()
    assert "Horses." not in fellow.open("character", questioned).html
