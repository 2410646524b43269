"""The characters whose right values are known, and the files that must be refused."""

import pytest

from tests.cases import CASES, replayed


def case_name(case):
    return f"{case['character']['ruleset']}: {case['name']}"


@pytest.mark.parametrize("case", CASES, ids=case_name)
def test_a_case_replays_to_its_values(case):
    character = replayed(case["character"])

    refused_at = character.problems[0].key if character.problems else None
    assert refused_at == case.get("refused")

    expected = case.get("expect", {})
    actual = {key: character.sheet.values.get(key, "missing") for key in expected}
    assert actual == expected
