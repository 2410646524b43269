"""Printing a character's page from the browser."""

from pathlib import Path

import pytest

from rulesets.games import GAMES
from tests.factories import approve, build
from tests.pdfs import pages_of, text_of

from .seat import PICTURES

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", GAMES)
def test_the_page_prints_its_sheet_and_nothing_else(seat, game, campaign, player):
    character = approve(build(campaign, player.user))
    me = seat(player.user, dark=True)
    me.open("character", character)
    me.tab("Sheet")
    me.sees(campaign.game.title, within="#full")
    kept_copy = Path(PICTURES, f"print-{game}.pdf") if PICTURES else None

    pdf = me.page.pdf(format="A4", path=kept_copy)

    assert len(pages_of(pdf)) <= 2
    text = text_of(pdf)
    assert campaign.game.title in text
    assert "Dice log" not in text
    assert "Comments" not in text
    assert "Kinroll" not in text
