"""Keeping a character's stored sheet equal to what its inputs give. All but `fresh` need the campaign's lock held."""

from accounts.models import User
from characters.models import Character, EventKind, Roll
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Sheet

from . import links
from .facts import facts_of
from .history import record
from .ledger import Ledger
from .locking import writing_character

_DERIVED_FIELDS = ("derived", "name", "fate", "edition", "revision", "steps", "steps_done", "at_step", "lineage")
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
    formulas_corrected = character.edition != character.game.edition
    before = character.sheet_for(Audience.OWNER)
    rebuild(character)
    changes = changes_for_player(character, before)
    if formulas_corrected and changes and character.handed_in:
        record(character, EventKind.CORRECT, None, news=True, detail=in_words(changes))


def changes_for_player(character: Character, before: Sheet) -> list[Change]:
    """How the sheet that the character's player sees has changed since `before`."""
    return character.sheet_for(Audience.OWNER).changes_since(before)


def in_words(changes: list[Change]) -> str:
    return "; ".join(str(change) for change in changes)


def rebuild(character: Character) -> None:
    """Derive the character's sheet from what is stored, and save it."""
    ledger = Ledger(character)
    if character.handed_in:
        sheet = character.game.sheet(facts_of(ledger), ledger.rules, ledger.grants)
        _save(character, sheet)
    else:
        settle(ledger, ledger.replay())


def settle(ledger: Ledger, replayed: Replay, by: User | None = None) -> None:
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
    _save(character, replayed.sheet)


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


def _save(character: Character, sheet: Sheet) -> None:
    name = sheet.values["name"]
    fate = sheet.values["fate"].lower()
    renamed = name != character.name or fate != character.fate
    character.name = name
    character.fate = fate
    character.derived = sheet.to_text()
    character.edition = character.game.edition
    character.save(update_fields=[*_DERIVED_FIELDS, *_WRITTEN_FIELDS])
    if renamed:
        links.follow_rename(character)
