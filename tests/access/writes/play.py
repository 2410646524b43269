"""The writes of play: actions, the log's entries, and game nights."""

from uuid import uuid4

from characters.play import nights, writes
from tests.access.roles import GMS, INSIDERS, PLAYER

from .case import calls


@calls(writes.perform, INSIDERS)
def perform_for_a_character(world, write):
    character = world.approved()
    return lambda member: write(member, character.pk, "throw", {"dice": "d6"}, uuid4())


@calls(writes.perform, GMS)
def perform_an_action_of_the_gms(world, write):
    character = world.approved()
    answers = {"fact": "faith", "amount": 1, "why": "A vision"}
    return lambda member: write(member, character.pk, "adjust", answers, uuid4())


@calls(writes.perform, GMS)
def perform_for_the_party(world, write):
    return lambda member: write(member, world.campaign.pk, "throw", {"dice": "d6"}, uuid4())


@calls(writes.decide, GMS)
def approve_the_players_advancement(world, write):
    entry = world.waiting_advancement()
    return lambda member: write(member, entry.action, approve=True)


@calls(writes.decide, GMS)
def decline_the_players_advancement(world, write):
    entry = world.waiting_advancement()
    return lambda member: write(member, entry.action, approve=False)


@calls(writes.undo, INSIDERS)
def undo_the_players_entry(world, write):
    entry = world.entry(PLAYER, world.approved(), "level", calling="warrior")
    return lambda member: write(member, entry.action)


@calls(writes.undo, GMS)
def undo_the_players_dice(world, write):
    entry = world.entry(PLAYER, world.approved(), "throw", dice="d6")
    return lambda member: write(member, entry.action)


@calls(nights.open_night, GMS)
def open_night(world, write):
    return lambda member: write(member, [], uuid4())


@calls(nights.mark_present, GMS)
def mark_present(world, write):
    latecomer = world.approved()
    world.night_that_nobody_attends()
    return lambda member: write(member, [str(latecomer.pk)], uuid4())


@calls(nights.cancel_night, GMS)
def cancel_night(world, write):
    night = world.night_that_nobody_attends()
    return lambda member: write(member, night.number)
