"""Making a Majestic Realms character: the point budget, the spell pyramid and arms."""

import pytest

from tests.cases import example, replayed


def edric(**changes):
    return replayed(example("a priest of Delaquain", **changes))


@pytest.mark.parametrize(("slots", "legal"), [([2, 0, 1], False), ([0, 1], False), ([4, 4, 4], True), ([1, 0], True)])
def test_the_pyramid_has_no_hole(slots, legal):
    assert edric(settings={"point_budget": 99}, divine_slots=slots).complete is legal


def test_a_non_caster_has_no_slots_and_keeps_the_points():
    values = edric(aspects=["Wealthy"]).sheet.values
    assert values["divine_slots"] == []
    assert values["points_spent"] == 26


def test_lowering_an_attribute_refunds_its_points():
    assert edric(attributes={"strength": -2}).sheet.values["points_spent"] == 15


def test_the_choice_that_goes_over_the_budget_is_the_one_refused():
    assert edric(settings={"point_budget": 9}).problems[0].key == "secondary_attributes"


def test_a_two_handed_weapon_that_is_carried_has_its_own_figures_without_the_shield():
    values = edric(other_weapons=["great_sword"]).sheet.values
    assert values["weapon.great_sword.ocv"] == -1
    assert values["weapon.great_sword.dcv"] == -1
    assert values["weapon.great_sword.damage"] == 5


def test_a_scale_other_than_a_humans_gives_a_warning():
    assert [warning.key for warning in edric(scale=1).warnings] == ["scale"]
