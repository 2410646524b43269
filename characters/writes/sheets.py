"""Keeping the stored sheet equal to what its inputs give."""

import json
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from characters import stored_sheets
from characters.ledger import Ledger
from characters.links import ties_of
from characters.models import Act, Character, Entry, Roll, Status
from rulesets.engine import changes
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Sheet

from .base import record, writing_character

# What a rebuild sets, and what the writes that end in one have changed.
DERIVED = (
    "name",
    "derived",
    "fate",
    "edition",
    "revision",
    "steps",
    "steps_done",
    "at_step",
    "lineage",
    "unsettled_changes",
    "state",
    "snapshot",
    "touched_at",
    "claims",
)


def fresh(character: Character) -> Character:
    """The character, derived again first if its rules or its game's formulas have changed."""
    if not character.stale:
        return character
    with writing_character(character, even_archived=True) as character:
        if character.stale:
            before, corrected = character.sheet_for(Audience.OWNER), character.edition != character.game.edition
            rebuild(character)
            moved = character.sheet_for(Audience.OWNER).changes_since(before)
            if corrected and moved and character.handed_in:
                record(character, Act.CORRECT, None, news=True, detail="; ".join(map(str, moved)))
    return character


def rebuild(character: Character) -> None:
    ledger = Ledger(character)
    if character.handed_in:
        character.revision = ledger.revision
        _store(character, character.game.sheet(facts_of(ledger), ledger.rules, ledger.grants))
    else:
        settle(ledger, ledger.replay())


def facts_of(ledger: Ledger) -> Any:
    """What was handed in is never replayed, so no later change to rules or code can unmake it."""
    character = ledger.character
    if not (character.handed_in and character.snapshot):
        return ledger.replay().facts
    facts = character.game.load_facts(
        changes.applied(json.loads(character.snapshot.facts), played(character.entries.all()))
    )
    character.game.relink(facts, ledger.inputs.links, ledger.rules)
    return facts


def played(entries: QuerySet[Entry]) -> list[dict[str, Any]]:
    """The changes that stand, oldest first."""
    standing = entries.filter(status=Status.DONE).exclude(changes="[]").values_list("changes", flat=True)
    return [change for listed in standing for change in json.loads(listed)]


def settle(ledger: Ledger, replayed: Replay, by: User | None = None) -> None:
    """Store a draft's new sheet. If someone's changes have altered what seen dice come to, tell the GM."""
    character = ledger.character
    altered = _follow_outcomes(ledger, replayed)
    if altered and by and character.unsettled_changes:
        detail = f"{'; '.join(character.unsettled_changes)}. This altered: {'; '.join(altered)}."
        record(character, Act.ALTER, by, detail=detail)
    if replayed.complete or all(key in replayed.thrown for key, _ in ledger.rolls):
        character.unsettled_changes = []
    character.steps_done, character.steps = replayed.steps_done, len(replayed.steps)
    character.revision, character.at_step = ledger.revision, replayed.frontier.step.title if replayed.frontier else ""
    if kinship := character.game.kinship:
        character.lineage = next((roll.faces for (key, _), roll in ledger.rolls.items() if key == kinship.roll), [])
    _store(character, replayed.sheet)


def _follow_outcomes(ledger: Ledger, replayed: Replay) -> list[str]:
    altered, moved = [], []
    for key, thrown in replayed.thrown.items():
        roll = ledger.rolls.get((key, str(thrown.throw.dice)))
        if roll and roll.outcome != thrown.outcome:
            altered.append(f"{roll.label} from {roll.outcome} to {thrown.outcome}")
            roll.outcome = thrown.outcome
            moved.append(roll)
    if moved:
        Roll.objects.bulk_update(moved, ["outcome"])
    return altered


def _store(character: Character, sheet: Sheet) -> None:
    renamed = (character.name, character.fate) != (sheet.values["name"], sheet.values["fate"].lower())
    character.fate = sheet.values["fate"].lower()
    character.name, character.derived = sheet.values["name"], stored_sheets.write(sheet)
    character.edition = character.game.edition
    character.save(update_fields=DERIVED)
    if renamed and character.game.kinship:
        # Their sheets name this one.
        for tie in ties_of(character):
            rebuild(character.campaign.characters.get(pk=tie.other(character).pk))
