"""Keeping a character's stored sheet equal to what its inputs give. All but `fresh` need the campaign's lock held."""

import json
from dataclasses import asdict

from django.urls import reverse

from accounts.models import User
from characters.models import Character, EventKind, Roll, StoredFacts
from kinroll.web.refusals import Refused
from rulesets.engine.common_actions import urgent_actions
from rulesets.engine.comparing import changes_between, compare
from rulesets.engine.debts import Debt, caused
from rulesets.engine.outlook import UNDER_REVISION, Outlook, look
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Sheet

from . import links
from .history import record
from .ledger import Ledger
from .locking import writing_character

_DERIVED_FIELDS = ("derived", "name", "fate", "edition", "revision", "steps", "steps_done", "at_step", "lineage")
_OUTLOOK_FIELDS = ("ever_complete", "owes", "urgent", "petitions")
# A write sets these, and leaves them to be saved with the sheet.
_WRITTEN_FIELDS = ("state", "snapshot", "claims", "unsettled_changes", "touched_at")


def fresh(character: Character) -> Character:
    """The character, derived again first if its rules or its game's formulas have changed."""
    if not character.stale:
        return character
    with writing_character(character, even_archived=True) as character:
        # Another request may have done it while this one waited for the lock.
        if character.stale:
            _bring_up_to_date(character)
    return character


def _bring_up_to_date(character: Character) -> None:
    formulas_corrected = character.edition != character.campaign.edition
    if character.editable and not formulas_corrected:
        _follow_new_rules(character)
        return
    before = character.sheet_for(Audience.OWNER)
    rebuild(character)
    # A line that is only new to this release is no correction.
    changes = character.sheet_for(Audience.OWNER).changes_since(before, common_only=True)
    if changes and character.handed_in:
        record(character, EventKind.CORRECT, None, news=True, detail=in_words(changes))


def _follow_new_rules(draft: Character) -> None:
    """Put a draft under the campaign's current rules, and tell its player what that does."""
    ledger = Ledger(draft)
    before = look(ledger.record.under(draft.revision.rules))
    effect = compare(before, settle(ledger, ledger.replay()), Audience.OWNER)
    if not effect:
        return
    has_a_player = bool(draft.owner_id)
    record(
        draft,
        EventKind.RULES,
        draft.campaign.current.author,
        news=has_a_player,
        prompts=has_a_player and bool(effect.faults),
        detail=str(effect),
        link=reverse("build", args=[draft.pk]),
    )


def changes_for_player(character: Character, before: Sheet) -> list[Change]:
    """How the sheet that the character's player sees has changed since `before`."""
    return changes_between(before, character.sheet_for(Audience.OWNER), Audience.OWNER)


def in_words(changes: list[Change]) -> str:
    return "; ".join(str(change) for change in changes)


def rebuild(character: Character) -> Outlook:
    """Derive the character's sheet from what is stored, and save it."""
    ledger = Ledger(character)
    if not character.handed_in:
        return settle(ledger, ledger.replay())
    outlook = ledger.look()
    store(character, outlook)
    return outlook


def refuse_new_debts(before: list[Debt], character: Character) -> None:
    """Refuse a write that has left the character owing more. A step to redo is its player's to see to."""
    for debt in caused(before, character.debts):
        if debt.key != UNDER_REVISION:
            raise Refused(
                f"{character}: {debt.words} First undo the entries that depend on this, or make it good in play."
            )


def settle(ledger: Ledger, replayed: Replay, by: User | None = None) -> Outlook:
    """Save a draft's sheet and progress. If `by` changed what dice already seen come to, that is put on record."""
    character = ledger.character
    altered = _update_outcomes(ledger, replayed)
    if altered and by and character.unsettled_changes:
        detail = f"{'; '.join(character.unsettled_changes)}. This altered: {'; '.join(altered)}."
        record(character, EventKind.ALTER, by, detail=detail)
    every_roll_reached = all(roll.key in replayed.thrown for roll in ledger.rolls.values())
    if replayed.complete or every_roll_reached:
        character.unsettled_changes = []
    character.steps = len(replayed.steps)
    character.steps_done = replayed.steps_done
    character.at_step = replayed.frontier.step.title if replayed.frontier else ""
    character.revision = ledger.revision
    links.follow_rolls(character, ledger.rolls.values())
    note_petitions(character, replayed)
    outlook = ledger.look(replayed)
    store(character, outlook)
    return outlook


def note_petitions(character: Character, replayed: Replay) -> None:
    """Note which of its player's requests have no ruling. The caller saves it."""
    grants = replayed.inputs.grants
    character.petitions = [petition.label for petition in replayed.petitions if petition.ruling(grants) is None]


def _update_outcomes(ledger: Ledger, replayed: Replay) -> list[str]:
    """Store what each roll now comes to, and describe those that have changed."""
    descriptions = []
    altered_rolls = []
    for thrown in replayed.thrown.values():
        roll = ledger.roll_for(thrown.throw)
        if roll and roll.outcome != thrown.outcome:
            descriptions.append(f"{roll.label} from {roll.outcome} to {thrown.outcome}")
            roll.outcome = thrown.outcome
            altered_rolls.append(roll)
    Roll.objects.bulk_update(altered_rolls, ["outcome"])
    return descriptions


def store(character: Character, outlook: Outlook) -> None:
    """Save an outlook as the character's sheet, facts and debts."""
    sheet = outlook.sheet
    name = sheet.values["name"]
    fate = sheet.values["fate"].lower()
    renamed = name != character.name or fate != character.fate
    character.name = name
    character.fate = fate
    character.derived = sheet.to_text()
    character.edition = character.campaign.edition
    character.owes = [asdict(debt) for debt in outlook.debts]
    character.urgent = []
    if outlook.made:
        character.ever_complete = True
        character.urgent = [{"key": action.key, "title": action.title} for action in urgent_actions(outlook)]
        _store_facts(character, outlook)
    character.save(update_fields=[*_DERIVED_FIELDS, *_OUTLOOK_FIELDS, *_WRITTEN_FIELDS])
    if renamed:
        links.follow_rename(character)


def _store_facts(character: Character, outlook: Outlook) -> None:
    assert outlook.made
    stored = StoredFacts(character=character, played=json.dumps(outlook.played))
    if outlook.complete and not character.handed_in:
        stored.made = json.dumps(outlook.made.facts)
        stored.made_under_id = character.revision_id
    fields = ["played"] if outlook.under_revision else ["played", "made", "made_under"]
    StoredFacts.objects.bulk_create([stored], update_conflicts=True, unique_fields=["character"], update_fields=fields)
