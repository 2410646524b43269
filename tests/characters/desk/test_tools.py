"""The GM's tools for one character: fixing its texts, adjusting a score, and waiving a rule."""

import pytest

from characters.desk.tools.pages import Tools
from characters.models import State
from tests.cases import knight
from tests.factories import approve, build, values


def adjust_physique(gm, character, amount):
    return gm.open("tools", character).press("Adjust", {"score": "physique", "amount": amount, "reason": "Ague"})


def allow_thieving(gm, character):
    gm.open("tools", character).press("Allow it", {"option": "calling thief", "reason": "Fallen on hard times"})


def become_a_thief(player, character):
    player.open("step", character, "calling").press("Continue", {"q.calling": "thief"})


def test_a_text_is_fixed_without_sending_the_sheet_back(wulfric, gm, player):
    approve(wulfric)

    gm.open("tools", wulfric).press("Save texts", {"q.name": "Wulfrich"})

    assert values(wulfric)["name"] == "Wulfrich"
    assert wulfric.state == State.APPROVED
    assert "from “Wulfric” to “Wulfrich”" in player.open("home").text()


@pytest.mark.parametrize("approved", [True, False], ids=["approved", "a draft"])
def test_an_adjustment_counts_once_and_gives_its_reason(wulfric, gm, player, approved):
    if approved:
        approve(wulfric)
    form = gm.open("tools", wulfric).form("Adjust")
    adjustment = {"score": "physique", "amount": 2, "reason": "A giant’s son"}

    form.send(adjustment)
    form.send(adjustment)
    # Fixing a text replays the character, which must not apply the adjustment again.
    gm.open("tools", wulfric).press("Save texts", {"q.name": "Big Wulf"})

    assert values(wulfric)["physique"] == 17
    # Height follows from Physique, and was 70 inches.
    assert values(wulfric)["height_inches"] == 72
    assert "A giant’s son" in player.open("why", wulfric, line="physique").text(".reasons")


def test_an_impossible_adjustment_is_refused(wulfric, gm):
    page = adjust_physique(gm, wulfric, -40)

    assert page.status == 409
    assert values(wulfric)["physique"] == 15


def test_a_mistaken_adjustment_can_be_withdrawn_after_approval(wulfric, gm):
    page = adjust_physique(gm, wulfric, -2)
    assert page.status == 200
    approve(wulfric)

    gm.open("tools", wulfric).press("Withdraw")

    assert values(wulfric)["physique"] == 15


def test_a_waiver_opens_a_closed_option(wulfric, gm, player):
    allow_thieving(gm, wulfric)

    become_a_thief(player, wulfric)

    assert values(wulfric)["calling"] == "thief"


def test_the_waiver_for_a_secret_calling_is_kept_from_the_party(wulfric, gm, player, fellow):
    allow_thieving(gm, wulfric)

    become_a_thief(player, wulfric)

    assert "hard times" not in fellow.open("character", wulfric).html


def test_a_waiver_opens_nothing_for_another_character(campaign, wulfric, gm, fellow):
    allow_thieving(gm, wulfric)

    other_knight = build(campaign, fellow.user, knight(calling="thief"))

    assert "calling" not in values(other_knight)


@pytest.mark.parametrize("approved", [True, False], ids=["approved", "a draft"])
def test_several_numbers_are_set_by_value_once(wulfric, gm, player, approved):
    if approved:
        approve(wulfric)
    form = gm.open("tools", wulfric).form("Set them")
    typed = {"score.physique": 17, "score.agility": 4, "score.charisma": values(wulfric)["charisma"], "reason": "Years"}

    form.send(typed)
    form.send(typed)

    assert (values(wulfric)["physique"], values(wulfric)["agility"], wulfric.grants.count()) == (17, 4, 2)
    assert "Physique +2." in player.open("home").text()


@pytest.mark.parametrize("game", ["cairn", "fifth-edition", "crowns-of-blood", "swift-swords"])
def test_each_number_that_is_offered_is_set_or_the_cause_is_named(campaign, gm, player):
    character = approve(build(campaign, player.user))
    lines = Tools(character).settable[:4]

    for line in lines:
        page = gm.open("tools", character).press("Set them", {f"score.{line.key}": line.value - 1, "reason": "Ague"})

        assert (values(character)[line.key] == line.value - 1) is not bool(page.select("#scores .error")), line.key
    assert character.grants.exists()


@pytest.mark.parametrize("game", ["cairn"])
def test_money_is_never_asked_for_in_a_coin_that_is_not_named(campaign, gm, player):
    page = gm.open("tools", approve(build(campaign, player.user)))

    assert "Purse" not in page.text("#scores")
    assert "Purse, in cp" in page.text("[name=score]")
