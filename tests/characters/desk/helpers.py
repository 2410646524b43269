"""Members and NPCs, for the tests of the desk."""

from uuid import uuid4

from characters.desk.members.writes import change_member
from characters.desk.npcs.writes import make_npcs


def member_id(campaign, person):
    return campaign.members.get(user=person.user).pk


def change(campaign, whom, what, by):
    change_member(campaign, by.user, member_id(campaign, whom), what)


def npc(campaign, gm, **wishes):
    make_npcs(campaign, gm.user, wishes, 1, uuid4())
    return campaign.characters.get(hidden=True)
