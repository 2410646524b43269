"""The writes of the family tree, the year and heirs."""

from uuid import uuid4

from characters.family import heirs, turning, writes
from characters.family.writes import Addition, Life
from tests.access.roles import FELLOW, GM, GMS, INSIDERS, MEMBERS

from .case import calls


@calls(writes.add, MEMBERS)
def add_or_propose_a_relative(world, write):
    page = world.approved().page
    return lambda member: write(member, page.pk, Addition("child", Life("Wat")), uuid4())


@calls(writes.add, GMS)
def add_a_secret_parent(world, write):
    page = world.approved().page
    return lambda member: write(member, page.pk, Addition("parent", Life("The King"), secret=True), uuid4())


@calls(writes.accept, INSIDERS)
def accept_a_bond(world, write):
    bond = world.bond(world.approved(), by=FELLOW)
    return lambda member: write(member, bond.pk)


@calls(writes.remove, INSIDERS)
def remove_a_bond(world, write):
    bond = world.bond(world.approved())
    return lambda member: write(member, bond.pk)


@calls(writes.amend, INSIDERS)
def end_a_marriage(world, write):
    bond = world.bond(world.approved(), "partner")
    return lambda member: write(member, bond.pk, parted=True)


@calls(writes.reveal, GMS)
def reveal_a_bond(world, write):
    bond = world.bond(world.approved(), by=GM, secret=True)
    return lambda member: write(member, bond.pk)


@calls(writes.describe, INSIDERS)
def describe_the_players_character(world, write):
    page = world.approved().page
    return lambda member: write(member, page.pk, {"born": 1050})


@calls(turning.set_year, GMS)
def set_the_year(world, write):
    return lambda member: write(member, 1069)


@calls(turning.open_turning, GMS)
def open_the_turning(world, write):
    turning.set_year(world.member(GM), 1069)
    return lambda member: write(member, 1069)


@calls(turning.close_turning, GMS)
def close_the_year(world, write):
    world.turning()
    return lambda member: write(member, 1069)


@calls(turning.undo_turning, GMS)
def undo_the_year(world, write):
    plan = turning.plan_unturning(world.member(GM), world.turning())
    return lambda member: write(member, plan.digest)


@calls(heirs.begin, INSIDERS)
def begin_an_heir(world, write):
    character = world.approved()
    child = world.bond(character, "child").person_id
    return lambda member: write(member, character, child, uuid4())
