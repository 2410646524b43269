"""What a GM should know before judging a sheet."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from campaigns.models import FeedItem
from characters.building.warnings import further_warnings
from characters.core.ledger import Ledger
from characters.core.roster import card
from characters.core.snapshots import as_it_was
from characters.exchange.claims import Claim
from characters.models import Character, EventKind, Method, Roll, State
from rulesets.engine.facts import DIFFERS
from rulesets.engine.figures import Figure, Term
from rulesets.engine.outlooks.comparing import changes_between
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Line

from .claims import claimed_log, effect_of
from .moving import Moving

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

    @property
    def differing(self) -> list[tuple[Line, Term]]:
        """The figures of a copied character that are not as the rules work them out."""
        lines, scores = self.replayed.sheet.line, self.replayed.facts.scores
        return [(line, term) for key, line in lines.items() for term in scores.get(DIFFERS + key, Figure()).terms]

    @cached_property
    def outside_dice(self) -> list[OutsideDice]:
        found = []
        for method in (Method.TYPED, Method.IMPORTED):
            rolls = [roll for roll in self.ledger.rolls.values() if roll.method == method]
            if rolls:
                found.append(OutsideDice(str(method.label), rolls))
        return found

    @cached_property
    def flags(self) -> list[FeedItem]:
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
        before = look(as_it_was(earlier, self.ledger.record)).sheet
        changes = changes_between(before, self.ledger.look().sheet, Audience.GM)
        # A tie or a ruling makes a new snapshot too, which is worth a word only if it differs.
        submitted_again = self.character.events.filter(act=EventKind.SUBMIT, at__gt=snapshot.at).exists()
        return Resubmission(changes, since=earlier.at) if changes or submitted_again else None

    @cached_property
    def under_new_rules(self) -> Moving | None:
        """What the campaign's current rules would do to a sheet that was handed in under older ones."""
        character = self.character
        if not character.handed_in or character.revision_id == character.campaign.revision_id:
            return None
        moving = Moving.of(self.ledger)
        return moving if moving.effect else None

    @cached_property
    def claims(self) -> list[Claim]:
        return [self._with_effect(claim) for claim in self.character.claims]

    def _with_effect(self, claim: Claim) -> Claim:
        if "log" not in claim:
            return claim
        return {**claim, "effect": effect_of(claimed_log(self.character), self.ledger)}
