"""An entry stores what was meant, so it stays true whatever is undone or done after it."""

import json
from uuid import uuid4

import pytest

from characters.core.ledger import Ledger
from characters.models import Holder
from characters.play import nights
from characters.play.writes import perform
from tests.cases import clansman, example
from tests.factories import act, approve, build, send_back, track, values

from .undoing import post_undo, undo, undo_page


def priest(**changes):
    return example("a priest of Delaquain", **changes)


@pytest.mark.parametrize("game", ["lost-songs"])
def test_undoing_a_loss_from_before_a_full_recovery_heals_nothing(approved, gm, player):
    hagen = approved(clansman("Hagen", [1, 1, 4]))
    track(player, hagen, "current.grit", -2)
    act(player, hagen, "recover")
    track(player, hagen, "current.grit", -3)

    post_undo(gm, "Grit −2")

    assert values(hagen)["current.grit"] == 18 - 3


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_undoing_a_wound_from_before_a_full_healing_heals_nothing(approved, gm, player):
    edric = approved(priest())
    act(player, edric, "wound", wound="hurt", why="First")
    act(player, edric, "heal", wound="all")
    act(player, edric, "wound", wound="hurt", why="Second")

    post_undo(gm, "Wounded: hurt: First")

    assert values(edric)["wound.hurt"] == 1


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_heir_has_the_weapon_shield_and_armour(approved, player, fellow):
    edric = approved(priest())
    heir = approved(priest(name="Osric", weapon="sword", shield="none", armor="leather"), fellow)
    act(player, edric, "leave", fate="dead", why="")

    page = act(player, edric, "bequeath", target=heir.pk)

    assert values(heir)["weapon.mace.weapon"] == "mace"
    assert values(heir)["shield"] == "medium"
    assert values(heir)["gear"] == ["Mail armour"]
    assert values(edric)["weapon"] == "unarmed"
    assert "armor" not in values(edric)
    assert "Pass on belongings" not in page.text("#play")


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_nothing_is_offered_to_pass_on_once_all_is_left(approved, player, fellow):
    jon = approved(example("a landed knight's heir"))
    squire = approved(example("a landed knight's heir", name="Pod", rolls={"father_class": [2]}), fellow)
    kit = values(squire)["kit"]
    act(player, jon, "leave", fate="dead", why="")
    act(player, jon, "bequeath", target=squire.pk)

    assert act(player, jon, "bequeath", target=squire.pk).status == 409
    assert act(player, jon, "outfit", target=squire.pk).status == 409
    assert values(squire)["kit"] == kit
    assert values(squire)["armor_points"] == 14


@pytest.mark.parametrize("game", ["lost-songs"])
def test_each_craft_has_its_own_line_and_the_sum_keeps_its_key(approved, player):
    def bought(entry, craft, count=1):
        return {"pool": "artisan", "entry": entry, "note": craft, "count": count}

    known = [bought("craft_knowledge", "Forging"), bought("craft_knowledge", "Weaving")]
    skills = [bought("specific_craft", "Forging", 2), bought("specific_craft", "Weaving")]
    smith = approved(clansman("Wieland", [2, 2, 2], purchases=known + skills))

    shown = player.open("share", smith).text("#text")

    assert "Specific craft (Forging): +4" in shown
    assert "Specific craft (Weaving): +2" in shown
    assert values(smith)["skill.specific_craft"] == 6


