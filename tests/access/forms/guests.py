"""The forms of a one-shot."""

from tests.access.roles import ANONYMOUS, ANYONE, GMS, MEMBERS, OUTSIDER
from tests.web import Person

from .accounts import SENT_ON, SIGN_UP_FIELDS
from .case import filled, posts_to


@posts_to("guests", GMS)
def make_ready_made_characters(world):
    return filled(world.gm.open("guests", world.campaign), "Make them", {"count": 1})


@posts_to("guests", GMS)
def end_the_guests_code(world):
    world.guest_code()
    return world.gm.open("guests", world.campaign).form("End it")


@posts_to("guests", GMS)
def offer_an_npc(world):
    npc = world.npc()
    return filled(world.gm.open("guests", world.campaign), "Offer this one too", {"offer": npc.pk})


@posts_to("guests", GMS)
def move_a_guest(world):
    world.guest()
    return world.gm.open("guests", world.campaign).form("Move")


# A member is sent on to the campaign, and one who was removed is told so.
@posts_to("guest", {ANONYMOUS, OUTSIDER}, refused_with=(302, 422), losses=())
def sit_down(world):
    return filled(world.anonymous.open("guest", world.guest_code()), "Join, and make my own", {"name": "Pat"})


@posts_to("move-guest", ANYONE, losses=())
def carry_on_as_a_guest(world):
    return world.anonymous.open("move-guest", world.moving_guest().move_code).form("Carry on")


# It is for guests, and no role is one.
@posts_to("keep-place", set(), refused_with=SENT_ON, losses=())
def make_an_account(world):
    guest = Person(world.guest().user)
    return filled(guest.open("keep-place"), "Make it an account", SIGN_UP_FIELDS)


@posts_to("take-ready-made", MEMBERS)
def take_a_ready_made_character(world):
    world.ready_made()
    return world.player.open("party", world.campaign).form("Play")
