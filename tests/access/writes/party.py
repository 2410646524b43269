"""The writes to what characters share: the party's questions, crews and ties."""

from uuid import uuid4

from characters.crews.writes import edit_crew
from characters.kin import writes as kin
from characters.party.writes import answer_for_party
from tests.access.roles import GMS, INSIDERS, MEMBERS
from tests.access.world import SHARED_FACE

from .case import calls


@calls(answer_for_party, MEMBERS, game="lost-songs")
def name_the_clan(world, write):
    return lambda member: write(member, {"clan": "Wulfings"})


@calls(edit_crew, INSIDERS, game="swift-swords")
def edit_the_crew_that_the_player_founded(world, write):
    world.founder()
    crew = world.campaign.crews.get()
    return lambda member: write(member, crew.key, {"ship_animal": "Geese"})


@calls(kin.propose_all, MEMBERS, game="lost-songs")
def propose_all(world, write):
    own, cousin = world.clansmen()
    return lambda member: write(world.campaign, [(own.pk, cousin.pk, SHARED_FACE)], member.user, uuid4())


@calls(kin.propose, INSIDERS, game="lost-songs")
def propose_a_tie(world, write):
    own, cousin = world.clansmen()
    return lambda member: write(own, cousin.pk, SHARED_FACE, member.user, uuid4())


@calls(kin.propose, GMS, game="lost-songs")
def make_a_tie_as_a_gm(world, write):
    own, cousin = world.clansmen()
    return lambda member: write(own, cousin.pk, SHARED_FACE, member.user, uuid4(), as_gm=True)


@calls(kin.accept, INSIDERS, game="lost-songs")
def accept_a_tie(world, write):
    own, cousin = world.clansmen()
    tie = world.tie(cousin, own)
    return lambda member: write(own, tie.pk, member.user)


@calls(kin.accept, GMS, game="lost-songs")
def accept_a_tie_as_a_gm(world, write):
    own, cousin = world.clansmen()
    tie = world.tie(own, cousin)
    return lambda member: write(own, tie.pk, member.user, as_gm=True)


@calls(kin.end, INSIDERS, game="lost-songs")
def end_a_tie(world, write):
    own, cousin = world.clansmen()
    tie = world.tie(own, cousin)
    return lambda member: write(own, tie.pk, member.user)


@calls(kin.end, GMS, game="lost-songs")
def end_a_tie_as_a_gm(world, write):
    own, cousin = world.clansmen()
    tie = world.tie(own, cousin)
    return lambda member: write(own, tie.pk, member.user, as_gm=True)
