"""A combatant's conditions. One of so many rounds ends when the order is next at the turn in which it was set."""

from typing import Any, NamedTuple
from uuid import UUID

from characters.models import Encounter
from characters.play.turns import Fighter
from rulesets.engine.facts import Condition
from rulesets.engine.play import Action, Scene
from rulesets.engine.words import counted

LONGEST = 60
MOST_ROUNDS = 999
MOST_AT_ONCE = 10


class Holding(NamedTuple):
    id: str
    text: str
    # None if it lasts until it is taken off.
    rounds_left: int | None


def conditions_of(encounter: Encounter, fighter: Fighter) -> list[Holding]:
    """Those that still hold. They follow from the turn, so one comes back if the GM steps back."""
    conditions = [Holding(each.id, each.text, _rounds_left(encounter, each.until)) for each in fighter.conditions]
    return [condition for condition in conditions if condition.rounds_left is None or condition.rounds_left > 0]


def _rounds_left(encounter: Encounter, until: tuple[int, int] | None) -> int | None:
    if not until:
        return None
    last_round, place = until
    whole_rounds = last_round - encounter.round
    return whole_rounds + 1 if encounter.turn < place else whole_rounds


def setting(encounter: Encounter, condition_id: UUID, text: str, rounds: int | None) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        until = (encounter.round + rounds, encounter.turn) if rounds else None
        scene.facts.put("conditions", Condition(str(condition_id), text, str(encounter.pk), until))
        _tell(scene, encounter, f"{text}, for {counted(rounds, 'round')}." if rounds else f"{text}.")

    return Action("set-condition", "", "", run)


def lifting(encounter: Encounter, condition: Condition) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        scene.facts.drop("conditions", condition, by=["id"])
        _tell(scene, encounter, f"No longer “{condition.text}”.")

    return Action("lift-condition", "", "", run)


def _tell(scene: Scene[Any], encounter: Encounter, words: str) -> None:
    scene.secret = not encounter.under_way
    scene.tell(words)
