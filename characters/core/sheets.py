"""Keeping a character's stored sheet equal to what its inputs give. All but `fresh` need the campaign's lock held."""

from dataclasses import asdict

from django.urls import reverse

from accounts.models import User
from characters.models import Character, Checkpoint, EventKind, Holder, Roll
from common.refusals import Refused
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import open_actions
from rulesets.engine.copying import COPIED
from rulesets.engine.debts import Debt, caused
from rulesets.engine.outlooks.comparing import changes_between, compare
from rulesets.engine.outlooks.outlook import UNDER_REVISION, Outlook, look
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Sheet

from . import links
from .history import record
from .holders import companion_holders, follow, with_effect
from .journal import follow_character
from .ledger import Ledger
from .locking import writing_character

_DERIVED_FIELDS = ("derived", "name", "fate", "edition", "revision", "steps", "steps_done", "at_step", "lineage")
_OUTLOOK_FIELDS = ("ever_complete", "copied_in", "owes", "urgent", "petitions")
# A write sets these, and leaves them to be saved with the sheet.
_WRITTEN_FIELDS = ("state", "snapshot", "claims", "drawn", "unsettled_changes", "touched_at")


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
    before = character.sheet_for(Audience.OWNER)
    rebuild(character)
    # A line that is only new to this release is no correction.
    changes = character.sheet_for(Audience.OWNER).changes_since(before, common_only=True)
    if changes and character.handed_in:
        record(character, EventKind.CORRECT, None, news=True, detail=in_words(changes))


def _tell_of_new_rules(ledger: Ledger, after: Outlook) -> None:
    """Tell a draft's player what the campaign's current rules do to it."""
    draft = ledger.character
    effect = compare(look(ledger.record.under(draft.revision.rules)), after, Audience.OWNER)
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
    outlook = ledger.look(replayed)
    if character.revision_id != ledger.revision.pk:
        _tell_of_new_rules(ledger, outlook)
    character.revision = ledger.revision
    links.follow_rolls(character, ledger.inputs)
    note_petitions(character, replayed)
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
    """Save an outlook that was made from the character's inputs and its whole log."""
    character.drawn = {key: asdict(draw) for key, draw in outlook.record.inputs.drawn.items()}
    if outlook.start:
        _store_holder(character, outlook)
    store_sheet(character, outlook)


def store_sheet(character: Character, outlook: Outlook) -> None:
    sheet = outlook.sheet
    # The steps may not yet have reached the name that an heir has in the family tree.
    name = sheet.values["name"] or (character.page.title if character.heir else "")
    fate = sheet.values["fate"].lower()
    renamed = name != character.name or fate != character.fate
    character.name = name
    character.fate = fate
    character.copied_in = COPIED in sheet.line
    character.derived = sheet.to_text()
    character.edition = character.campaign.edition
    character.owes = [asdict(debt) for debt in outlook.debts]
    character.ever_complete |= bool(outlook.start)
    urgent = open_actions(outlook, only_urgent=True) if outlook.start else []
    character.urgent = [{"key": action.key, "title": action.title} for action in urgent]
    character.save(update_fields=[*_DERIVED_FIELDS, *_OUTLOOK_FIELDS, *_WRITTEN_FIELDS])
    if renamed:
        links.follow_rename(character)
        follow_character(character)
    owner = Holder(id=character.pk, campaign=character.campaign)
    if companions := companion_holders(owner, outlook.facts) if outlook.start else []:
        Holder.objects.bulk_create(companions, update_conflicts=True, unique_fields=["id"], update_fields=["name"])


def _store_holder(character: Character, outlook: Outlook) -> None:
    assert outlook.start
    holder = Holder(id=character.pk, campaign=character.campaign, kind=Kind.CHARACTER, character=character)
    holder.facts = outlook.played.to_text()
    if outlook.complete and not character.handed_in:
        holder.start = outlook.start.facts.to_text()
        holder.start_under_id = character.revision_id
    fields = ["facts"] if outlook.under_revision else ["facts", "start", "start_under"]
    Holder.objects.bulk_create([holder], update_conflicts=True, unique_fields=["id"], update_fields=fields)
    # The log may now start from other facts.
    if character.handed_in and outlook.record.log:
        follow(character.pk, outlook.start.facts.copy(), with_effect(character.entries).only("campaign", "changes"))
    elif character.snapshot_id:
        Checkpoint.objects.filter(holder=character.pk).delete()
