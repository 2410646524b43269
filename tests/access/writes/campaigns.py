"""The writes to a campaign's details, its invites and its rules."""

from campaigns.rules import writes as proposals
from campaigns.setup import writes as setup
from characters.desk.rules import writes as rules
from tests.access.roles import GMS

from .case import calls


@calls(setup.save_details, GMS)
def save_details(world, write):
    return lambda member: write(world.campaign, member.user, {"name": "Mercia"})


@calls(setup.set_archived, GMS)
def archive(world, write):
    return lambda member: write(world.campaign, member.user, archived=True)


@calls(setup.set_archived, GMS)
def restore(world, write):
    write(world.campaign, world.gm.user, archived=True)
    return lambda member: write(world.campaign, member.user, archived=False)


@calls(setup.open_invite, GMS)
def open_invite(world, write):
    setup.revoke_invite(world.campaign, world.gm.user, world.campaign.invites.get().code)
    return lambda member: write(world.campaign, member.user)


@calls(setup.revoke_invite, GMS)
def revoke_invite(world, write):
    code = world.campaign.invites.get().code
    return lambda member: write(world.campaign, member.user, code)


@calls(proposals.propose, GMS)
def propose_rules(world, write):
    return lambda member: write(world.campaign, member.user, "Piety is secret.", settings={"secret_piety": True})


@calls(rules.adopt, GMS)
def adopt(world, write):
    proposal = world.proposal()
    seen = world.seen_revision()
    return lambda member: write(world.campaign, proposal.pk, member.user, seen)


@calls(rules.move, GMS)
def move(world, write):
    character = world.under_earlier_rules()
    seen = world.seen_revision()
    return lambda member: write(character, member.user, seen)


@calls(rules.move_all, GMS)
def move_all(world, write):
    world.under_earlier_rules()
    seen = world.seen_revision()
    return lambda member: write(world.campaign, member.user, seen)
