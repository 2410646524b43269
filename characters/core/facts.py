"""A character's facts as they now stand, with all that has happened in play."""

import json
from typing import Any

from django.db.models import QuerySet

from characters.models import Entry, Status
from rulesets.engine import changes

from .ledger import Ledger


def facts_of(ledger: Ledger) -> Any:
    """A draft's facts come from its replay. Once it is handed in, they come from its snapshot and its log.

    So no later change to rules or code can unmake a character that was handed in.
    """
    character = ledger.character
    if not (character.handed_in and character.snapshot):
        return ledger.replay().facts
    as_submitted = json.loads(character.snapshot.facts)
    as_played = changes.applied(as_submitted, standing_changes(character.entries.all()))
    facts = character.game.load_facts(as_played)
    character.game.relink(facts, ledger.inputs.links, ledger.rules)
    return facts


def standing_changes(entries: QuerySet[Entry]) -> list[changes.Json]:
    """The changes of those entries that are done and not undone, oldest first."""
    standing = []
    for stored in with_effect(entries).values_list("changes", flat=True):
        standing += json.loads(stored)
    return standing


def with_effect(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.filter(status=Status.DONE).exclude(changes=Entry.NO_CHANGES)
