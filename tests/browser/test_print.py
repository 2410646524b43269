import io

import pytest
from pypdf import PdfReader

from rulesets.games import GAMES
from tests.factories import approve, build

from .seat import PICTURES

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", GAMES)
def test_the_page_prints_its_sheet_and_nothing_else(seat, game, campaign, player):
    character, me = approve(build(campaign, player.user)), seat(player.user, dark=True)
    me.open("character", character)
    pages = PdfReader(io.BytesIO(me.page.pdf(format="A4", path=PICTURES and f"{PICTURES}/print-{game}.pdf"))).pages
    text = " ".join(page.extract_text() for page in pages)
    assert len(pages) <= 2
    assert campaign.game.title in text
    assert not any(word in text for word in ("Dice log", "Comments", "Kinroll"))
