"""Passing on belongings, which here include weapons, a shield and armour."""

from rulesets.engine.actions.belongings import bequeath
from rulesets.engine.play import Actor, Scene
from rulesets.engine.things import Thing

from .facts import CARRIED, MONEY, NONE, WORN, Facts


def bequeath_arms(scene: Scene[Facts]) -> None:
    bequeath(MONEY, scene, _place_for)


def _place_for(thing: Thing, heir: Actor[Facts]) -> str:
    """The heir takes up whatever it has a place for, and carries the rest as gear."""
    facts = heir.facts
    # An heir under earlier house rules may have no such row.
    if not (thing.place and thing.row in heir.rules[thing.table].by_key):
        return ""
    if thing.table == "weapons":
        return "" if thing.row in facts.weapons else CARRIED
    if thing.table == "shields":
        return "" if facts.shield != NONE or heir.rules["weapons"][facts.weapon].get("two_handed") else WORN
    return "" if facts.armor != NONE else WORN
