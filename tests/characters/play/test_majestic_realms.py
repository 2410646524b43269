"""Majestic Realms in play: rolls, attacks, wounds, spells and spending points."""

from uuid import uuid4

import pytest

from characters.building.writes import answer_step
from characters.desk.tools.writes import fix_texts
from characters.models import Character, Status
from characters.play.writes import perform
from tests.cases import example
from tests.factories import act, send_back, values
from tests.fights import FLAT, UP_TWO, attack_dice

from .undoing import undo


@pytest.fixture
def game():
    return "majestic-realms"


@pytest.fixture
def edric(approved):
    """OCV +1, DCV +2, Dodge +1, damage +3, Threshold +2."""
    return approved(example("a priest of Delaquain", **{"divine_spells.1": ["Light", "Light"]}))


def test_only_the_worst_wound_counts_against_a_roll(edric, player, dice):
    act(player, edric, "wound", wound="hurt")
    act(player, edric, "wound", wound="very_hurt")
    dice += UP_TWO

    page = act(player, edric, "roll", on="skill.theology")

    assert "Theology: +2, with −2 for wounds" in page.text("#latest")


def test_once_the_worst_wound_is_healed_the_next_worst_counts(edric, player, dice):
    act(player, edric, "wound", wound="hurt")
    act(player, edric, "wound", wound="very_hurt")
    act(player, edric, "heal", wound="very_hurt")
    dice += FLAT

    page = act(player, edric, "initiative")

    assert "Initiative: +0" in page.text("#latest")


def test_a_full_wound_becomes_the_next_worse_until_the_character_cannot_act(edric, player):
    for _ in range(4):
        act(player, edric, "wound", wound="hurt")

    after = values(edric)
    assert after["wound.hurt"] == 2
    assert after["wound.very_hurt"] == 1
    assert after["wound.incapacitated"] == 1

    attack = act(player, edric, "attack")
    assert attack.status == 409


@pytest.mark.parametrize(
    ("defence", "words", "wounds"),
    [("dodge", "a hit by 2 against Dodge, and damage leads by 3. Hurt.", 1), ("block", "a miss", 0)],
)
def test_the_target_picks_the_defence_and_the_margin_adds_to_damage(
    edric, approved, player, fellow, dice, defence, words, wounds
):
    odo = approved(example("a priest of Delaquain", name="Odo"), fellow)
    act(player, edric, "attack", target=odo.pk)
    dice += attack_dice(hit=UP_TWO)

    page = act(fellow, odo, "defend", defence=defence)

    assert words in page.text("#latest")
    assert values(odo)["wound.hurt"] == wounds
    assert values(odo)["attacks"] == []


def test_an_attack_on_typed_numbers_is_settled_at_once(edric, player, dice):
    dice += attack_dice(hit=UP_TWO, damage=UP_TWO)

    page = act(player, edric, "attack", target="typed", dcv=0, dodge=2, threshold=-1)

    assert "a hit by 3 against DCV, and damage leads by 9. Dead." in page.text("#latest")


def test_a_hidden_npc_attacks_without_its_name_and_cannot_be_attacked(campaign, edric, gm, player):
    gm.open("npcs", campaign).press("Roll them up")
    npc = Character.objects.get(hidden=True)

    act(gm, npc, "attack", target=edric.pk)

    attack_page = player.open("act", edric, "attack")
    defend_page = player.open("act", edric, "defend")
    log_page = player.open("log", campaign)
    assert "someone attacks" in defend_page.text()
    assert npc.name not in attack_page.html
    assert npc.name not in defend_page.html
    assert npc.name not in log_page.html


def test_a_spell_is_cast_once_until_rest(edric, player):
    first_casting = act(player, edric, "cast", spell="divine.1.0")
    assert first_casting.status == 200
    second_casting = act(player, edric, "cast", spell="divine.1.0")
    assert second_casting.status == 422

    act(player, edric, "rest")
    assert values(edric)["divine_spells.1"] == [{"spell": "Light", "cast": False}] * 2


def test_a_spell_memorised_during_rest_can_be_cast(edric, player):
    act(player, edric, "rest", **{"divine_spells.2": "Hold"})

    page = act(player, edric, "cast", spell="divine.2.0")

    assert "Cast Hold (level 2)" in page.text("#latest")


