"""A combatant's conditions. One of so many rounds ends when the order is next at the turn in which it was set."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.models import Combatant, Encounter

LONGEST = 60
MOST_ROUNDS = 999
MOST_AT_ONCE = 10


@dataclass(frozen=True)
class Condition:
    id: str
    text: str
    # None if it lasts until it is taken off.
    rounds_left: int | None


def stored_condition(encounter: Encounter, condition_id: UUID, text: str, rounds: int | None) -> dict[str, Any]:
    until = [encounter.round + rounds, encounter.turn] if rounds else None
    return {"id": str(condition_id), "text": text, "until": until}


def conditions_of(encounter: Encounter, combatant: Combatant) -> list[Condition]:
    """Those that still hold. They follow from the turn, so one comes back if the GM steps back."""
    conditions = [
        Condition(stored["id"], stored["text"], _rounds_left(encounter, stored["until"]))
        for stored in combatant.conditions
    ]
    return [condition for condition in conditions if condition.rounds_left is None or condition.rounds_left > 0]


def _rounds_left(encounter: Encounter, until: list[int] | None) -> int | None:
    if not until:
        return None
    last_round, place = until
    whole_rounds = last_round - encounter.round
    return whole_rounds + 1 if encounter.turn < place else whole_rounds
