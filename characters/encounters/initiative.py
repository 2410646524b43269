"""Rolling an encounter's order. The caller holds the campaign's lock."""

from collections.abc import Sequence
from typing import Any

from campaigns.models import Member
from characters.core import dice as server_dice
from characters.core.holders import party_of
from characters.play.recording import note
from characters.play.turns import Fighter, Order
from rulesets.engine.dice import Dice
from rulesets.engine.figures import numeral
from rulesets.engine.notation import parse
from rulesets.engine.sheet import Audience


def roll_for_all(member: Member, order: Order) -> None:
    """Ties are settled by lot, as is the whole order in a game that has no rule for it."""
    _roll(member, order, order.fighters)
    by_lot = server_dice.chance().sample(order.fighters, len(order.fighters))
    order.rearrange(sorted(by_lot, key=lambda fighter: -_total(fighter)))


def roll_for_newcomers(member: Member, order: Order) -> None:
    """Each goes before the first who rolled lower. One whose place has passed waits for the next round."""
    fighters = [fighter for fighter in order.fighters if fighter.combatant.initiative is not None]
    newcomers = [fighter for fighter in order.fighters if fighter.combatant.initiative is None]
    if not fighters:
        return
    _roll(member, order, newcomers)
    for newcomer in newcomers:
        slower = (place for place, fighter in enumerate(fighters) if _total(fighter) < _total(newcomer))
        fighters.insert(next(slower, len(fighters)), newcomer)
    order.rearrange(fighters)


def _total(fighter: Fighter) -> int:
    return fighter.combatant.initiative or 0


def _roll(member: Member, order: Order, fighters: Sequence[Fighter]) -> None:
    """The party is shown its own dice. A foe's would give its numbers away."""
    rule = order.campaign.game.play.fight.initiative
    if not rule:
        return
    chance = server_dice.chance()
    totals: dict[Audience, list[str]] = {}
    rolls: dict[Audience, list[dict[str, Any]]] = {}
    for fighter in fighters:
        dice = parse(rule(fighter.sheet, fighter.rules), or_a_number=True)
        faces = dice.throw(chance)
        fighter.combatant.initiative = dice.total(faces)
        is_open = order.encounter.under_way and not fighter.is_a_foe
        audience = Audience.PARTY if is_open else Audience.GM
        name = str(fighter.combatant.holder)
        totals.setdefault(audience, []).append(f"{name} ({numeral(_total(fighter))})")
        rolls.setdefault(audience, []).extend(
            {"label": name, "dice": str(Dice(pool.count, pool.sides, pool.fudge)), "faces": its_faces, "how": ""}
            for pool, its_faces in zip(dice.pools, faces, strict=True)
        )
    for audience, each in totals.items():
        note(
            member,
            party_of(order.campaign),
            f"Initiative: {', '.join(each)}.",
            audience=audience,
            rolls=rolls[audience],
        )
