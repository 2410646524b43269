"""The writes of game night: foes, encounters and calls for a roll."""

from uuid import uuid4

from characters.encounters import writes as encounters
from characters.play import calls as roll_calls
from characters.play.writes import perform_for_foe
from tests.access.roles import GMS, INSIDERS

from .case import calls


@calls(perform_for_foe, GMS)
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
    return lambda member: write(member, character, call.pk)
