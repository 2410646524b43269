"""What undoing an action would do: the later entries that go with it, and every sheet that it touches."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Member
from characters.core.access import Visit
from characters.models import Character, Combatant, Entry, Status
from rulesets.engine.comparing import changes_between
from rulesets.engine.debts import caused
from rulesets.engine.sheet import Audience, Change, Sheet
from rulesets.forms.posted import digest

from .books import MOST_TRIED, STANDING, Book, Seen
from .log import may_undo, readable, rolled_since
from .replacements import has_room_to_return, is_replaced

ASK_THE_GM = "Only the GM can undo that now."


@dataclass(frozen=True)
class Touched:
    # None for a foe or the party.
    character: Character | None
    changes: list[Change]
    foe: Combatant | None = None


class Undoing:
    """One member's undoing of one action. It stores nothing."""

    def __init__(self, member: Member, action: UUID) -> None:
        self.member = member
        self.campaign = member.campaign
        self.action = action
        self.entries = list(self._entries_of([action]))
        self._books: dict[UUID | None, Book] = {}

    def _entries_of(self, actions: Collection[Any]) -> QuerySet[Entry]:
        return self.campaign.entries.filter(action__in=actions, status__in=STANDING).select_related("character")

    @property
    def allowed(self) -> bool:
        return bool(self.entries) and may_undo(self.member, self.entries[0])

    @cached_property
    def _actions(self) -> set[Any]:
        """The action, and all that rest on it."""
        actions = {self.action}
        while resting := self._next_resting(actions):
            actions.update(resting)
        return actions

    def _next_resting(self, actions: set[Any]) -> list[Any]:
        self._open_books(actions)
        for book in self._books.values():
            if resting := book.resting_on(actions):
                return resting
        if len(actions) > MOST_TRIED:
            return []
        for book in self._books.values():
            if spender := book.latest_spender(actions, since=self.entries[0].pk):
                return [spender]
        return []

    def _open_books(self, actions: set[Any]) -> None:
        for entry in self._entries_of(actions).exclude(changes=Entry.NO_CHANGES):
            whose = entry.character_id or entry.foe_id
            if whose not in self._books:
                character = self.campaign.characters.get(pk=entry.character_id) if entry.character_id else None
                self._books[whose] = Book(self.campaign, character, entry.foe)

    @cached_property
    def all_entries(self) -> list[Entry]:
        return list(self._entries_of(self._actions))

    @cached_property
    def takes_others_along(self) -> bool:
        return len(self._actions) > 1

    @property
    def is_a_slip(self) -> bool:
        """Whether it is the member's own doing, with nothing to show first: it changes one sheet, and takes no more."""
        is_own = self.entries[0].by_id == self.member.user_id
        return is_own and not self.obstacle and not self.takes_others_along and len(self.touched) <= 1

    @cached_property
    def named(self) -> list[Entry]:
        """The action's own entries, as far as the member may read them."""
        return list(readable(self.member).filter(action=self.action).reverse())

    @cached_property
    def going_along(self) -> list[Entry]:
        """The later entries that rest on it, as far as the member may read them."""
        return list(readable(self.member).filter(action__in=self._actions - {self.action}, status__in=STANDING))

    @cached_property
    def _after(self) -> dict[Book, Seen]:
        actions = self._actions
        return {book: book.without(actions) for book in self._books.values()}

    @cached_property
    def touched(self) -> list[Touched]:
        touched = []
        for book, after in self._after.items():
            if book.foe:
                changes = after.sheet.changes_since(book.now.sheet) if self.member.is_gm else []
                touched.append(Touched(None, changes, book.foe))
            elif book.character is None:
                changes = _changes_to_all_lines(book.now.sheet, after.sheet)
                touched.append(Touched(None, changes))
            elif self.member.is_gm or not book.character.hidden:
                viewer = Visit(self.member, book.character).audience
                touched.append(Touched(book.character, changes_between(book.now.sheet, after.sheet, viewer)))
        return touched

    @cached_property
    def obstacle(self) -> str:
        """Why it cannot be undone, or "" if it can."""
        if not self.allowed:
            return "Only the GM can undo that."
        if not self.member.is_gm and (obstacle := self._obstacle_to_a_player()):
            return obstacle
        for book, after in self._after.items():
            if obstacle := self._obstacle_in(book, after):
                return obstacle
        return ""

    def _obstacle_to_a_player(self) -> str:
        first = self.entries[0]
        if first.status == Status.DONE and rolled_since(self.member, first.pk).get(first.character_id):
            return "Dice have been rolled since that entry, so only the GM can undo it now."
        leading_entries = [entry for entry in self.all_entries if entry.part == 0]
        if not all(may_undo(self.member, entry) for entry in leading_entries):
            return ASK_THE_GM
        return ""

    def _obstacle_in(self, book: Book, after: Seen) -> str:
        character = book.character
        for debt in caused(book.now.debts, after.debts):
            if book.foe and not self.member.is_gm:
                return ASK_THE_GM
            viewer = Visit(self.member, character).audience if character else Audience.GM
            return f"{character or book.foe or 'The party'}: {debt.words}" if debt.audience <= viewer else ASK_THE_GM
        comes_back = character and character.fate and not after.sheet.values["fate"]
        if not (character and comes_back):
            return ""
        if not self.member.is_gm and is_replaced(character):
            return "You have begun a replacement, and seen its dice. Ask the GM, through Return to play."
        if not has_room_to_return(character):
            return f"{character.player} has begun a replacement, and has no attempt left. Allow one more attempt first."
        return ""

    @cached_property
    def digest(self) -> str:
        """A fingerprint of what the member is shown, so that they undo just that."""
        actions = sorted(str(action) for action in self._actions)
        changes = [str(change) for touched in self.touched for change in touched.changes]
        return digest([actions, changes])


def _changes_to_all_lines(before: Sheet, after: Sheet) -> list[Change]:
    """The party's lines belong to no part of a sheet, but all are shown."""
    changes = [Change(line.label, before.line[line.key].words, line.words) for line in after.lines]
    return [change for change in changes if change.before != change.after]
