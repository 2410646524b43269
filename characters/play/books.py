"""One log, and the sheet that it would give without some of its entries."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from campaigns.models import Campaign
from characters.core.ledger import Ledger
from characters.core.log import dump_party_facts, party_after
from characters.models import Character, Combatant, Entry, Status
from rulesets.engine import changes
from rulesets.engine.changes import Json
from rulesets.engine.debts import Debt, caused
from rulesets.engine.outlook import UNDER_REVISION, look
from rulesets.engine.play import PartyFacts
from rulesets.engine.resting import Logged, resting_on
from rulesets.engine.sheet import Sheet

from . import foes
from .entries import party_sheet

# How many later entries are tried, newest first, to bring one line back within its bounds.
MOST_TRIED = 30
STANDING = (Status.DONE, Status.WAITING)
_READ_FIELDS = ("action", "status", "text", "changes", "lines")


@dataclass(frozen=True)
class Seen:
    sheet: Sheet
    debts: list[Debt]


class Book:
    """The log of one character, of one foe, or else of the party. A long one is slow, so it keeps its answers."""

    def __init__(self, campaign: Campaign, character: Character | None, foe: Combatant | None = None) -> None:
        self.campaign = campaign
        self.character = character
        self.foe = foe
        entries = campaign.entries.filter(character=character, foe=foe, status__in=STANDING)
        self.entries = list(entries.exclude(changes=Entry.NO_CHANGES).only("campaign", *_READ_FIELDS))
        self.log = [self._logged(entry) for entry in self.entries]
        self.outlook = Ledger(character).look() if character else None
        self._seen_without: dict[frozenset[Any], Seen] = {}
        self._resting_on: dict[frozenset[Any], list[Any]] = {}

    def _logged(self, entry: Entry) -> Logged:
        meant = self.campaign.game.play.as_meant(entry.text, json.loads(entry.changes))
        return Logged(entry.action, meant, done=entry.status == Status.DONE)

    @property
    def start(self) -> Json:
        if self.foe:
            return foes.unharmed(self.campaign)
        if not self.outlook:
            return dump_party_facts(PartyFacts())
        made = self.outlook.made
        start: Json = made.facts if made else self.campaign.game.dump_facts(self.outlook.facts)
        return start

    @property
    def now(self) -> Seen:
        return self.without(())

    def resting_on(self, removed: Collection[Any]) -> list[Any]:
        actions = frozenset(removed)
        if actions not in self._resting_on:
            self._resting_on[actions] = resting_on(self.start, self.log, actions)
        return self._resting_on[actions]

    def without(self, removed: Collection[Any]) -> Seen:
        actions = frozenset(removed)
        if actions not in self._seen_without:
            self._seen_without[actions] = self._replayed_without(actions)
        return self._seen_without[actions]

    def _replayed_without(self, removed: Collection[Any]) -> Seen:
        standing = [entry for entry in self.log if entry.done and entry.action not in removed]
        log = [change for entry in standing for change in entry.changes]
        if self.outlook:
            outlook = look(replace(self.outlook.record, log=log))
            return Seen(outlook.sheet, [debt for debt in outlook.debts if debt.key != UNDER_REVISION])
        if self.foe:
            sheet = foes.standing_of(self.campaign, self.foe, changes.applied(self.start, log)).sheet
            return Seen(sheet, foes.debts_of(self.campaign, sheet))
        sheet = party_sheet(self.campaign, party_after(PartyFacts(), log))
        return Seen(sheet, self.campaign.game.play.out_of_bounds(sheet.line))

    def new_debts(self, removed: Collection[Any]) -> list[Debt]:
        return caused(self.now.debts, self.without(removed).debts)

    def latest_spender(self, removed: set[Any], since: int) -> Any:
        """The newest later action whose undoing would make a new debt smaller, if there is one."""
        debts = self.new_debts(removed)
        if not debts:
            return None
        debt = debts[0]
        later = [entry for entry in reversed(self.entries) if entry.pk > since and entry.action not in removed]
        line_is_known = debt.key in self.now.sheet.line
        suspects = [entry for entry in later if debt.key in entry.lines or not (entry.lines and line_is_known)]
        for entry in suspects[:MOST_TRIED]:
            left = [other.size for other in self.new_debts(removed | {entry.action}) if other.key == debt.key]
            if sum(left) < debt.size:
                return entry.action
        return None
