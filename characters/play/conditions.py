"""Conditions that run out. One of so many rounds ends when the turn in which it was set has come round that often.

Whatever changes them needs the campaign's lock held.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from uuid import uuid4

from campaigns.models import Member
from characters.models import Status
from rulesets.engine.actions.conditions import LIFT_CONDITION, lift
from rulesets.engine.facts import Condition
from rulesets.engine.play import Action
from rulesets.engine.words import short_digest

from .recording import conclude, take
from .running import Run
from .turns import Fighter, Order, turn_key


def rounds_left(order: Order, condition: Condition) -> int | None:
    """None if it lasts until it is lifted."""
    encounter = order.encounter
    if not condition.until or condition.encounter != str(encounter.pk):
        return None
    last_round, place = condition.until
    place = next((now for combatant, now in order.places.items() if str(combatant) == condition.turn_of), place)
    return last_round - encounter.round + (encounter.turn < place)


def end_those_due(member: Member, order: Order) -> None:
    for fighter in order.fighters:
        left = [(condition, rounds_left(order, condition)) for condition in fighter.conditions]
        _end(member, order, fighter, [condition for condition, rounds in left if rounds is not None and rounds <= 0])


def end_all_timed(member: Member, order: Order, fighters: Iterable[Fighter]) -> None:
    """For those who leave the fight, outside which there are no rounds."""
    for fighter in fighters:
        _end(member, order, fighter, [each for each in fighter.conditions if rounds_left(order, each) is not None])


def _end(member: Member, order: Order, fighter: Fighter, conditions: Sequence[Condition]) -> None:
    if conditions:
        ending = Action(LIFT_CONDITION, "", "", partial(lift, conditions))
        take(Run(member, fighter.combatant.holder), ending, uuid4(), sent=_mark(turn_key(order.encounter)))


def bring_back(member: Member, turns: Iterable[str]) -> None:
    """Undo the ends that came with these turns, which the order has stepped back from."""
    if marks := [_mark(turn) for turn in turns]:
        ended = member.campaign.entries.filter(key=LIFT_CONDITION, sent__in=marks, status=Status.DONE)
        conclude(member, list(ended), Status.UNDONE)


def _mark(turn: str) -> str:
    return short_digest(turn, length=16)
