"""The forms of the GM's desk: members, seats, NPCs, the tools, and a character's place."""

from uuid import uuid4

from campaigns.setup.writes import set_archived
from characters.desk.members.writes import MemberChange
from characters.desk.writes import ask_for_seat, keep_seat, set_place
from characters.review.secrets import reveal_all
from tests.access.roles import CO_GM, FELLOW, GM, GMS, MEMBERS, PLAYER, REMOVED

from .case import filled, posts_to


def _change_to(world, role, button):
    """The form with that button in the role's row of the members' page."""
    return filled(world.gm.open("members", world.campaign), button, {"member": world.member(role).pk})


@posts_to("members", {GM})
def make_a_co_gm(world):
    return _change_to(world, PLAYER, "Make co-GM")


@posts_to("members", {GM})
def demote_a_co_gm(world):
    return _change_to(world, CO_GM, "Make a player")


@posts_to("members", {GM})
def hand_the_campaign_over(world):
    return _change_to(world, PLAYER, "Hand the campaign over")


@posts_to("members", GMS)
def remove_a_player(world):
    return _change_to(world, PLAYER, "Remove")


@posts_to("members", {GM})
def remove_a_co_gm(world):
    # A second one, so that the first can try it on an equal.
    world.change_member(FELLOW, MemberChange.PROMOTE)
    return _change_to(world, FELLOW, "Remove")


@posts_to("members", GMS)
def let_a_member_back_in(world):
    return _change_to(world, REMOVED, "Let back in")


@posts_to("members", {FELLOW})
def leave_the_campaign(world):
    return world.fellow.open("members", world.campaign).form("Leave this campaign")


@posts_to("members", GMS, refused_with=(404,))
def archive_the_campaign(world):
    return world.gm.open("members", world.campaign).form("Archive")


@posts_to("members", GMS, refused_with=(404,))
def restore_the_campaign(world):
    set_archived(world.campaign, world.gm.user, archived=True)
    return world.gm.open("members", world.campaign).form("Restore")


@posts_to("desk", GMS)
def keep_a_seat(world):
    return filled(world.gm.open("desk", world.campaign), "Begin their character", {"name": "Grandad"})


@posts_to("npcs", GMS)
def make_an_npc(world):
    return world.gm.open("npcs", world.campaign).form("Roll them up")


@posts_to("tools", GMS)
def fix_a_text(world):
    return filled(world.gm.open("tools", world.draft()), "Save texts", {"q.name": "Wulfrich"})


@posts_to("tools", GMS)
def waive_a_rule(world):
    fields = {"option": "calling thief", "reason": "Fallen on hard times"}
    return filled(world.gm.open("tools", world.draft()), "Allow it", fields)


@posts_to("tools", GMS)
def adjust_a_score(world):
    fields = {"score": "physique", "amount": 2, "reason": "A giant’s son"}
    return filled(world.gm.open("tools", world.draft()), "Adjust", fields)


@posts_to("tools", GMS, refused_with=(422,))
def set_several_numbers(world):
    return filled(world.gm.open("tools", world.draft()), "Set them", {"score.physique": 17, "reason": "A giant’s son"})


@posts_to("tools", GMS)
def withdraw_an_exception(world):
    return world.gm.open("tools", world.adjusted()).form("Withdraw")


@posts_to("place", GMS)
def hand_a_character_on(world):
    return filled(world.gm.open("tools", world.begun()), "Hand it to them", {"member": world.member(FELLOW).pk})


@posts_to("place", GMS)
def take_a_character_out_of_the_party(world):
    return world.gm.open("tools", world.begun()).form("Take out")


@posts_to("place", GMS)
def bring_a_character_back(world):
    character = world.begun()
    set_place(character, world.gm.user, "shelve")
    return world.gm.open("tools", character).form("Bring back")


@posts_to("place", GMS)
def show_an_npc(world):
    return world.gm.open("tools", world.npc()).form("Show to the players")


@posts_to("place", GMS)
def hide_an_npc(world):
    set_place(world.npc(), world.gm.user, "show")
    return world.gm.open("npcs", world.campaign).form("Hide")


@posts_to("place", GMS)
def put_an_npc_away(world):
    world.npc()
    return world.gm.open("npcs", world.campaign).form("Put away")


def _kept_seat(world):
    return keep_seat(world.campaign, world.gm.user, "Grandfather", uuid4())


@posts_to("ask-for-seat", MEMBERS)
def ask_for_a_kept_seat(world):
    _kept_seat(world)
    return world.player.open("party", world.campaign).form("This is me")


@posts_to("place", GMS)
def refuse_a_kept_seat(world):
    ask_for_seat(_kept_seat(world), world.player.user)
    return world.gm.open("home").form("Refuse")


@posts_to("place", GMS)
def let_a_player_start_over(world):
    character = world.submitted()
    reveal_all(world.campaign, world.gm.user)
    return world.gm.open("tools", character).form("Let its player start over")


# It marks only the sender's own news, so anyone else's is untouched.
@posts_to("read-news", MEMBERS | {REMOVED}, refused_with=(302,), losses=())
def mark_news_as_read(world):
    world.approved()
    return world.player.open("home").form("Mark all as read")
