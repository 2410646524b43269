"""An encounter's order, as anyone at the table may see it."""

from dataclasses import dataclass
from uuid import UUID

from characters.play.turns import Fighter, Order
from rulesets.engine.fights import Health

from .conditions import Holding, conditions_of


@dataclass(frozen=True)
class Place:
    """One combatant. It holds no number of a foe's, so a player's page can be given it whole."""

    combatant_id: UUID
    holder_id: UUID
    # None for a foe.
    character_id: UUID | None
    name: str
    health: Health
    conditions: list[Holding]
    has_the_turn: bool


def place_of(order: Order, fighter: Fighter) -> Place:
    combatant = fighter.combatant
    return Place(
        combatant_id=combatant.pk,
        holder_id=fighter.id,
        character_id=combatant.holder.character_id,
        name=str(combatant),
        health=fighter.health,
        conditions=conditions_of(order.encounter, fighter),
        has_the_turn=fighter is order.current,
    )


def places(order: Order) -> list[Place]:
    return [place_of(order, fighter) for fighter in order.fighters]
