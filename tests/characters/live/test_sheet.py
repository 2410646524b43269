"""The live sheet, used through its buttons."""

import json
from pathlib import Path
from uuid import uuid4

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse
from PIL import Image

from campaigns.models import Campaign
from characters.live.writes import MOST_KEPT_DICE, keep_dice
from characters.models import Entry
from common.refusals import Refused
from rulesets.games import GAMES
from tests.cases import knight
from tests.factories import act, approve, build, set_rules, values
from tests.fights import FLAT, UP_TWO, member_of, priest

crowns = pytest.mark.parametrize("game", ["crowns-of-blood"])
majestic = pytest.mark.parametrize("game", ["majestic-realms"])
swift = pytest.mark.parametrize("game", ["swift-swords"])


def in_the_pad(page, pad, button, **typed):
    """Press a button of the form that opens from a tracker, the purse or Dice."""
    if pad == "Dice":
        button = f"#dice-form button{'[formaction]' if button == 'Keep' else ''}"
    else:
        page = page.follow(pad, within="#head")
    return page.press(button, {f"q.{key}": text for key, text in typed.items()})


@pytest.mark.parametrize("game", GAMES)
def test_every_button_of_a_sheet_does_its_work_or_says_why_not(campaign, player):
    character = approve(build(campaign, player.user))
    buttons = player.open("sheet-poll", character).select("button[form=taps][name=tap]:not([disabled])")
    # The last box of all is death.
    buttons.sort(key=lambda button: "wound" in button.attrs["value"])
    assert buttons

    for button in buttons:
        fields = {"tap": button.attrs["value"], "token": uuid4()}
        answer = player.post(reverse("tap", args=[campaign.pk]), fields, htmx=True)
        may_be_refused = (
            button.attrs.get("aria-disabled") or "data-by" in button.attrs or "box" in button.attrs["class"]
        )
        assert answer.text("#latest, #asking") or (may_be_refused and answer.status in (409, 422)), button.html


def test_only_its_insiders_get_the_live_sheet_and_only_once_it_is_in_play(campaign, gm, player, fellow):
    draft = build(campaign, player.user, knight())
    assert not player.open("character", draft).select("#live")

    approve(draft)

    assert player.open("character", draft).select("#live")
    assert gm.open("character", draft).select("#live")
    assert not fellow.open("character", draft).select("#live, [form=taps]")


@majestic
def test_a_tap_on_a_skill_rolls_it_with_the_modifier_and_the_wounds(campaign, player, dice):
    sheet = player.open("character", priest(campaign, player, "Edric"))
    sheet = sheet.press("Hurt 1")
    dice += UP_TWO

    answer = sheet.press("Roll Theology", {"modifier": "-3"}, htmx=True)

    assert "Theology: +0, with a modifier of −3, with −1 for wounds" in answer.text("#latest")
    assert len(answer.select("#latest .die")) == 4


@majestic
def test_a_tap_on_a_ticked_box_heals_that_wound(campaign, player):
    edric = priest(campaign, player, "Edric")
    sheet = player.open("character", edric).press("Scratch 3")
    assert [box.attrs["aria-pressed"] for box in sheet.select(".box")[:3]] == ["true", "false", "false"]

    sheet.press("Scratch 1")

    assert values(edric)["wound.scratch"] == 0


@majestic
def test_a_tap_on_a_spell_casts_it(campaign, player):
    edric = priest(campaign, player, "Edric", **{"divine_spells.1": ["Light", "Bless"]})

    sheet = player.open("character", edric).press("Cast Bless")

    assert [slot["cast"] for slot in values(edric)["divine_spells.1"]] == [False, True]
    assert "Bless spent" in sheet.text("#play")


@majestic
def test_a_skill_that_is_not_on_the_sheet_is_rolled_from_find_and_is_then_recent(campaign, player, dice):
    find = player.open("character", priest(campaign, player, "Edric"), tab="find")
    dice += FLAT

    sheet = find.press("Roll Climbing").tab("play")

    assert "Climbing: +1" in sheet.text("#latest")
    assert sheet.text("#pinned .recent") == "Climbing +1"


