"""Rolling up NPCs, and keeping them from the players."""

import pytest

from characters.models import Character
from rulesets.engine.outlooks import sampling
from rulesets.games import GAMES
from tests.cases import clansman
from tests.factories import build, values


def all_that_is_shown(player, character):
    """The text of each page on which a player might learn of another character."""
    campaign = character.campaign
    pages = [player.open("home")]
    pages += [player.open(view, campaign) for view in ("party", "members", "suggest-ties", "house-rules")]
    pages += [player.open(view, character) for view in ("character", "ties", "dice-log", "submit")]
    pages += [player.open("step", character, step.key) for step in campaign.game.steps]
    return [page.text() for page in pages]


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_npcs_have_what_was_wished_and_different_names(campaign, gm):
    wishes = {"q.count": 3, "q.sex": "female", "q.culture": "dornishman", "q.father_class": "landed_knight"}

    gm.open("npcs", campaign).press("Roll them up", wishes)

    npcs = [values(npc) for npc in Character.objects.all()]
    assert {npc["sex"] for npc in npcs} == {"female"}
    assert {npc["culture"] for npc in npcs} == {"dornishman"}
    assert {npc["father_class"] for npc in npcs} == {"landed_knight"}
    names = {npc["name"] for npc in npcs}
    assert len(names) == 3


def test_a_form_sent_twice_makes_its_npcs_once(campaign, gm):
    form = gm.open("npcs", campaign).form("Roll them up")

    form.send({"q.count": 3})
    form.send({"q.count": 3})

    assert Character.objects.count() == 3


def test_a_wish_that_cannot_be_met_says_so(campaign, gm, monkeypatch):
    monkeypatch.setattr(sampling, "TRIES", 30)

    page = gm.open("npcs", campaign).press("Roll them up", {"q.estate": "rural", "q.mage_type": "cabalist"})

    assert "30 tries gave no character" in page.text(".notice")


@pytest.mark.parametrize("game", GAMES)
def test_hidden_npcs_and_a_gms_note_leave_no_trace_on_a_players_pages(campaign, gm, player):
    # Three different faces make it likely that an NPC would be offered as kin.
    file = clansman("A", [1, 2, 3]) if campaign.game.kinship else None
    character = build(campaign, player.user, file)
    shown_before = all_that_is_shown(player, character)

    gm.open("npcs", campaign).press("Roll them up", {"q.count": 2})
    gm.open("tools", character).follow("Write notes").press("Save", {"q.secret_text": "Doomed"})

    assert Character.objects.filter(owner=None).count() == 2
    assert all_that_is_shown(player, character) == shown_before


@pytest.mark.parametrize("game", GAMES)
def test_an_npc_is_hidden_until_the_gm_shows_it(campaign, gm, player):
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 1})
    npc = Character.objects.get()
    assert player.open("character", npc).status == 404

    gm.open("tools", npc).press("Show")

    assert npc.name in player.open("party", campaign).text()
