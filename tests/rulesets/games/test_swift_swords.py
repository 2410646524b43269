"""Making a Swift Swords character."""

import pytest

from tests.cases import example, replayed

STORMS = {"skill": "sailing", "speciality": "Storms"}
THREE_KNIVES_IN_HAND = [{"entry": "knife", "rank": 1}] * 3


def tamsin(**changes):
    return replayed(example("a plain build", **changes))


def gear_warnings(character):
    return [warning.message for warning in character.warnings if warning.key == "gear"]


@pytest.mark.parametrize("taken", [["heroic"], ["Heroic"], ["slow", "slow"], ["slow", "SLOW"], ["Lame", "lame"]])
def test_heroic_and_repeats_are_refused(taken):
    assert tamsin(impediments=taken).problems[0].key == "impediments"


def test_a_written_in_impediment_earns_its_point():
    character = tamsin(impediments=["Lame"], bonus_points={"skills": 1})
    assert character.sheet.values["budget.skills"] == 6


def test_a_mod_skill_adds_a_die_to_its_skill():
    character = tamsin(skills={"sailing": 2}, mod_skills=[STORMS])
    assert character.sheet.values["mod.1"] == 6


def test_a_mod_skill_needs_a_point_to_spare():
    character = tamsin(mod_skills=[STORMS])
    assert character.problems[0].key == "mod_skills"


def test_a_mod_skill_needs_its_skill():
    character = tamsin(skills={"lore": 1}, mod_skills=[STORMS])
    assert character.problems[0].key == "mod_skills"


def test_an_overfull_or_top_heavy_rank_is_a_warning():
    assert gear_warnings(tamsin(gear=THREE_KNIVES_IN_HAND)) == [
        "Rank 1 holds 3 handles, and has room for 2.",
        "Rank 1 holds more than the slower rank 2.",
    ]


def test_a_belt_adds_room():
    character = tamsin(gear=[*THREE_KNIVES_IN_HAND, {"entry": "belt", "rank": 2}])
    assert gear_warnings(character) == ["Rank 1 holds more than the slower rank 2."]