@crowns
@pytest.mark.parametrize(("face", "verdict"), [(1, "Success"), (20, "Fumble")])
def test_a_statistic_is_rolled_under(jon, player, dice, face, verdict):
    dice += [face]

    result = player.open("character", jon).press("Roll DEX")

    assert (result.text("#latest .total"), result.text("#latest .verdict")) == (str(face), verdict)


@crowns
def test_a_passion_gained_in_play_can_be_rolled(jon, player, dice):
    sheet = act(player, jon, "passion", passion="Hate (Ironborn)", value=14)
    dice += [14]

    assert "Hate (Ironborn) 14. Critical" in sheet.tab("find").press("Roll Hate (Ironborn)").text("#latest")
    assert act(player, jon, "passion", passion="hate (ironborn)", value=3).status == 422


@crowns
def test_a_tracker_is_stepped_and_never_passes_its_full_value(jon, player):
    sheet = player.open("character", jon).press("Lose 1 Hit points")
    assert "Hit points 28 /29" in sheet.text("#head")

    sheet = in_the_pad(sheet, "Hit points", "Regain", amount="10")
    assert "Hit points +1, to 29 of 29" in sheet.text("#latest")

    refused = sheet.press("Regain 1 Hit points", htmx=True)
    assert refused.status == 422
    assert "full already" in refused.text()


@crowns
def test_the_header_says_when_a_character_is_unconscious(jon, player):
    sheet = in_the_pad(player.open("character", jon), "Hit points", "Lose", amount="28", why="A lance")

    assert "unconscious" in sheet.text("#head")


@crowns
@pytest.mark.parametrize("amount", ["", "-3", "0", "lots", "1.5", "99999"])
def test_an_amount_that_makes_no_sense_changes_nothing(jon, player, amount):
    page = in_the_pad(player.open("character", jon), "Hit points", "Lose", amount=amount)

    assert page.status == 422
    assert "How many" in page.text(".refusal")
    assert values(jon)["current_hit_points"] == 29


def test_money_is_spent_from_the_purse_but_not_overspent(wulfric, player):
    sheet = in_the_pad(player.open("character", wulfric), "Money", "Spend", coin12="2")
    assert values(wulfric)["money_pence"] == 20_000 - 24
    assert sheet.follow("Money", within="#head").select("a[href*='/play/buy/']")

    assert in_the_pad(sheet, "Money", "Spend", coin240="999").status == 422


def test_a_secret_tracker_is_not_on_its_players_screen(campaign, gm, player):
    set_rules(gm, campaign, secret_piety=True)
    wulfric = approve(build(campaign, player.user, knight()))
    gms_button = gm.open("character", wulfric).form("Gain 1 Piety")

    assert "Piety" not in player.open("character", wulfric).text("#play")
    assert player.post(gms_button.url, gms_button.data).status == 422

    gms_button.send()
    assert "Piety" not in player.open("sheet-poll", wulfric).html


def test_a_tap_that_is_sent_twice_acts_once(wulfric, player):
    button = player.open("character", wulfric).form("Take 1 Harm")

    button.send()
    button.send()

    assert values(wulfric)["harm"] == 1


def test_a_slip_is_undone_from_the_feed_with_one_tap(wulfric, player):
    sheet = player.open("character", wulfric).press("Take 1 Harm").press("Undo")

    assert values(wulfric)["harm"] == 0
    assert "Undid: Harm +1" in sheet.text("#latest")


def test_a_gm_is_shown_what_undoing_a_players_entry_does_first(wulfric, gm, player):
    player.open("character", wulfric).press("Take 1 Harm")

    page = gm.open("character", wulfric, tab="party").press("Undo")

    assert "Undo this?" in page.text("#undo")
    assert values(wulfric)["harm"] == 1


