"""House additions: scores, sums, trackers, texts and rolls, added to any game through the sheet's forms."""

from uuid import uuid4

import pytest

from campaigns.models import GameDraft
from characters.desk.npcs.writes import make_npcs
from rulesets.engine.rulebook import Rulebook
from rulesets.games import GAMES
from tests.cases import replayed
from tests.characters.exchange.helpers import download_file, download_pdf
from tests.factories import CampaignFactory, act, approve, build, move, send_back, values
from tests.pdfs import text_of

from .helpers import changing, outlined, saved


def form_for(gm, campaign, kind):
    return gm.open("additions", campaign, kind=kind)


def add(gm, campaign, kind, **fields):
    """Returns the key of its line."""
    way = {"score": "rolled" if "dice" in fields else "fixed", "tracker": "number"}.get(kind, "plus")
    saved(form_for(gm, campaign, kind).press("Add it", {"way": way, **fields}), campaign)
    return f"house.{campaign.rules.additions[-1].key}"


@pytest.mark.parametrize("game", [*GAMES, "underbough"])
def test_each_kind_works_in_every_game(campaign, gm, player, dice):
    veteran = approve(build(campaign, player.user))
    luck = add(gm, campaign, "score", label="Luck", start=9)
    stress = add(gm, campaign, "tracker", label="Stress", start=1, most=4)
    motto = add(gm, campaign, "text", label="Motto")
    test = add(gm, campaign, "roll", label="Luck test", dice="d20", lines=luck, way="under")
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
    luck = add(gm, campaign, "score", label="Luck", dice="2d6+1", most=8)

    dice += [6, 4]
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


def test_a_private_score_cannot_be_rolled_in_the_open(campaign, gm):
    taint = add(gm, campaign, "score", label="Taint", private="on")

    page = form_for(gm, campaign, "roll").press("Add it", {"label": "Resist", "dice": "d20", "lines": taint})

    assert "Taint cannot be for its player alone" in page.text("#sheet-forms [role=alert]")


def test_an_addition_is_changed_copied_and_removed(campaign, gm):
    add(gm, campaign, "score", label="Luck")
    saved(changing(gm.open("additions", campaign), "Luck").press("Change it", {"label": "Fate"}), campaign)
    other = CampaignFactory(owner=gm.user)
    gm.open("house-rules", other).press("Preview the copy").press("Save these rules")

    saved(changing(gm.open("additions", campaign), "Fate").press("Remove it"), campaign)

    assert "Fate : a score that starts at 0" in gm.open("house-rules", other).text("#additions")
    assert "None yet" in gm.open("house-rules", campaign).text("#additions")


@pytest.mark.parametrize(
    ("kind", "fields", "fault"),
    [
        ("score", {"label": "Luck", "dice": "3e6", "way": "rolled"}, "cannot be read"),
        ("tracker", {"label": "Stress", "start": 5, "most": 4, "way": "number"}, "between 0 and its most"),
        ("roll", {"label": "Test", "dice": "d20", "way": "under"}, "Choose the score"),
        ("roll", {"label": "Test", "dice": "d20", "lines": "piety_of_the_gm"}, "Select a valid choice"),
    ],
)
def test_a_slip_is_named_and_nothing_typed_is_lost(campaign, gm, kind, fields, fault):
    page = form_for(gm, campaign, kind).press("Add it", fields)

    assert fault in page.text(".fault")
    assert page.form("Add it").data["label"][0].strip() == fields["label"]


def test_typed_scores_a_sum_and_boxes_are_drafted_tried_and_saved_together(campaign, gm, player, dice):
    veteran = approve(build(campaign, player.user))
    page = form_for(gm, campaign, "score").press("Add it", {"label": "Luck 6\nFame 2", "most": 10})
    luck, fame = (field.attrs["value"] for field in page.follow("Add: Sum").select("[name=lines][value^=house]"))
    page.follow("Add: Sum").press("Add it", {"label": "Fortune", "lines": [luck, fame], "divided_by": 2, "plus": 1})
    form_for(gm, campaign, "boxes").press("Add it", {"label": "Favours", "most_from": luck, "way": "full"})
    fields = {"label": "test", "dice": "d6", "lines": [luck, fame], "target": 9}
    page = form_for(gm, campaign, "roll").press("Add it", fields).press("Move Fame up")
    assert outlined(page) == {"House additions": ["Fame", "Luck", "Fortune", "Favours"], "Rolls": ["test"]}
    assert "Fame test:" in page.press("Fame test", htmx=True).text("#trial-log")
    assert not campaign.rules.additions

    saved(page, campaign)
    move(gm, veteran)
    act(player, veteran, "change-score", score=luck, to=9)
    fortune, favours = (f"house.{each.key}" for each in campaign.rules.additions if each.kind in ("sum", "boxes"))
    rolls, test = campaign.game.play.rolls, campaign.rules.additions[-1].key
    dice.append(6)
    act(player, veteran, rolls.key, **{rolls.question: f"house_roll.{test}.{fame}"})

    assert [values(veteran)[key] for key in (luck, fame, fortune, favours)] == [9, 2, 6, 9]
    assert "Fame test: 6 +2 = 8 against 9. Failure" in player.open("character", veteran).text("#latest")
    assert replayed(download_file(player, veteran)).sheet.values[fortune] == 6
    assert not GameDraft.objects.exists()


def test_a_list_is_added_to_edited_and_removed_from(campaign, gm, player):
    contacts = add(gm, campaign, "list", label="Contacts", most=2)
    character, key = approve(build(campaign, player.user)), contacts.replace(".", "-")
    first, second = (f"{contacts.removeprefix('house.')}-{number}" for number in (0, 1))

    for name in ("Odo", "Nan", "Wat"):
        act(player, character, f"add-to-{key}", name=name, note="Owes me")
    assert values(character)[contacts] == ["Odo", "Nan"]
    act(player, character, f"edit-in-{key}", option=second, name="Old Nan", note="Paid")
    act(player, character, f"remove-from-{key}", option=first)

    assert replayed(download_file(player, character)).sheet.values[contacts] == ["Old Nan"]
    assert "Old Nan" in player.open("character", character).follow("Old Nan").text("h1, h2")


def test_a_draft_keeps_what_another_gm_has_saved_since(campaign, gm, player):
    campaign.members.filter(user=player.user).update(is_gm=True)
    form_for(gm, campaign, "text").press("Add it", {"label": "Motto"})
    add(player, campaign, "score", label="Luck")

    saved(gm.open("additions", campaign), campaign)

    assert [addition.label for addition in campaign.rules.additions] == ["Luck", "Motto"]


def test_a_roll_that_release_0_2_0_stored_keeps_its_score():
    stored = {"key": "ab", "kind": "roll", "label": "Test", "dice": "d20", "line": "house.cd", "under": True}

    (roll,) = Rulebook.from_json({"tables": {}, "additions": [stored]}).additions

    assert (roll.lines, roll.under) == (("house.cd",), True)
