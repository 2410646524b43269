"""Games that come from other packages, and campaigns whose game has gone."""

import os
import re
import subprocess
import sys

import pytest

from campaigns.models import rules as stored_rules
from rulesets.games import GAMES
from tests.factories import act, approve, build, values
from tests.rulesets.games.test_a_sixth_game import GUIDE

ENTRY_POINTS = "[kinroll.games]\ntiny = tiny:GAME\nbroken = nowhere:GAME\n"


def test_an_installed_package_adds_its_game_and_a_broken_one_is_left_out(tmp_path):
    guide = GUIDE.read_text()
    code = re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1]
    code = code.replace("GAME = Game(", "from pathlib import Path\nGAME = Game(fixture_folder=Path(__file__).parent,")
    (tmp_path / "tiny.py").write_text(code)
    (tmp_path / "tiny.json").write_text(re.search(r"```json\n(.*?)```", guide, re.DOTALL)[1])
    metadata = tmp_path / "tiny-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: tiny\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(ENTRY_POINTS)

    command = [sys.executable, "-m", "kinroll", "generate", "tiny"]
    result = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)

    assert '"ruleset": "tiny"' in result.stdout
    assert "“broken” cannot be loaded" in result.stderr


@pytest.mark.parametrize("game", ["lost-songs", "majestic-realms"])
def test_a_campaign_whose_game_is_gone_can_be_read_and_says_what_is_missing(campaign, game, gm, player, monkeypatch):
    veteran = approve(build(campaign, player.user))
    draft = build(campaign, gm.user, seed=1)
    act(player, veteran, "gain", item="Rope", count=1, why="")
    before = values(veteran)
    missing = f"{campaign.game.title}, is not installed here"

    with monkeypatch.context() as patch:
        patch.delitem(GAMES, game)
        stored_rules._rulebook.cache_clear()
        readable = [gm.open(view, campaign) for view in ("party", "house-rules", "log", "members", "desk")]
        readable += [player.open(view, veteran) for view in ("character", "character-log")]
        others = [gm.open(view, campaign) for view in ("screen", "npcs", "odds", "party-pdf", "blank-pdf", "move-all")]
        for view in ("review", "tools", "dice-log", "share", "pdf", "character-file", "build", "character"):
            others += [gm.open(view, veteran), gm.open(view, draft)]
        assert gm.open("home").status == player.open("home").status == 200
        assert "Rope" in player.open("character", veteran, tab="full").text("#sheet")
        assert act(player, veteran, "gain", item="Lamp", count=1, why="").status in (404, 409)
    stored_rules._rulebook.cache_clear()

    assert [page.url for page in readable if page.status != 200 or missing not in page.text()] == []
    assert [page.url for page in others if page.status not in (200, 404, 409)] == []
    assert values(veteran) == before
