"""The parties and sheets that cost most memory to print."""

from random import Random
from string import ascii_lowercase
from uuid import uuid4

from django.db import transaction
from django.urls import reverse

from accounts.models import User
from benchmarks.uploads import MOST_LOG_ENTRIES, grainy_portrait
from benchmarks.world import _campaign, _copy, _user, approve, random_character, small_action
from characters.exchange.writes import store_portrait
from characters.models import Character, Entry
from characters.play.writes import perform
from rulesets.engine.replay import generate
from rulesets.engine.things import MOST_THINGS, Thing

GAME = "fantasy-wargaming"
LONGEST_ITEM = 80
LONGEST_NOTE = 2_000
LONGEST_BACKSTORY = 20_000


def game_master() -> User:
    return _user("memory-gm")


def _approved_character(game: str = GAME) -> Character:
    """A character in a campaign of its own."""
    player = _user("memory-player")
    character = random_character(_campaign(game, game_master(), [player]), player, Random(1))
    approve(character)
    character.refresh_from_db()
    return character


def party_with_portraits(size: int, game: str = GAME) -> list[Character]:
    """Copies of one character's stored sheet, each with a portrait of its own."""
    first = _approved_character(game)
    copies = [_copy(first, id=uuid4(), token=uuid4(), owner=None) for _ in range(size - 1)]
    Character.objects.bulk_create(copies)
    party = [first, *copies]
    rng = Random(size)
    jpegs = [grainy_portrait(rng) for _ in party]
    with transaction.atomic():
        for character, jpeg in zip(party, jpegs, strict=True):
            store_portrait(character, jpeg)
    return party


def with_a_full_sheet() -> Character:
    """A character whose stored sheet has the most items, notes and backstory."""
    character = _approved_character()
    rng = Random(1)
    made = generate(character.game, character.campaign.rules, rng)
    made.facts.things = [Thing(_words(LONGEST_ITEM, rng)) for _ in range(MOST_THINGS)]
    made.facts.notes = [_words(LONGEST_NOTE, rng) for _ in range(MOST_THINGS)]
    made.facts.backstory = _words(LONGEST_BACKSTORY, rng)
    Character.objects.filter(pk=character.pk).update(derived=made.sheet.to_text())
    return character


def _words(length: int, rng: Random) -> str:
    return "".join(rng.choices(ascii_lowercase + " " * 5, k=length))


def with_a_short_log() -> Character:
    """A character with two entries, of which the second takes back the first."""
    character = _approved_character()
    member = character.campaign.members.get(user=character.owner)
    for number in range(2):
        perform(member, character.pk, *small_action(number), uuid4())
    return character


def with_a_full_log() -> Character:
    character = with_a_short_log()
    pair = list(character.entries.all())
    copies = [_copy(entry, id=None, action=uuid4()) for _ in range(MOST_LOG_ENTRIES // 2 - 1) for entry in pair]
    Entry.objects.bulk_create(copies, batch_size=500)
    return character


def file_url(character: Character) -> str:
    return reverse("character-file", args=[character.pk])
