"""Reading what a log's entries changed, and the facts that the party's own entries have left."""

import json
from typing import Any

from django.db.models import QuerySet
from pydantic import TypeAdapter

from campaigns.models import Campaign
from characters.models import Entry, Status, StoredPartyFacts
from rulesets.engine import changes
from rulesets.engine.changes import Json
from rulesets.engine.game import Game
from rulesets.engine.play import PartyFacts

_PARTY_FACTS = TypeAdapter(PartyFacts)


def with_effect(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.filter(status=Status.DONE).exclude(changes=Entry.NO_CHANGES)


def standing_changes(game: Game[Any], entries: QuerySet[Entry]) -> list[Json]:
    """What those entries meant that are done and not undone, oldest first."""
    standing = []
    for text, stored in with_effect(entries).values_list("text", "changes"):
        standing += game.play.as_meant(text, json.loads(stored))
    return standing


def dump_party_facts(facts: PartyFacts) -> Json:
    dumped: Json = _PARTY_FACTS.dump_python(facts, mode="json")
    return dumped


def party_after(facts: PartyFacts, logged: list[Json]) -> PartyFacts:
    return _PARTY_FACTS.validate_python(changes.applied(dump_party_facts(facts), logged))


def party_facts(campaign: Campaign) -> PartyFacts:
    """What belongs to the party as a whole."""
    stored = StoredPartyFacts.objects.filter(campaign=campaign).first()
    return _PARTY_FACTS.validate_json(stored.played) if stored else party_facts_from_log(campaign)


def party_facts_from_log(campaign: Campaign) -> PartyFacts:
    return party_after(PartyFacts(), standing_changes(campaign.game, campaign.entries.filter(character=None, foe=None)))


def store_party_facts(campaign: Campaign, facts: PartyFacts) -> None:
    """The caller holds the campaign's lock."""
    stored = StoredPartyFacts(campaign=campaign, played=json.dumps(dump_party_facts(facts)))
    StoredPartyFacts.objects.bulk_create(
        [stored], update_conflicts=True, unique_fields=["campaign"], update_fields=["played"]
    )
