"""A character of each game, entered field by field on a phone."""

import pytest

from tests.cases import example, replayed
from tests.factories import values

from .answering import enter_answer

pytestmark = pytest.mark.browser

GEAR = [
    {"entry": "sword", "rank": 1},
    {"entry": "bow", "rank": 2},
    {"entry": "rope", "rank": 3},
    {"entry": "backpack", "rank": 4},
]
# The other two games are built in the journeys from sign-up to approval, and of the family.
FILES = {
    "crowns-of-blood": example(
        "a landed knight's heir",
        # These rolls on the luck table bring further rolls and questions of their own.
        rolls={"luck.1": [20], "luck.2": [17], "luck.2.detail": [1], "luck.2.year.1": [4], "luck.3": [11]},
        **{"luck.2.year.1": "read", "luck.3.choice": "palfrey", "weapon.1": "mace"},
    ),
    "swift-swords": example(
        "four impediments earn three points",
        mod_skills=[{"skill": "sailing", "speciality": "Storms"}],
        male_friend="Old Tam",
        gear=GEAR,
    ),
    "majestic-realms": example(
        "a priest of Delaquain",
        aspects=["priest_of_delaquain", "Exiled from the City State"],
        other_weapons=["dagger"],
        **{"divine_spells.1": ["Cure light wounds", "Light"]},
    ),
}


@pytest.mark.parametrize("game", FILES)
def test_a_character_is_built_on_a_phone(seat, game, campaign, player, dice):
    wanted = replayed(FILES[game])
    for thrown in wanted.thrown.values():
        dice.extend(thrown.faces)
    me = seat(player.user)

    me.open("party", campaign)
    me.press("Create your character")
    for step_key, stage in wanted.stages.items():
        me.is_at(stage.step.title)
        fill_in_step(me, stage)
        me.check(f"{game}-{step_key}")
        me.press("Continue")
    me.press("Submit to the GM")
    me.check(f"{game}-sheet")
    me.follow(campaign.name)
    me.check(f"{game}-party")

    assert values(campaign.characters.get()) == wanted.sheet.values


def fill_in_step(me, stage):
    """Answer and roll in the order in which the step asks, leaving alone the answers that it suggests."""
    for item in stage.items:
        if item.kind == "question" and item.answer != item.question.initial:
            enter_answer(me, item.question, item.answer)
        elif item.kind == "roll":
            roll_if_waiting(me, item.throw)


def roll_if_waiting(me, throw):
    """One press rolls all the dice that are waiting, so this throw may have gone with an earlier one."""
    waiting = me.page.locator(".throws li:has(.unrolled)", has_text=throw.label)
    if waiting.count() > 0:
        me.press("Roll the dice")
