"""The writes of the GM's desk: members, seats, NPCs, the tools, and a character's place."""

from uuid import uuid4

from characters.desk import writes as desk
from characters.desk.guests import writes as guests
from characters.desk.members.writes import MemberChange, change_member
from characters.desk.npcs import writes as npcs
from characters.desk.tools import writes as tools
from rulesets.engine.inputs import GrantKind
from tests.access.roles import CO_GM, FELLOW, GM, GMS, MEMBERS, PLAYER, REMOVED
from tests.access.world import ADJUSTMENT

from .case import calls


def _changing(world, write, role, change):
    changed = world.member(role)
    return lambda member: write(world.campaign, member.user, changed.pk, change)


@calls(change_member, {GM})
def promote(world, write):
    return _changing(world, write, PLAYER, MemberChange.PROMOTE)


@calls(change_member, {GM})
def demote(world, write):
    return _changing(world, write, CO_GM, MemberChange.DEMOTE)


@calls(change_member, {GM})
def hand_the_campaign_over(world, write):
    return _changing(world, write, PLAYER, MemberChange.HAND_OVER)


@calls(change_member, GMS)
def remove_a_player(world, write):
    return _changing(world, write, PLAYER, MemberChange.REMOVE)


@calls(change_member, {GM})
def remove_a_co_gm(world, write):
    # A second one, so that the first can try it on an equal.
    world.change_member(FELLOW, MemberChange.PROMOTE)
    return _changing(world, write, FELLOW, MemberChange.REMOVE)


@calls(change_member, GMS)
def readmit(world, write):
    return _changing(world, write, REMOVED, MemberChange.READMIT)


@calls(change_member, {FELLOW})
def leave(world, write):
    return _changing(world, write, FELLOW, MemberChange.LEAVE)


@calls(desk.keep_seat, GMS)
def keep_seat(world, write):
    return lambda member: write(world.campaign, member.user, "Grandad", uuid4())


@calls(desk.hand_over, GMS)
def hand_a_character_over(world, write):
    character = world.begun()
    new_player = world.member(FELLOW)
    return lambda member: write(character, member.user, new_player.pk)


@calls(desk.set_place, GMS)
def set_place(world, write):
    character = world.begun()
    return lambda member: write(character, member.user, "shelve")


@calls(npcs.make_npcs, GMS)
def make_npcs(world, write):
    return lambda member: write(world.campaign, member.user, wishes={}, count=1, token=uuid4())


@calls(tools.fix_texts, GMS)
def fix_texts(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, {"name": "Wulfrich"})


@calls(tools.make_exception, GMS)
def make_exception(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, GrantKind.ADJUSTMENT, "physique", ADJUSTMENT, uuid4())


@calls(tools.withdraw_exception, GMS)
def withdraw_exception(world, write):
    character = world.adjusted()
    grant = character.grants.get()
    return lambda member: write(character, member.user, grant.pk)


@calls(desk.ask_for_seat, MEMBERS)
def ask_for_a_seat(world, write):
    seat = desk.keep_seat(world.campaign, world.gm.user, "Nan", uuid4())
    return lambda member: write(seat, member.user)


@calls(tools.set_scores, GMS)
def set_scores(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, {"physique": 17}, "A giant’s son", uuid4())


@calls(guests.open_code, GMS)
def open_the_guests_code(world, write):
    return lambda member: write(world.campaign, member.user)


@calls(guests.end_code, GMS)
def end_the_guests_code(world, write):
    world.guest_code()
    return lambda member: write(world.campaign, member.user)


@calls(guests.offer, GMS)
def offer_to_guests(world, write):
    npc = world.npc()
    return lambda member: write(npc, member.user, True)


@calls(guests.offer_move, GMS)
def offer_a_move(world, write):
    guest = world.guest()
    return lambda member: write(world.campaign, member.user, guest.pk)


@calls(guests.end_place, GMS)
def end_a_guests_place(world, write):
    guest = world.guest()
    return lambda member: write(world.campaign, member.user, guest.pk)


@calls(guests.take, MEMBERS)
def take_a_ready_made_character(world, write):
    character = world.ready_made()
    return lambda member: write(world.campaign, member.user, character.pk)
