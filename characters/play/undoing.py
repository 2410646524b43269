"""What undoing an action would do: the later entries that go with it, and every sheet that it touches."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from campaigns.models import Campaign, Member
from characters.core.access import Visit
from characters.core.holders import with_effect
from characters.models import Entry, Holder, Status
from rulesets.engine.actions.common import TRACK
from rulesets.engine.log.operations import Operation
from rulesets.engine.log.rewinding import Logged, Rewound, rewind
from rulesets.engine.outlooks.comparing import changes_in_play
from rulesets.engine.outlooks.outlook import UNDER_REVISION, Outlook, look
from rulesets.engine.sheet import Audience, Change
from rulesets.forms.posted import digest

from .holders import facts_before, loaded, outlook_of
from .log import may_undo, readable, rolled_since
from .replacements import has_room_to_return, is_replaced

ASK_THE_GM = "Only the GM can undo that now."
STANDING = (Status.DONE, Status.WAITING)


@dataclass(frozen=True)
class Undo:
    # All that would be undone. It is empty if the action no longer stands.
    entries: list[Entry]
    # As far as the member may read them: the action's own entries, and the later ones that rest on it.
    named: list[Entry]
    going_along: list[Entry]
    # Each holder that the member may know of, with what they would see change.
    touched: list[tuple[Holder, list[Change]]]
    # The new operations of the later entries that stay but change, by each one's id.
    trimmed: dict[int, list[Operation]]
    # Why it cannot be undone, if it cannot.
    obstacle: str

    @property
    def takes_others_along(self) -> bool:
        return len({entry.action for entry in self.entries}) > 1

    def is_a_slip_of(self, member: Member) -> bool:
        """Whether it is their own doing, with nothing to show first: it changes one sheet, and takes no more."""
        is_own = self.entries[0].by_id == member.user_id
        return is_own and not self.obstacle and not self.takes_others_along and len(self.touched) <= 1

    @property
    def digest(self) -> str:
        """A fingerprint of what the member is shown, so that they undo just that."""
        actions = sorted({str(entry.action) for entry in self.entries})
        return digest([actions, [str(change) for _, changes in self.touched for change in changes]])


def plan_undo(member: Member, action: UUID) -> Undo:
    """It stores nothing."""
    campaign = member.campaign
    named = list(readable(member).filter(action=action).reverse())
    entries = _standing(campaign, [action])
    if not (entries and may_undo(member, entries[0])):
        return Undo(entries, named, [], [], {}, "Only the GM can undo that.")
    logs: dict[Holder, tuple[Outlook, Any, list[Logged]]] = {}
    while True:
        actions = {entry.action for entry in entries}
        new = {entry.holder_id for entry in entries if entry.changes_facts} - {holder.pk for holder in logs}
        for holder in loaded(campaign, campaign.holders.filter(pk__in=new).order_by("kind", "pk")):
            logs[holder] = _log_since(holder, entries[0].pk)
        rewound = {holder: rewind(*log, actions) for holder, log in logs.items()}
        going = {later for each in rewound.values() for later in each.going}
        if not going:
            break
        entries = _standing(campaign, actions | going)
    now = {holder: outlook for holder, (outlook, _, _) in logs.items()}
    obstacles = [_obstacle_in(member, holder, now[holder], each) for holder, each in rewound.items()]
    return Undo(
        entries,
        named,
        going_along=list(readable(member).filter(action__in=actions - {action}, status__in=STANDING)),
        touched=_touched(member, now, {holder: _after(holder, each, actions) for holder, each in rewound.items()}),
        trimmed={pk: operations for each in rewound.values() for pk, operations in each.trimmed.items()},
        obstacle=next(filter(None, [_obstacle_to_a_player(member, entries), *obstacles]), ""),
    )


def _standing(campaign: Campaign, actions: Collection[Any]) -> list[Entry]:
    return list(campaign.entries.filter(action__in=actions, status__in=STANDING).select_related("holder__character"))


def _log_since(holder: Holder, entry_id: int) -> tuple[Outlook, Any, list[Logged]]:
    """How it stands now, its facts shortly before the entry, and its log from there on."""
    facts, last = facts_before(holder, entry_id)
    entries = holder.entries.filter(pk__gt=last, status__in=STANDING).exclude(changes=Entry.NO_CHANGES)
    log = []
    for entry in entries.only("holder", "action", "key", "status", "changes", "lines"):
        only_tracks = entry.key == TRACK or (not entry.key and len(entry.operations) == 1)
        done = entry.status == Status.DONE
        log.append(Logged(entry.pk, entry.action, entry.operations, entry.lines, done, only_tracks))
    return outlook_of(holder), facts, log


def _after(holder: Holder, rewound: Rewound, undone: Collection[Any]) -> Outlook:
    """A draft's steps can spend what its log leaves them, so they are run again."""
    record = rewound.after.record
    if record.handed_in:
        return rewound.after
    entries = with_effect(holder.entries.exclude(action__in=undone))
    log = [each for entry in entries for each in rewound.trimmed.get(entry.pk, entry.operations)]
    return look(replace(record, log=log))


def _touched(
    member: Member, now: dict[Holder, Outlook], then: dict[Holder, Outlook]
) -> list[tuple[Holder, list[Change]]]:
    touched = []
    for holder, before in now.items():
        after = then[holder]
        character = holder.character
        if character and (member.is_gm or not character.hidden):
            touched.append((holder, changes_in_play(before, after, Visit(member, character).audience)))
        elif not character:
            touched.append((holder, changes_in_play(before, after, Audience.GM if member.is_gm else Audience.PARTY)))
    return touched


def _obstacle_to_a_player(member: Member, entries: list[Entry]) -> str:
    first = entries[0]
    if member.is_gm:
        return ""
    if first.status == Status.DONE and rolled_since(member, first.pk).get(first.holder_id):
        return "Dice have been rolled since that entry, so only the GM can undo it now."
    return "" if all(may_undo(member, entry) for entry in entries if entry.part == 0) else ASK_THE_GM


def _obstacle_in(member: Member, holder: Holder, now: Outlook, rewound: Rewound) -> str:
    character = holder.character
    for debt in rewound.new_debts:
        if debt.key != UNDER_REVISION:
            may_know = debt.audience <= Visit(member, character).audience if character else not holder.is_foe
            return f"{holder}: {debt.words}" if may_know or member.is_gm else ASK_THE_GM
    if not (character and character.fate and not rewound.after.facts.fate):
        return ""
    if not member.is_gm and is_replaced(character):
        return "You have begun a replacement, and seen its dice. Ask the GM, through Return to play."
    if not has_room_to_return(character):
        return f"{character.player} has begun a replacement, and has no attempt left. Allow one more attempt first."
    return ""
