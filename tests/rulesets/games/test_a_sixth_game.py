"""The game that the guide to adding a game builds."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from rulesets.games import GAMES
from rulesets.loading import load_fixtures
from tests.factories import approve

GUIDE = Path(__file__).parents[3] / "docs" / "adding-a-game.md"


def code_block(language):
    """The guide's one block of code in this language."""
    (block,) = re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    return block


@pytest.fixture
def guides_game(db, tmp_path, monkeypatch):
    """Register the guide's game and load its tables."""
    (tmp_path / "tiny.json").write_text(code_block("json"))
    module = {}
    exec(code_block("python"), module)
    monkeypatch.setitem(GAMES, "tiny", replace(module["GAME"], fixture_folder=tmp_path))
    load_fixtures()


@pytest.mark.usefixtures("guides_game")
def test_the_guides_game_plays_through(gm, dice):
    page = gm.open("new-campaign").press("Create", {"q.name": "Small", "q.game": "tiny"})
    page = page.press("Begin")

    dice += [3, 4]
    page = page.press("Roll").press("Continue")
    page = page.press("Continue", {"q.name": "Wat", "q.trade": "smith"})
    page = page.press("Continue")
    assert page.url.endswith("/submit/")

    wat = approve(gm.user.characters.get())
    assert "Might 9" in gm.open("character", wat, tab="full").text("#sheet")
