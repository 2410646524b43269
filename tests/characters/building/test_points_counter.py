"""The counter of points on Swift Swords' Skills step, whose Mod skills cost the same points."""

from uuid import uuid4

import pytest

from characters.building.attempts import begin


@pytest.fixture
def game():
    return "swift-swords"


@pytest.fixture
def sailor(campaign, player):
    """She has spent 2 of her 5 skill points on Sailing."""
    character = begin(campaign, player.user, uuid4())
    for step in ("impediments", "characteristics"):
        player.open("step", character, step).press("Continue")
    player.open("step", character, "skills").press("Continue", {"q.skills.sailing": 2})
    return character


def mod_skills(count):
    specialities = ["Storms", "Reefs", "Fog", "Ice"][:count]
    return {"q.mod_skills.skill": ["sailing"] * count, "q.mod_skills.speciality": specialities}


def test_saved_mod_skills_are_counted(sailor, player):
    player.open("step", sailor, "skills").press("Continue", mod_skills(2))

    assert player.open("step", sailor, "skills").text(".tally") == "1 left of 5 points"


@pytest.mark.parametrize(("count", "words"), [(0, "3 left"), (1, "2 left"), (3, "0 left"), (4, "1 too many")])
def test_mod_skills_are_counted_as_they_are_typed(sailor, player, count, words):
    form = player.open("step", sailor, "skills").form("Continue")

    preview = form.send({**mod_skills(count), "action": "preview"}, htmx=True)

    assert preview.text(".tally") == f"{words} of 5 points"
