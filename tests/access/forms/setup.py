"""The forms that found a campaign, change its details and let people in."""

from campaigns.setup.writes import revoke_invite
from tests.access.roles import ANONYMOUS, GMS, MEMBERS, OUTSIDER, USERS

from .accounts import SIGN_UP_FIELDS
from .case import filled, posts_to

# A visitor is shown the sign-up form, a member is sent on to the campaign, and one who was removed is refused.
NOT_JOINED = (200, 302, 409)


@posts_to("new-campaign", USERS)
def found_a_campaign(world):
    return filled(world.player.open("new-campaign"), "Create campaign", {"q.name": "Mercia", "q.game": "lost-songs"})


@posts_to("campaign-details", GMS)
def change_the_details(world):
    fields = {"q.name": "Mercia", "q.game_night": "2027-01-08", "q.briefing": "Spring, 1070."}
    return filled(world.gm.open("campaign-details", world.campaign), "Save", fields)


@posts_to("invite", GMS)
def revoke_the_invite(world):
    return world.gm.open("invite", world.campaign).form("Revoke it")


@posts_to("invite", GMS)
def make_a_new_invite(world):
    revoke_invite(world.campaign, world.gm.user, world.campaign.invites.get().code)
    return world.gm.open("invite", world.campaign).form("Make a new link")


@posts_to("join", {OUTSIDER}, refused_with=NOT_JOINED)
def join(world):
    return world.outsider.open("join", world.campaign.invites.get().code).form("Join as")


@posts_to("join", {ANONYMOUS, OUTSIDER}, refused_with=NOT_JOINED)
def sign_up_and_join(world):
    page = world.anonymous.open("join", world.campaign.invites.get().code)
    return filled(page, "Sign up and join", SIGN_UP_FIELDS)


@posts_to("reply", MEMBERS)
def say_yes_to_a_night(world):
    world.coming_night()
    return world.player.open("home").form("Yes")


@posts_to("change-night", GMS)
def skip_a_night(world):
    world.coming_night()
    return world.gm.open("schedule", world.campaign).form("Skip")


@posts_to("change-night", GMS, refused_with=(422,))
def move_a_night(world):
    return filled(world.gm.open("change-night", world.campaign, world.coming_night()), "Move it", {"day": "2100-01-09"})
