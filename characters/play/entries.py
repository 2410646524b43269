"""What an action leaves in the log: for each holder, an open entry, and a second for whatever is the GMs' alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from characters.models import Entry, Holder
from rulesets.engine.actions.actors import Kind
from rulesets.engine.ask import Asked, Thrown
from rulesets.engine.figures import Origin
from rulesets.engine.log.operations import Operation, to_text
from rulesets.engine.outlooks.comparing import changes_between
from rulesets.engine.outlooks.outlook import DEBTS_PART, Outlook
from rulesets.engine.play import Action, Actor, Scene
from rulesets.engine.sheet import Audience, Line, Sheet

# A holder, its actor, what was done to it, and what that leaves it with.
Involved = tuple[Holder, Actor[Any], list[Operation], Outlook]


def operations_of(actor: Actor[Any], scene: Scene[Any], reason: str | None) -> list[Operation]:
    """What the action did to the actor. A player reads the terms of their figures, so no secret word stays in one."""
    recorded = actor.operations()
    if scene.secret:
        return [each if _is_secret(each, actor) else _relabelled(each, "The GM") for each in recorded]
    if actor.alias:
        # A hidden NPC may be handed to a player, who does not get its log.
        gave_it = [each.inner.amount and any(term["label"] == reason for term in each.inner.value) for each in recorded]
        return [_relabelled(each, "In play") if hide else each for each, hide in zip(recorded, gave_it, strict=True)]
    return recorded


def _relabelled(operation: Operation, label: str) -> Operation:
    inner = operation.inner
    if inner.do != "add":
        return operation
    term = {"label": label, "amount": inner.amount, "origin": Origin.PLAY.value}
    return replace(inner, value=[term]).done_for(operation.companion)


def _is_secret(operation: Operation, actor: Actor[Any]) -> bool:
    return actor.foe or actor.before.game.play.is_secret(operation, actor.sheet)


def entries_for(involved: Sequence[Involved], scene: Scene[Any], action: Action[Any], by_hand: bool) -> list[Entry]:
    entries = [entry for each in involved for entry in _entries_of(each, scene, action)]
    entries = [entry for entry in entries if entry.text or entry.changes_facts]
    if not entries:
        return []
    for part, entry in enumerate(entries):
        entry.part = part
        entry.key = action.key
        entry.while_hidden = bool(entry.character and entry.character.hidden)
    first = entries[0]
    first.answers = {item.question.key: item.answer for item in scene.ask.items if isinstance(item, Asked)}
    first.total = scene.total
    first.outcome = scene.outcome
    first.then = {label: str(tap) for label, tap in scene.then.items()}
    _attach_rolls(scene, entries, by_hand)
    return entries


def _entries_of(involved: Involved, scene: Scene[Any], action: Action[Any]) -> Iterator[Entry]:
    """The one that has the action's own words comes first."""
    holder, actor, operations, after = involved
    changed = _changed_lines(actor.sheet, after.sheet) if after is not actor.before and not after.stored_sheet else []
    secret = [operation for operation in operations if _is_secret(operation, actor)]
    shown = [operation for operation in operations if operation not in secret]
    open_entry = Entry(holder=holder, text=actor.told, changes=to_text(shown), lines=[line.key for line in changed])
    gms_entry = Entry(holder=holder, text=actor.told_to_gms, changes=to_text(secret), lines=open_entry.lines)
    gms_entry.audience = Audience.GM
    otherwise = Audience.OWNER if action.gm_only and actor.kind is Kind.CHARACTER else Audience.PARTY
    # It is as secret as the most secret line that it shows a change in.
    readers = [_readers_of(line) for line in changed if line.part != DEBTS_PART and line.audience is not Audience.GM]
    open_entry.audience = max(readers, default=otherwise)
    # Words that were not written with a secret in mind may give it away.
    if scene.secret or actor.foe or (secret and not actor.told_to_gms):
        gms_entry.text = " ".join(filter(None, [actor.told, actor.told_to_gms]))
        changes = changes_between(actor.sheet, after.sheet, Audience.OWNER) if shown else []
        open_entry.text = " ".join(f"{change}." for change in changes)
        open_entry.audience = max(open_entry.audience, otherwise)
        yield from (gms_entry, open_entry)
    else:
        yield from (open_entry, gms_entry)


def _readers_of(line: Line) -> Audience:
    """The party sees a line that has a cover, but not its true value."""
    return max(line.audience, Audience.OWNER) if line.cover else line.audience


def _changed_lines(was: Sheet, now: Sheet) -> list[Line]:
    lines = was.line | now.line
    return [line for key, line in lines.items() if was.line.get(key) != now.line.get(key)]


def _attach_rolls(scene: Scene[Any], entries: list[Entry], by_hand: bool) -> None:
    """The first entry keeps the dice, except that secret ones go in their holder's entry for the GMs."""
    for_gms = {str(entry.holder_id): entry for entry in entries if entry.audience == Audience.GM}
    for item in scene.ask.items:
        if isinstance(item, Thrown) and item.faces:
            throw = item.throw
            entry = for_gms.get(throw.secret_of) if throw.secret_of else entries[0]
            how = "typed in" if by_hand and not throw.by_server else ""
            if entry:
                entry.rolls.append({"label": throw.label, "dice": str(throw.dice), "faces": item.faces, "how": how})