def test_dice_that_cannot_be_read_are_refused_with_the_cause(wulfric, player):
    page = in_the_pad(player.open("character", wulfric), "Dice", "Roll", dice="2d6kh3")

    assert "cannot keep 3 of 2" in page.text(".refusal")
    assert not Entry.objects.exists()


def test_dice_are_kept_as_a_button_until_it_is_removed(wulfric, player, dice):
    sheet = in_the_pad(player.open("character", wulfric), "Dice", "Keep", dice="2D6 + 1", why="Sword")
    dice += [3, 4]

    sheet = sheet.press("Roll Sword 2d6+1")
    assert "Rolled 8 on 2d6+1: Sword" in sheet.text("#latest")

    assert "Sword" not in sheet.press("Remove Sword").text("#kept")


def test_only_so_many_dice_are_kept(campaign, player):
    member = member_of(campaign, player)
    for sides in range(MOST_KEPT_DICE):
        keep_dice(member, f"d{sides + 2}")
    keep_dice(member, "D2")

    with pytest.raises(Refused, match="Remove one first"):
        keep_dice(member, "d100")


@swift
def test_luck_is_offered_on_a_result_to_its_player(tamsin, player, dice):
    dice += [3, 1, 1, 6]
    sheet = player.open("character", tamsin).press("Roll Mind")

    sheet = sheet.press("Use luck").press("Raise a die").press("Die 1")

    assert "Mind: 4 1 1 6, 2 successes" in sheet.text("#latest")
    assert values(tamsin)["good_luck"] == 2
    assert sheet.tab("party").html.count("Use luck") == 1


@swift
def test_luck_is_offered_to_the_gm_but_to_no_other_player(campaign, tamsin, gm, player, fellow, dice):
    other = approve(build(campaign, fellow.user))
    act(gm, campaign, "bad-luck", amount=1, why="Omens")
    dice += [4, 1, 1, 6]
    player.open("character", tamsin).press("Roll Mind")
    assert "Use luck" not in fellow.open("sheet-poll", other).text("#log, #latest")

    screen = gm.open("screen", campaign).press("Use luck").press("Lower a die").press("Die 1")

    assert "Mind: 3 1 1 6, 1 success" in screen.text("#latest")
    assert "Bad Luck 0" in screen.text("#tools")


def test_nothing_can_be_pressed_for_the_dead_or_in_an_archived_campaign(campaign, wulfric, gm, player, fellow):
    osbert = approve(build(campaign, fellow.user, knight(name="Osbert")))
    act(gm, wulfric, "leave", fate="dead", why="")
    assert not player.open("sheet-poll", wulfric).select("button[name=tap]")

    Campaign.objects.update(archived=True)

    assert not fellow.open("sheet-poll", osbert).select("button[name=tap]")
    assert not gm.open("screen", campaign).select("button[name=tap]")


@pytest.mark.parametrize("tap", ["", "{", "[]", '{"character": 1}', '{"answers": {"a": [1]}}', '{"other": 1}'])
def test_a_tap_that_no_page_made_is_a_bad_request(campaign, gm, tap):
    assert gm.post(reverse("tap", args=[campaign.pk]), {"tap": tap, "token": uuid4()}).status == 400


def test_the_sheet_can_be_added_to_a_home_screen(wulfric, player):
    assert player.open("character", wulfric).select("link[rel=manifest]")
    manifest = json.loads(Path(finders.find("manifest.json")).read_text())

    assert manifest["name"] == "Kinroll"
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"])) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


@swift
def test_luck_that_is_lacking_is_refused_before_any_question(campaign, tamsin, gm, player, dice):
    dice += [3, 3, 3, 3]
    player.open("character", tamsin).press("Roll Mind")

    asking = gm.open("screen", campaign).press("Use luck")

    assert "That takes 1 Bad Luck, and there is 0." in asking.text(".prompt")
