"""The writes that begin, build, hand in, share and import a character."""

from io import BytesIO
from uuid import uuid4

from characters.building import attempts, copying, generating
from characters.building import writes as building
from characters.exchange import importing
from characters.exchange import writes as sharing
from characters.sheet import writes as sheet
from tests.access.roles import GMS, INSIDERS, MEMBERS, PLAYER
from tests.access.world import as_bytes, picture
from tests.cases import knight, replayed

from .case import calls


@calls(attempts.begin, MEMBERS)
def begin(world, write):
    return lambda member: write(world.campaign, member.user, uuid4())


@calls(copying.set_copying, INSIDERS, game="cairn")
def set_copying(world, write):
    character = world.begun()
    return lambda member: write(character, member.user, True)


@calls(copying.fill_from_file, INSIDERS, game="cairn")
def fill_from_file(world, write):
    character = world.begun()
    copying.set_copying(character, world.player.user, True)
    return lambda member: write(character, member.user, {"name": "Moss"})


@calls(building.answer_step, INSIDERS)
def answer_step(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, "who", {"name": "Osbert"})


@calls(generating.fill_in, INSIDERS)
def fill_in(world, write):
    character = world.begun()
    made = replayed(knight())
    return lambda member: write(character, member.user, made)


@calls(generating.finish_at_random, INSIDERS)
def finish_at_random(world, write):
    character = world.begun()
    return lambda member: write(character, member.user)


@calls(attempts.submit, INSIDERS)
def submit(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, uuid4())


@calls(attempts.withdraw, {PLAYER})
def withdraw(world, write):
    character = world.submitted()
    return lambda member: write(character, member.user, uuid4())


@calls(attempts.start_over, {PLAYER})
def start_over(world, write):
    character = world.begun()
    return lambda member: write(character, member.user, uuid4())


@calls(sheet.comment, INSIDERS)
def comment(world, write):
    character = world.begun()
    return lambda member: write(character, member.user, "Horses.")


@calls(sharing.set_portrait, INSIDERS)
def set_portrait(world, write):
    character = world.begun()
    return lambda member: write(character, picture(), member.user)


@calls(sharing.set_shared, INSIDERS)
def set_shared(world, write):
    character = world.begun()
    return lambda member: write(character, True, member.user)


@calls(importing.take_in, GMS)
def import_character(world, write):
    arrival = importing.arrival_of(BytesIO(as_bytes(knight())), world.campaign.game)
    return lambda member: write(member, arrival, uuid4())


@calls(importing.take_in, MEMBERS)
def import_character_where_players_may(world, write):
    world.set_policies(allow_imports=True)
    return import_character.prepare(world, write)


@calls(building.follow_starting_point, INSIDERS)
def follow_a_starting_point(world, write):
    character = world.begun()
    point = world.campaign.rules["starting_points"].live[0]
    return lambda member: write(character, member.user, point.key)
