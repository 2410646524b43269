"""The campaigns that are timed."""

import json
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar
from uuid import uuid4

from django.db import transaction
from django.db.models import Model, TextField, Value
from django.db.models.functions import Concat
from django.test import Client

from accounts.models import User
from campaigns.models import Campaign
from campaigns.setup import writes as setup
from characters.building import attempts
from characters.building.generating import fill_in
from characters.core.roster import Roster
from characters.core.sheets import rebuild
from characters.kin import writes as kin
from characters.kin.ties import PartyTies
from characters.models import Character, Entry
from characters.play.calls import rolls_of
from characters.play.writes import perform
from characters.review import writes as review
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.taps import Tap

PARTY_SIZE = 8

Row = TypeVar("Row", bound=Model)


@dataclass
class Table:
    campaign: Campaign
    characters: list[Character]
    # Whose browser is timed. The first character is theirs.
    player: User
    # A second campaign, in which characters are built, so that the party stays at its size.
    workshop: Campaign


def log_in(user: User) -> str:
    """A session cookie for the user."""
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


@transaction.atomic
def seat_a_party(game: str, rules: Rulebook | None = None, size: int = PARTY_SIZE) -> Table:
    gm = _user("gm")
    players = [_user(f"player{number}") for number in range(size)]
    workshop = _campaign(game, gm, players[:1], rules)
    campaign = _campaign(game, gm, players, rules)
    rng = Random(1)
    characters = [random_character(campaign, player, rng) for player in players]
    if campaign.game.kinship:
        for tie in PartyTies(Roster(campaign)).suggestion():
            kin.propose(tie.first, tie.second.pk, tie.bond.face, gm, uuid4(), as_gm=True)
    for character in characters:
        approve(character)
    return Table(campaign, characters, players[0], workshop)


def _user(username: str) -> User:
    user, _ = User.objects.get_or_create(username=username)
    return user


def _campaign(game: str, gm: User, players: list[User], rules: Rulebook | None = None) -> Campaign:
    campaign = setup.found_campaign(gm, uuid4(), game, name=game, briefing="A briefing.", rules=rules)
    for player in players:
        setup.join(campaign.invites.get(), player)
    return campaign


def random_character(campaign: Campaign, player: User, rng: Random) -> Character:
    draft = attempts.begin(campaign, player, uuid4())
    return fill_in(draft, player, generate(campaign.game, campaign.rules, rng))


def approve(character: Character) -> None:
    assert character.owner
    attempts.submit(character, character.owner, uuid4())
    review.approve(character, character.campaign.owner, character.snapshots.get().pk)


def a_roll(character: Character) -> str:
    """What a tap on the sheet's first roll sends or, in a game that has none, a tap on kept dice."""
    rolls = character.game.play.rolls
    tap = rolls.tap(next(iter(rolls_of(character)))) if rolls else Tap("throw", {"dice": "2d6+1"})
    # This also runs in release 0.2.0.
    whose = "holder" if hasattr(tap, "holder") else "character"
    sent = {whose: str(character.pk), "action": tap.action, "answers": tap.answers, "takes_modifier": bool(rolls)}
    return json.dumps(sent)


def small_action(number: int) -> tuple[str, dict[str, Any]]:
    """The key and answers of an action of Fantasy Wargaming. Each odd one takes back the one before."""
    return "track", {"tracker": "piety", "way": "gain" if number % 2 else "lose", "amount": 1}


@transaction.atomic
def with_a_log(table: Table, entries: int) -> Character:
    """An approved character in a campaign of its own. Two actions are taken, and their entries copied."""
    campaign = _campaign(table.campaign.ruleset_id, table.campaign.owner, [table.player])
    character = random_character(campaign, table.player, Random(4))
    approve(character)
    member = campaign.members.get(user=table.player)
    for number in range(2):
        perform(member, character.pk, *small_action(number), uuid4())
    pair = list(character.entries.all())
    Entry.objects.bulk_create(_copy(entry, id=None, action=uuid4()) for _ in range(entries // 2 - 1) for entry in pair)
    character.refresh_from_db()
    rebuild(character)
    return character


def alter_stored_sheet(character: Character) -> None:
    """Add a space to a sheet's JSON. It reads the same, but its page has to be drawn afresh."""
    Character.objects.filter(pk=character.pk).update(derived=Concat("derived", Value(" "), output_field=TextField()))


def retire(character: Character) -> None:
    """Take a character out of its party, so that the next meets the same empty campaign."""
    Character.objects.filter(pk=character.pk).update(shelved=True, fate="retired", crew=None)


def _copy(row: Row, **changes: Any) -> Row:
    duplicate = copy(row)
    for name, value in changes.items():
        setattr(duplicate, name, value)
    return duplicate
