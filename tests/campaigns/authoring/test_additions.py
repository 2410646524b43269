"""House additions: a score, a tracker, a text or a roll, added to any game through a form."""

from uuid import uuid4

import pytest
from django.urls import reverse

from characters.desk.npcs.writes import make_npcs
from rulesets.games import GAMES
from tests.cases import replayed
from tests.characters.exchange.helpers import download_file, download_pdf
from tests.factories import CampaignFactory, act, approve, build, move, send_back, values
from tests.pdfs import text_of


def form_for(gm, campaign, kind):
    return gm.open(f"{reverse('additions', args=[campaign.pk])}?kind={kind}")


def add(gm, campaign, kind, **fields):
    """Returns the key of its line."""
    form_for(gm, campaign, kind).press("Preview", fields).press("Save these rules")
    campaign.refresh_from_db()
    return f"house.{campaign.rules.additions[-1].key}"


@pytest.mark.parametrize("game", [*GAMES, "underbough"])
def test_each_kind_works_in_every_game(campaign, gm, player, dice):
    veteran = approve(build(campaign, player.user))
    luck = add(gm, campaign, "score", label="Luck", start=9)
    stress = add(gm, campaign, "tracker", label="Stress", start=1, most=4)
    motto = add(gm, campaign, "text", label="Motto")
    test = add(gm, campaign, "roll", label="Luck test", dice="d20", line=luck, under="on")
    assert luck not in values(veteran)
    move(gm, veteran)
    rolls = campaign.game.play.rolls

    act(player, veteran, "track", tracker=stress, way="gain", amount=9, why="")
    act(player, veteran, motto.replace(".", "-"), **{motto: "Never <again>"})
    dice.append(9)
    act(player, veteran, rolls.key, **{rolls.question: test.replace("house", "house_roll")})

    assert [values(veteran)[key] for key in (luck, stress, motto)] == [9, 4, "Never <again>"]
    page = player.open("character", veteran)
    assert "Luck test: 9 against 9. Success" in page.text("#latest")
    assert page.tab("full").text("#sheet").count("Never <again>") == 1
    assert "Never <again>" in text_of(download_pdf(player, veteran).content)
    assert replayed(download_file(player, veteran)).sheet.values[stress] == 4


def test_a_rolled_score_is_a_step_for_a_draft(campaign, gm, player, dice):
    veteran = approve(build(campaign, player.user))
    luck = add(gm, campaign, "score", label="Luck", dice="2d6+1")

    dice += [3, 4]
    player.open("build", send_back(veteran)).press("Roll the dice")

    assert values(veteran)[luck] == 8


def test_a_new_rolled_score_is_rolled_for_an_npc_and_asked_of_a_player_in_play(campaign, gm, player, dice):
    veteran = approve(build(campaign, player.user))
    make_npcs(campaign, gm.user, {}, 1, uuid4())
    luck = add(gm, campaign, "score", label="Luck", dice="2d6+1")

    dice += [1, 1, 3, 4]
    move(gm, veteran)
    assert values(campaign.characters.get(owner=None))[luck] == 3
    assert luck not in values(veteran)
    assert [urgent["title"] for urgent in veteran.urgent] == ["Roll Luck"]
    act(player, veteran, veteran.urgent[0]["key"])

    assert values(veteran)[luck] == 8
    assert replayed(download_file(player, veteran)).sheet.values[luck] == 8
    assert values(send_back(veteran))[luck] == 8
    assert not veteran.under_revision


def test_a_private_addition_is_not_shown_to_the_party(campaign, gm, player, fellow):
    add(gm, campaign, "tracker", label="Corruption", private="on")
    character = approve(build(campaign, player.user))

    assert "Corruption" in player.open("character", character, tab="full").text("#sheet")
    assert "Corruption" not in fellow.open("character", character).text()


def test_an_addition_is_changed_copied_and_removed(campaign, gm):
    add(gm, campaign, "score", label="Luck")
    gm.open("house-rules", campaign).follow("Change").press("Preview", {"label": "Fate"}).press("Save these rules")
    other = CampaignFactory(owner=gm.user)
    gm.open("house-rules", other).press("Preview the copy").press("Save these rules")

    gm.open("house-rules", campaign).follow("Change").press("Remove it").press("Save these rules")

    assert "Fate : a score that starts at 0" in gm.open("house-rules", other).text("#additions")
    assert "None yet" in gm.open("house-rules", campaign).text("#additions")


@pytest.mark.parametrize(
    ("kind", "fields", "fault"),
    [
        ("score", {"label": "Luck", "dice": "3e6"}, "cannot be read"),
        ("tracker", {"label": "Stress", "start": 5, "most": 4}, "between 0 and its most"),
        ("roll", {"label": "Test", "dice": "d20", "under": "on"}, "Choose the score"),
        ("roll", {"label": "Test", "dice": "d20", "line": "piety_of_the_gm"}, "Select a valid choice"),
    ],
)
def test_a_slip_is_named_and_nothing_typed_is_lost(campaign, gm, kind, fields, fault):
    page = form_for(gm, campaign, kind).press("Preview", fields)

    assert fault in page.text(".fault")
    assert page.form("Preview").data["label"] == [fields["label"]]
