import re
from dataclasses import replace
from pathlib import Path

from rulesets.games import GAMES
from rulesets.loading import load_fixtures
from tests.factories import approve

GUIDE = Path(__file__).parents[3] / "docs" / "adding-a-game.md"


def test_the_guides_game_plays_through(gm, dice, tmp_path, monkeypatch):
    blocks, module = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text(), re.DOTALL)), {}
    (tmp_path / "tiny.json").write_text(blocks["json"])
    exec(blocks["python"], module)
    monkeypatch.setitem(GAMES, "tiny", replace(module["GAME"], fixture_folder=tmp_path))
    load_fixtures()

    dice += [3, 4]
    page = gm.open("new-campaign").press("Create", {"q.name": "Small", "q.game": "tiny"}).press("Begin")
    page = page.press("Roll").press("Continue").press("Continue", {"q.name": "Wat", "q.trade": "smith"})
    assert page.press("Continue").url.endswith("/submit/")
    assert "Might 9" in gm.open("character", approve(gm.user.characters.get())).text("#sheet")