def test_a_slot_bought_in_play_must_keep_the_pyramid(campaign, edric, gm, player):
    act(gm, campaign, "award", award="points_awarded", amount=7)

    too_early = act(player, edric, "spend", buy="slot.divine.2")
    assert too_early.status == 422

    lower_slot = act(player, edric, "spend", buy="slot.divine.1")
    assert lower_slot.status == 200
    higher_slot = act(player, edric, "spend", buy="slot.divine.2")
    assert higher_slot.status == 200
    assert values(edric)["divine_slots"] == [3, 2]
    assert values(edric)["points_left"] == 7 - 1 - 2


def test_awarded_points_buy_attributes_and_skills_at_the_same_prices(campaign, edric, gm, player):
    act(gm, campaign, "award", award="points_awarded", amount=4)

    first_attribute = act(player, edric, "spend", buy="dexterity")
    assert first_attribute.status == 200
    # An attribute costs 3 points, and only 1 is left.
    second_attribute = act(player, edric, "spend", buy="constitution")
    assert second_attribute.status == 422
    skill = act(player, edric, "spend", buy="skill.bow")
    assert skill.status == 200

    after = values(edric)
    assert after["ocv"] == 2
    assert after["skill.bow"] == -1
    assert after["points_left"] == 0


def test_returning_from_death_clears_its_wound(edric, gm):
    act(gm, edric, "wound", wound="dead")
    assert values(edric)["fate"] == "Dead"

    act(gm, edric, "return")
    assert values(edric)["fate"] == ""
    assert values(edric)["wound.dead"] == 0


def do(person, character, key, **answers):
    """As a program would, which leaves every other answer as it is."""
    return perform(character.campaign.members.get(user=person.user), character.pk, key, answers, uuid4())


def test_armour_that_was_inherited_and_is_then_worn_is_one_thing(campaign, edric, approved, gm, fellow):
    worn = values(edric)["armor"]
    other = next(row for row in campaign.rules["armor"] if row.key != worn)
    heir = approved(example("a priest of Delaquain", name="Heir", armor=other.key), fellow)
    do(gm, edric, "leave", fate="dead")
    do(gm, edric, "bequeath", target=str(heir.pk))
    label = campaign.rules["armor"][worn].label
    assert label in values(heir)["gear"]

    do(fellow, heir, "arms", armor=worn)

    assert values(heir)["armor"] == worn
    assert label not in values(heir)["gear"]
    assert other.label in values(heir)["gear"]


def test_a_slot_bought_in_play_is_a_debt_once_the_steps_drop_its_aspect(edric, gm, player):
    do(gm, edric, "adjust", fact="points_awarded", amount=3, why="Earned")
    do(player, edric, "spend", buy="slot.divine.1")

    answer_step(send_back(edric), player.user, "aspects", {"aspects": []})

    edric.refresh_from_db()
    assert "aspect_for.divine" in [debt.key for debt in edric.debts]


def test_spell_slots_go_with_the_aspect_that_the_gm_takes_away(edric, gm):
    do(gm, edric, "lose-aspect", aspect="Priest of Delaquain")

    assert values(edric)["divine_slots"] == []


def test_a_spell_can_be_fixed_after_a_rest_that_changed_another(edric, gm, player):
    do(player, edric, "rest", **{"divine_spells.1": ["Light", "Bless"]})

    hidden = fix_texts(edric, gm.user, {"divine_spells.1": ["Light", "Lamp"]})
    fix_texts(edric, gm.user, {"divine_spells.1": ["Daylight", "Light"]})

    assert list(hidden.errors) == ["divine_spells.1"]
    assert [slot["spell"] for slot in values(edric)["divine_spells.1"]][:2] == ["Daylight", "Bless"]


def test_undoing_a_rest_takes_only_the_casts_that_needed_it(edric, gm, player):
    act(player, edric, "cast", spell="divine.1.0")
    act(player, edric, "rest", **{"divine_spells.2": "Hold"})
    for slot in ("divine.1.0", "divine.1.1", "divine.2.0"):
        act(player, edric, "cast", spell=slot)

    undo(gm, "Rested")

    casts = edric.entries.filter(key="cast", status=Status.DONE)
    assert [cast.answers["spell"] for cast in casts] == ["divine.1.0", "divine.1.1"]


def test_a_cleared_box_keeps_its_place_in_a_preview(edric, player):
    form = player.open("act", edric, "rest").form("#go")

    preview = form.send({"action": "preview", "q.divine_spells.1": ["", "Bless"]}, htmx=True)

    assert [box.attrs["value"] or "" for box in preview.select("[name='q.divine_spells.1']")] == ["", "Bless"]
