"""What a GM should know before judging a sheet."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from characters.building.warnings import further_warnings
from characters.core.ledger import Ledger
from characters.core.roster import card
from characters.exchange.claims import Claim
from characters.models import Character, Event, EventKind, Method, Roll, State
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Line

from .claims import effect_of

_FLAGGED = (EventKind.ALTER, EventKind.REROLL, EventKind.REOPEN, EventKind.EXCEPT, EventKind.IMPORT)


class EarlierAttempt(NamedTuple):
    character: Character
    card: list[Line]


class OutsideDice(NamedTuple):
    """Dice that this server did not throw, and how they came."""

    how: str
    rolls: list[Roll]


@dataclass
class Resubmission:
    changes: list[Change]
    since: datetime


@dataclass
class UnderNewRules:
    """What the campaign's current rules would do to a sheet that was handed in under older ones."""

    changes: list[Change] = field(default_factory=list)
    # Why it does not fit them, if it does not.
    problem: str = ""


class Findings:
    def __init__(self, ledger: Ledger, replayed: Replay) -> None:
        self.character = ledger.character
        self.ledger = ledger
        self.replayed = replayed

    @property
    def quiet(self) -> bool:
        """Whether nothing stands out."""
        found = [self.claims, self.earlier_attempts, self.outside_dice, self.flags, self.warnings, self.under_new_rules]
        return not any(found)

    @cached_property
    def earlier_attempts(self) -> list[EarlierAttempt]:
        character = self.character
        if not character.owner:
            return []
        attempts = character.campaign.characters.filter(owner=character.owner, created_at__lt=character.created_at)
        return [EarlierAttempt(attempt, card(attempt, Audience.GM)) for attempt in attempts]

    @cached_property
    def outside_dice(self) -> list[OutsideDice]:
        found = []
        for method in (Method.TYPED, Method.IMPORTED):
            rolls = [roll for roll in self.ledger.rolls.values() if roll.method == method]
            if rolls:
                found.append(OutsideDice(str(method.label), rolls))
        return found

    @cached_property
    def flags(self) -> list[Event]:
        return list(self.character.events.filter(act__in=_FLAGGED).select_related("by"))

    @cached_property
    def warnings(self) -> list[str]:
        character = self.character
        if character.handed_in and character.snapshot:
            own = [warning["message"] for warning in character.snapshot.warnings]
        else:
            own = [warning.message for warning in self.replayed.warnings]
        return own + further_warnings(character)

    @cached_property
    def resubmission(self) -> Resubmission | None:
        """What differs from the sheet that the GM last judged, or else from the last one submitted."""
        snapshot = self.character.snapshot
        if self.character.state != State.SUBMITTED or not snapshot:
            return None
        earlier = self.character.snapshots.exclude(pk=snapshot.pk).order_by("-judged", "-at").first()
        if not earlier:
            return None
        return Resubmission(snapshot.sheet.changes_since(earlier.sheet), since=earlier.at)

    @cached_property
    def under_new_rules(self) -> UnderNewRules | None:
        current = self.character.campaign.current
        if not self.character.handed_in or self.character.revision_id == current.pk:
            return None
        trial = self.ledger.replay(rules=current.rules)
        if not trial.complete:
            return UnderNewRules(problem=trial.problems[0].message)
        changes = trial.sheet.changes_since(self.replayed.sheet)
        if changes or _player_sees(trial) != _player_sees(self.replayed):
            return UnderNewRules(changes)
        return None

    @cached_property
    def claims(self) -> list[Claim]:
        return [self._with_effect(claim) for claim in self.character.claims]

    def _with_effect(self, claim: Claim) -> Claim:
        if "log" not in claim:
            return claim
        return {**claim, "effect": effect_of(claim["log"], self.replayed)}


def _player_sees(replayed: Replay) -> set[str]:
    return set(replayed.sheet.seen_by(Audience.OWNER).line)
