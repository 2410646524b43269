"""A character of each game, entered field by field on a phone."""

import pytest

from tests.cases import example, replayed
from tests.factories import values

pytestmark = pytest.mark.browser

GEAR = [{"entry": key, "rank": rank} for key, rank in (("sword", 1), ("bow", 2), ("rope", 3), ("backpack", 4))]
FILES = {
    "crowns-of-blood": example(
        "a landed knight's heir",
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


def enter(me, name, question, answer):
    """Put an answer into its fields, wherever they are folded away."""

    def field(name, more="", place=0):
        found = me.page.locator(f'[name="{name}"]{more}').nth(place)
        found.evaluate("field => field.closest('details')?.setAttribute('open', '')")
        return found

    def put(found, value):
        found.select_option(str(value)) if found.evaluate("field => !!field.options") else found.fill(str(value))
        me.settle(preview=True)

    if question.kind in ("pick_one", "pick_many") and not question.widget:
        for key in answer if question.kind == "pick_many" else [answer]:
            field(name, f'[value="{key}"]').check() if question.find(key) else put(field(f"{name}.own"), key)
    elif question.kind == "allocate":
        for key, value in answer.items():
            one = question.points == 1 and question.spend_all
            field(name, f'[value="{key}"]').check() if one else put(field(f"{name}.{key}"), value)
    elif question.kind == "records":
        for place, entry in enumerate(answer):
            for key, value in entry.items():
                if value:
                    put(field(f"{name}.{key}", place=place), value)
    else:
        for place, value in enumerate(answer if isinstance(answer, list) else [answer]):
            put(field(name, place=place), value)
    me.settle(preview=True)


@pytest.mark.parametrize("game", FILES)
def test_a_character_is_built_on_a_phone(seat, game, campaign, player, dice):
    wanted, me = replayed(FILES[game]), seat(player.user)
    dice += [face for thrown in wanted.thrown.values() for face in thrown.faces]
    me.open("party", campaign)
    me.press("Create your character")
    for key, stage in wanted.stages.items():
        me.is_at(stage.step.title)
        for item in stage.items:
            if item.kind == "question" and item.answer != item.question.initial:
                enter(me, f"q.{item.question.key}", item.question, item.answer)
            elif (
                item.kind == "roll" and me.page.locator(".throws li:has(.unrolled)", has_text=item.throw.label).count()
            ):
                me.press("Roll the dice")
        me.check(f"{game}-{key}")
        me.press("Continue")
    me.press("Submit to the GM")
    me.check(f"{game}-sheet")
    me.follow(campaign.name)
    me.check(f"{game}-party")
    assert values(campaign.characters.get()) == wanted.sheet.values
