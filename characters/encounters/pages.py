"""An encounter's order, as anyone at the table may see it."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from characters.play.conditions import rounds_left
from characters.play.turns import Fighter, Order
from rulesets.engine.fights import Health


class Holding(NamedTuple):
    text: str
    # None if it lasts until it is lifted.
    rounds_left: int | None


@dataclass(frozen=True)
class Place:
    """One combatant. It holds no number of a foe's, so a player's page can be given it whole."""

    combatant_id: UUID
    holder_id: UUID
    # None for a companion, a foe and, to a player, a hidden NPC.
    character_id: UUID | None
    # That of the character whose player acts for it.
    owner_id: UUID | None
    name: str
    health: Health
    conditions: list[Holding]
    has_the_turn: bool


def place_of(order: Order, fighter: Fighter, as_gm: bool = True) -> Place:
    combatant = fighter.combatant
    is_known = as_gm or not combatant.is_hidden
    return Place(
        combatant_id=combatant.pk,
        holder_id=fighter.id,
        character_id=combatant.holder.character_id if is_known else None,
        owner_id=fighter.owner.pk if fighter.owner and is_known else None,
        name=str(combatant.holder if is_known else combatant),
        health=fighter.health,
        conditions=[Holding(each.text, rounds_left(order, each)) for each in fighter.conditions if is_known],
        has_the_turn=fighter is order.current,
    )


def places(order: Order, as_gm: bool) -> list[Place]:
    return [place_of(order, fighter, as_gm) for fighter in order.fighters]
