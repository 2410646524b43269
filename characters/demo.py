"""A campaign of each game to look around in, with characters in every state."""

import secrets
from dataclasses import replace
from random import Random
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.http import QueryDict

from accounts.models import User
from campaigns.models import Campaign
from campaigns.setup import writes as campaign_writes
from rulesets.engine.game import Game
from rulesets.engine.replay import Replay, generate
from rulesets.games import GAMES

from .kin import writes as ties
from .kin.ties import PartyTies
from .models import Character, State
from .party import Party
from .writes import lifecycle, nights, play, review
from .writes.generating import fill_in, make_npcs

GM = "demo-gm"
# The last player has yet to begin.
PLAYERS = {
    "demo-player-1": State.APPROVED,
    "demo-player-2": State.APPROVED,
    "demo-player-3": State.SUBMITTED,
    "demo-player-4": State.RETURNED,
    "demo-player-5": State.DRAFT,
    "demo-player-6": None,
}
BRIEFING = (
    "The thaw has come early, and the road north is open for the first time since harvest. "
    "You meet at the ford, each with a reason to be gone by spring.\n\nBring someone who can be trusted with a boat."
)


@transaction.atomic
def add_demo() -> dict[str, str]:
    """Add what is missing of the demo, and return its logins. They get new passwords each time."""
    users = {name: _account(name) for name in [GM, *PLAYERS]}
    logins = {}
    for user in users.values():
        logins[user.username] = secrets.token_urlsafe(9)
        user.set_password(logins[user.username])
        user.save()
    for game in GAMES.values():
        if not Campaign.objects.filter(owner=users[GM], ruleset=game.key).exists():
            _campaign(game, users)
    return logins


def _account(name: str) -> User:
    """The demo's account of this name. If a real person has the name, theirs is left alone."""
    if user := User.objects.filter(demo_role=name).first():
        return user
    taken = User.objects.filter(username__iexact=name).exists()
    return User.objects.create(username=f"{name}-{secrets.token_hex(2)}" if taken else name, demo_role=name)


def _campaign(game: Game[Any], users: dict[str, User]) -> None:
    gm, rng = users[GM], Random(game.key)
    campaign = campaign_writes.found_campaign(gm, uuid4(), game.key, f"Demo: {game.title}", BRIEFING)
    characters = []
    for name, state in PLAYERS.items():
        player = users[name]
        campaign_writes.join(campaign.invites.get(), player)
        if state:
            character = lifecycle.begin(campaign, player, uuid4())
            if state == State.SUBMITTED:
                fill_in(character, player, _halfway(generate(game, campaign.rules, rng)))
                character = lifecycle.start_over(character, player, uuid4())
            made = _newcomer(campaign, rng)
            characters.append((fill_in(character, player, _halfway(made) if state == State.DRAFT else made), state))
    if game.kinship:
        _link(campaign, gm)
    make_npcs(campaign, gm, {}, 2, uuid4())
    for character, state in characters:
        _advance(character, gm, state)
    table = campaign.members.get(user=gm)
    nights.open_night(table, [str(character.pk) for character, _ in characters], uuid4())
    play.perform(table, characters[0][0], "dice", QueryDict(), uuid4())


def _link(campaign: Campaign, gm: User) -> None:
    for number, tie in enumerate(PartyTies(Party(campaign)).suggestion()):
        # The first stays a proposal.
        ties.propose(tie.first, tie.second.pk, tie.bond.face, gm, uuid4(), as_gm=bool(number))


def _newcomer(campaign: Campaign, rng: Random) -> Replay:
    taken = set(campaign.characters.values_list("name", flat=True))
    tries = (generate(campaign.game, campaign.rules, rng) for _ in range(100))
    return next(made for made in tries if made.facts.name not in taken)


def _halfway(made: Replay) -> Replay:
    return replace(made, stages=dict(list(made.stages.items())[: len(made.stages) // 2]))


def _advance(character: Character, gm: User, state: State) -> None:
    assert character.owner
    if state == State.DRAFT:
        return
    lifecycle.submit(character, character.owner, uuid4())
    snapshot = character.snapshots.get().pk
    if state == State.APPROVED:
        review.approve(character, gm, snapshot, "See you at the ford.")
    elif state == State.RETURNED:
        lifecycle.comment(character, gm, "Why does this person need to leave?", "story")
        review.send_back(character, gm, snapshot, "The numbers are fine. Add a few lines of backstory.", uuid4())
