"""The writes with which a GM reviews a sheet."""

from uuid import uuid4

from characters.core.ledger import Ledger
from characters.review import claims, secrets, writes
from tests.access.roles import GMS

from .case import calls


@calls(writes.approve, GMS)
def approve(world, write):
    character = world.submitted()
    return lambda member: write(character, member.user, character.snapshot_id)


@calls(writes.send_back, GMS)
def send_back(world, write):
    character = world.submitted()
    return lambda member: write(character, member.user, character.snapshot_id, "Too young.", uuid4())


@calls(writes.grant_reroll, GMS)
def grant_reroll(world, write):
    character = world.draft()
    return lambda member: write(character, member.user, ["agility"], "The cat.", uuid4())


@calls(writes.reopen_choice, GMS)
def reopen_choice(world, write):
    character = world.draft()
    fixed_choice = character.choices.filter(bound=True).first()
    return lambda member: write(character, member.user, fixed_choice.key, "A slip.", uuid4())


@calls(writes.rule_on, GMS, game="majestic-realms")
def rule_on(world, write):
    character = world.petitioner()
    petition = Ledger(character).replay().petitions[0]
    return lambda member: write(character, member.user, petition.key, {"refuse": ""})


@calls(claims.judge_claim, GMS)
def judge_claim(world, write):
    character = world.imported_with_a_claim()
    return lambda member: write(character, member.user, place=0, accept=True)


@calls(secrets.reveal, GMS)
def reveal(world, write):
    character = world.submitted()
    secret = character.game.secrets(Ledger(character).look().facts)[0]
    return lambda member: write(character, member.user, secret.key)


@calls(secrets.reveal_all, GMS)
def reveal_all(world, write):
    world.submitted()
    return lambda member: write(world.campaign, member.user)