@pytest.mark.parametrize("game", ["swift-swords"])
def test_correcting_a_night_keeps_the_dead_and_takes_back_the_luck_of_the_absent(campaign, approved, gm, fellow):
    tamsin = approved(example("a plain build"))
    bram = approved(example("a plain build", name="Bram"), fellow)
    gm.open("log", campaign).press("Open game night")
    act(gm, tamsin, "leave", fate="dead", why="")

    gm.open("log", campaign).press("Correct night", {"present": []})

    assert campaign.nights.get().present == [str(tamsin.pk)]
    assert values(tamsin)["good_luck"] == 4
    assert values(bram)["good_luck"] == 3

    nights.mark_present(campaign.members.get(is_gm=True), [str(bram.pk)], uuid4())
    assert values(bram)["good_luck"] == 4


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_later_roll_stands_but_luck_spent_on_the_undone_one_goes(approved, gm, player):
    tamsin = approved(example("a plain build"))
    act(player, tamsin, "roll", pool="dice.strength")
    act(player, tamsin, "luck", use="all")
    act(player, tamsin, "roll", pool="dice.agility")

    undo(gm, "Strength")

    assert values(tamsin)["good_luck"] == 3
    assert values(tamsin)["last_roll"].startswith("Agility")


def test_stored_facts_do_not_grow_with_the_log_and_equal_those_made_afresh(campaign, wulfric, gm):
    member = campaign.members.get(user=gm.user)
    for _ in range(60):
        perform(member, wulfric.pk, "track", {"tracker": "mana", "way": "gain", "amount": 2, "why": "Prayer"}, uuid4())
    wulfric.refresh_from_db()

    stored = json.loads(Holder.objects.get(character=wulfric).facts)

    assert len(stored["scores"]["mana"]["terms"]) == 41
    assert stored == json.loads(Ledger(wulfric).look().played.to_text())
    assert values(wulfric)["mana"] == 120
    assert "21 more, in the log" in wulfric.derived


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_undoing_a_healing_cannot_overfill_the_wound_track(approved, gm, player):
    edric = approved(priest())
    act(player, edric, "wound", wound="very_hurt", why="First")
    act(player, edric, "heal", wound="very_hurt")
    act(player, edric, "wound", wound="very_hurt", why="Second")

    assert "Second" in undo_page(gm, "Healed").text("#going-along")


def test_a_text_that_was_changed_in_play_is_not_fixed_to_no_effect(wulfric, gm, player):
    act(gm, wulfric, "adjust", fact="=name", name="Sir Wulfric", why="Dubbed")

    page = gm.open("tools", wulfric).press("Save texts", {"q.name": "Wulfrick"})

    assert "since been changed in play" in page.text(".fault")
    assert "Changed in play since: “Character’s name”" in player.open("step", send_back(wulfric), "who").text()


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_later_roll_stays_whole_when_one_like_it_is_undone(approved, gm, player):
    tamsin = approved(example("a plain build"))
    for pool in ("dice.mind", "dice.strength", "dice.strength"):
        act(player, tamsin, "roll", pool=pool)
    last_roll = values(tamsin)["last_roll"]

    undo(gm, "Strength")
    undo(gm, "Mind")

    assert values(tamsin)["last_roll"] == last_roll


def test_a_reader_is_owed_no_language_check_for_rises_below_the_threshold(aldith, gm, fellow):
    act(gm, aldith, "adjust", fact="=literate", literate="True", why="Taught")
    while values(aldith)["intelligence"] < 15:
        act(gm, aldith, "adjust", fact="intelligence", amount=1, why="Study")

    assert act(fellow, aldith, "study", language="Latin").status == 200
    assert act(fellow, aldith, "study", language="Norse").status == 409


def test_the_log_does_not_tell_the_party_what_a_cover_hides(campaign, wulfric, gm, fellow):
    act(gm, wulfric, "adjust", fact="=skills.riding.grade", why="Drill", **{"skills.riding.grade": "well"})

    assert "Riding is now Well" in gm.open("log", campaign).text()
    assert "Riding" not in fellow.open("log", campaign).text()


@pytest.mark.parametrize("game", ["ironsworn"])
def test_a_first_action_that_lowers_a_trackers_most_does_not_report_a_loss(campaign, gm, player):
    aldis = approve(build(campaign, player.user))

    act(gm, aldis, "add-to-debilities", like="own", name="Shaken")

    assert (values(aldis)["momentum"], values(aldis)["momentum_most"]) == (2, 9)
    assert "momentum" not in aldis.entries.get(key="add-to-debilities").lines
