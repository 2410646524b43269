import pytest

from tests.cases import example, replayed


def tamsin(**changes):
    return replayed(example("a plain build", **changes))


@pytest.mark.parametrize("taken", [["heroic"], ["Heroic"], ["slow", "slow"], ["slow", "SLOW"], ["Lame", "lame"]])
def test_heroic_and_repeats_are_refused(taken):
    assert tamsin(impediments=taken).problems[0].key == "impediments"


def test_a_written_in_impediment_earns_its_point():
    assert tamsin(impediments=["Lame"], bonus_points={"skills": 1}).sheet.values["budget.skills"] == 6


def test_a_mod_skill_needs_its_skill_and_a_point():
    mod = {"skill": "sailing", "speciality": "Storms"}
    assert tamsin(skills={"sailing": 2}, mod_skills=[mod]).sheet.values["mod.1"] == 6
    assert tamsin(mod_skills=[mod]).problems[0].key == "mod_skills"
    assert tamsin(skills={"lore": 1}, mod_skills=[mod]).problems[0].key == "mod_skills"


def test_an_overfull_or_top_heavy_rank_is_a_warning_and_a_belt_adds_room():
    knives = [{"entry": "knife", "rank": 1}] * 3
    assert [warning.message for warning in tamsin(gear=knives).warnings[1:]] == [
        "Rank 1 holds 3 handles, and has room for 2.",
        "Rank 1 holds more than the slower rank 2.",
    ]
    assert len(tamsin(gear=[*knives, {"entry": "belt", "rank": 2}]).warnings[1:]) == 1
