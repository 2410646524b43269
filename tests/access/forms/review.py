"""The forms with which a GM reviews a sheet."""

from tests.access.roles import GMS

from .case import filled, posts_to


@posts_to("verdict", GMS)
def approve_a_sheet(world):
    return filled(world.gm.open("review", world.submitted()), "Approve", {"text": "Welcome."})


@posts_to("verdict", GMS)
def send_a_sheet_back(world):
    return filled(world.gm.open("review", world.submitted()), "Send back", {"text": "Too young."})


@posts_to("verdict", GMS)
def take_back_an_approval(world):
    return filled(world.gm.open("review", world.approved()), "Send back", {"text": "Too young."})


@posts_to("reroll", GMS)
def grant_a_reroll(world):
    return filled(world.gm.open("review", world.draft()), "Grant reroll", {"keys": "agility", "text": "The cat."})


@posts_to("reopen", GMS)
def reopen_a_choice(world):
    return filled(world.gm.open("review", world.draft()), "Reopen", {"text": "A slip."})


@posts_to("rule", GMS, game="majestic-realms")
def allow_a_petition(world):
    return filled(world.gm.open("review", world.petitioner()), "Allow it", {"q.opens": "arcane"})


@posts_to("rule", GMS, game="majestic-realms")
def turn_down_a_petition(world):
    return world.gm.open("review", world.petitioner()).form("Turn it down")


@posts_to("claim", GMS)
def accept_a_claim(world):
    return world.gm.open("review", world.imported_with_a_claim()).form("Accept the claim")


@posts_to("claim", GMS)
def turn_down_a_claim(world):
    return world.gm.open("review", world.imported_with_a_claim()).form("Turn it down")


@posts_to("reveal", GMS)
def reveal_a_secret(world):
    return world.gm.open("review", world.submitted()).form("Reveal")


@posts_to("reveal-all", GMS)
def reveal_the_partys_secrets(world):
    world.submitted()
    return world.gm.open("party", world.campaign).form("Reveal the whole")
