"""The writes of game night: foes, encounters and calls for a roll."""

from uuid import uuid4

from characters.encounters import writes as encounters
from characters.live import writes as live
from characters.play import calls as roll_calls
from characters.play.writes import perform
from tests.access.roles import GM, GMS, INSIDERS, MEMBERS

from .case import calls


@calls(perform, GMS)
def roll_for_a_foe(world, write):
    wolf = world.fight().combatants.last()
    return lambda member: write(member, wolf.pk, "throw", {"dice": "d6"}, uuid4())


@calls(encounters.prepare, GMS)
def prepare_an_encounter(world, write):
    return lambda member: write(member, uuid4(), [], "Wolf")


@calls(encounters.begin, GMS)
def begin_an_encounter(world, write):
    fight = world.fight(begun=False)
    return lambda member: write(member, fight.pk)


@calls(encounters.end_turn, INSIDERS)
def end_the_players_turn(world, write):
    fight = world.fight()
    return lambda member: write(member, fight.pk, fight.moment)


@calls(roll_calls.call_for_roll, GMS)
def call_for_a_roll(world, write):
    character = world.approved()
    return lambda member: write(member, [character.pk], uuid4(), dice="d20")


@calls(roll_calls.answer_call, INSIDERS)
def answer_a_call(world, write):
    character, call = world.called_for_dice()
    return lambda member: write(member, character.pk, call.pk)


@calls(roll_calls.close_call, GMS)
def close_a_call(world, write):
    _, call = world.called_for_dice()
    return lambda member: write(member, call.pk)


@calls(encounters.add, GMS)
def add_a_foe(world, write):
    fight = world.fight()
    return lambda member: write(member, fight.pk, uuid4(), foes="Wolf")


@calls(encounters.remove, GMS)
def remove_a_foe(world, write):
    wolf = world.fight().combatants.last()
    return lambda member: write(member, wolf.encounter_id, wolf.pk)


@calls(encounters.move, GMS)
def move_a_foe(world, write):
    wolf = world.fight().combatants.last()
    return lambda member: write(member, wolf.encounter_id, wolf.pk, position=0)


@calls(encounters.roll_order, GMS)
def roll_the_order(world, write):
    fight = world.fight()
    return lambda member: write(member, fight.pk, uuid4())


@calls(encounters.end, GMS)
def end_an_encounter(world, write):
    fight = world.fight()
    return lambda member: write(member, fight.pk)


@calls(encounters.step_back, GMS)
def step_back(world, write):
    fight = world.fight()
    encounters.end_turn(world.member(GM), fight.pk, fight.moment)
    fight.refresh_from_db()
    return lambda member: write(member, fight.pk, fight.moment)


@calls(live.keep_dice, MEMBERS)
def keep_dice(world, write):
    return lambda member: write(member, "2d6")


@calls(live.forget_dice, MEMBERS)
def forget_dice(world, write):
    for role in MEMBERS:
        live.keep_dice(world.member(role), "2d6")
    kept = {world.member(role).user: world.member(role).kept_dice.get().pk for role in MEMBERS}
    return lambda member: write(member, kept.get(member.user, 0))


@calls(live.set_pin, INSIDERS)
def pin_a_roll(world, write):
    character = world.approved()
    return lambda member: write(member, character.pk, "roll greed", False)
