import pytest

from tests.cases import example, replayed


def edric(**changes):
    return replayed(example("a priest of Delaquain", **changes))


@pytest.mark.parametrize(("slots", "legal"), [([2, 0, 1], False), ([0, 1], False), ([4, 4, 4], True), ([1, 0], True)])
def test_the_pyramid_has_no_hole(slots, legal):
    assert edric(settings={"point_budget": 99}, divine_slots=slots).complete is legal


def test_a_non_caster_has_no_slots_and_keeps_the_points():
    values = edric(aspects=["Wealthy"]).sheet.values
    assert (values["divine_slots"], values["points_spent"]) == ([], 26)


def test_lowering_refunds_and_the_key_that_passes_the_budget_is_refused():
    assert edric(attributes={"strength": -2}).sheet.values["points_spent"] == 15
    assert edric(settings={"point_budget": 9}).problems[0].key == "secondary_attributes"


def test_each_weapon_carried_has_its_figures_and_two_hands_forgo_the_shield():
    values = edric(other_weapons=["great_sword"]).sheet.values
    assert [values[f"weapon.great_sword.{key}"] for key in ("ocv", "dcv", "damage")] == [-1, -1, 5]


def test_scale_is_pointed_out():
    assert [warning.key for warning in edric(scale=1).warnings] == ["scale"]
