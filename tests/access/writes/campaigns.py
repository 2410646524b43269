"""The writes to a campaign's details, its invites and its rules."""

from uuid import uuid4

from campaigns.authoring import drafts
from campaigns.models import Answer
from campaigns.rules import importing, roll_tables
from campaigns.rules import writes as proposals
from campaigns.schedule import writes as schedule
from campaigns.setup import writes as setup
from characters.desk.rules import writes as rules
from rulesets.tables.layout import Choices
from rulesets.tables.roll_tables import read_roll_table
from tests.access.roles import GMS, MEMBERS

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


@calls(rules.put_into_force, GMS)
def put_into_force(world, write):
    proposal = world.proposal()
    seen = world.seen_revision()
    return lambda member: write(world.campaign, proposal.pk, member.user, seen)


@calls(rules.move, GMS)
def move(world, write):
    character = world.under_earlier_rules()
    seen = world.seen_revision()
    return lambda member: write(character, member.user, seen)


@calls(rules.move_if_it_fits, GMS)
def move_one_of_many(world, write):
    character = world.under_earlier_rules()
    seen = world.seen_revision()
    return lambda member: write(world.campaign, character.pk, member.user, seen)


@calls(drafts.keep, GMS, game="night-post")
def keep_a_draft_of_the_game(world, write):
    return lambda member: write(member, drafts.Typed(uuid4(), "title: Half", world.campaign.current))


@calls(drafts.keep_additions, GMS)
def keep_a_draft_of_the_additions(world, write):
    return lambda member: write(member, "{}")


@calls(drafts.discard, GMS, game="night-post")
def discard_a_draft_of_the_game(world, write):
    tabs = {world.member(role).user: uuid4() for role in GMS}
    for role in GMS:
        member = world.member(role)
        drafts.keep(member, drafts.Typed(tabs[member.user], "title: Half", world.campaign.current))
    return lambda member: write(member, tabs.get(member.user, uuid4()))


@calls(importing.propose_import, GMS)
def propose_a_pasted_table(world, write):
    names = world.campaign.rules["names"]
    return lambda member: write(member, names, importing.new_upload(member, "Wat\nNan\nOdo"), Choices())


@calls(roll_tables.save, GMS)
def save_a_table_to_roll_on(world, write):
    return lambda member: write(member, uuid4(), read_roll_table("Fog")[0], title="Road")


@calls(roll_tables.remove, GMS)
def remove_a_table_to_roll_on(world, write):
    table_id = world.roll_table()
    return lambda member: write(member, table_id)


@calls(schedule.reply, MEMBERS)
def say_no_to_a_night(world, write):
    night = world.coming_night()
    return lambda member: write(member, night.pk, night.day, Answer.NO)


@calls(schedule.move, GMS)
def move_a_night(world, write):
    night = world.coming_night()
    return lambda member: write(member, night.pk, night.day, None, "The Swan")


@calls(schedule.set_skipped, GMS)
def skip_a_night(world, write):
    night = world.coming_night()
    return lambda member: write(member, night.pk, True)
