"""The forms for what characters share: the party's questions, crews and ties."""

from tests.access.roles import GMS, INSIDERS, MEMBERS
from tests.access.world import SHARED_FACE
from tests.cases import clansman
from tests.factories import approve, build, newcomer

from .case import filled, posts_to


# A player's answer to a question of the GM's is not read, and they are sent back to the party's page.
@posts_to("party", GMS, refused_with=(302,))
def confirm_the_leader(world):
    world.draft()
    return world.gm.open("party", world.campaign).form("Confirm")


@posts_to("party", MEMBERS, game="lost-songs")
def name_the_clan(world):
    return filled(world.player.open("party", world.campaign), "Confirm", {"q.clan": "Wulfings"})


@posts_to("party", MEMBERS, game="lost-songs")
def roll_for_the_party(world):
    world.royal()
    return world.player.open("party", world.campaign).form("Roll for the party")


@posts_to("party", INSIDERS, game="swift-swords")
def edit_the_crew_that_the_player_founded(world):
    world.founder()
    return filled(world.player.open("party", world.campaign), "Save for all", {"q.ship_animal": "Geese"})


@posts_to("suggest-ties", MEMBERS, game="lost-songs")
def propose_the_suggested_ties(world):
    world.clansmen()
    return world.player.open("suggest-ties", world.campaign).form("Propose them all")


@posts_to("ties", INSIDERS, game="lost-songs")
def propose_a_tie(world):
    own, _ = world.clansmen()
    return world.player.open("ties", own).form("Propose")


@posts_to("ties", INSIDERS, game="lost-songs")
def accept_a_tie(world):
    own, cousin = world.clansmen()
    world.tie(cousin, own)
    return world.player.open("home").form("Accept")


@posts_to("ties", GMS, game="lost-songs")
def accept_a_tie_for_the_other_side(world):
    own, cousin = world.clansmen()
    world.tie(own, cousin)
    return world.gm.open("ties", own).form("Accept")


@posts_to("ties", INSIDERS, game="lost-songs")
def decline_a_tie(world):
    own, cousin = world.clansmen()
    world.tie(cousin, own)
    return world.player.open("ties", own).form("Decline")


@posts_to("ties", INSIDERS, game="lost-songs")
def withdraw_a_proposed_tie(world):
    own, cousin = world.clansmen()
    world.tie(own, cousin)
    return world.player.open("ties", own).form("Withdraw")


@posts_to("ties", INSIDERS, game="lost-songs")
def end_a_tie(world):
    own, cousin = world.clansmen()
    world.tie(own, cousin, made=True)
    return world.player.open("ties", own).form("End")


@posts_to("ties", GMS, game="lost-songs")
def end_an_approved_characters_tie(world):
    own, cousin = world.clansmen()
    world.tie(approve(own), cousin, made=True)
    return world.gm.open("ties", own).form("End")


@posts_to("ties", GMS, game="lost-songs")
def allow_a_tie_beyond_the_limit(world):
    own, _ = world.clansmen()
    # Two ties are the limit.
    for name in ("Berta", "Dietmar"):
        relative = build(world.campaign, newcomer(world.campaign, name).user, clansman(name, [SHARED_FACE, 2, 3]))
        world.tie(own, relative, made=True)
    return world.gm.open("ties", own).form("Allow beyond the limit")
