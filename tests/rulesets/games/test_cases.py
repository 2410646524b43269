import pytest

from tests.cases import CASES, replayed


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['character']['ruleset']}: {case['name']}")
def test_a_case_replays_to_its_values(case):
    character, expected = replayed(case["character"]), case.get("expect", {})
    assert (character.problems[0].key if character.problems else None) == case.get("refused")
    assert {key: character.sheet.values.get(key, "missing") for key in expected} == expected
