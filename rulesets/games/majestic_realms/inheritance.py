"""Passing on belongings, which here include weapons, a shield and armour."""

from rulesets.engine.belongings import bequeath, stow
from rulesets.engine.facts import Possession
from rulesets.engine.play import Actor, Scene
from rulesets.engine.rulebook import Row

from .facts import Facts


def _weapons(facts: Facts) -> list[str]:
    return [key for key in dict.fromkeys([facts.weapon, *facts.other_weapons]) if key != "unarmed"]


def has_anything(scene: Scene[Facts]) -> bool:
    facts = scene.facts
    return bool(facts.gear or _weapons(facts)) or facts.shield != "none" or facts.armor != "none"


def bequeath_arms(scene: Scene[Facts]) -> None:
    """The heir takes up whatever it has a place for, and carries the rest as gear."""
    heir = bequeath(None, scene)
    facts = scene.facts
    rules = scene.rules
    for key in _weapons(facts):
        _leave_weapon(scene, heir, rules["weapons"][key])
    if facts.shield != "none":
        _leave_shield(scene, heir, rules["shields"][facts.shield])
    if facts.armor != "none":
        _leave_armor(scene, heir, rules["armor"][facts.armor])
    scene.me.overwrite(weapon="unarmed", other_weapons=[], shield="none", armor="none")


def _knows(heir: Actor[Facts], table: str, row: Row) -> bool:
    """An heir under earlier house rules may have no such row."""
    return row.key in heir.standing.rules[table].by_key


def _leave_weapon(scene: Scene[Facts], heir: Actor[Facts], weapon: Row) -> None:
    if _knows(heir, "weapons", weapon) and weapon.key not in _weapons(heir.facts):
        heir.facts.other_weapons.append(weapon.key)
    else:
        _leave_as_gear(scene, heir, weapon)


def _leave_shield(scene: Scene[Facts], heir: Actor[Facts], shield: Row) -> None:
    hands_full = heir.standing.rules["weapons"][heir.facts.weapon].get("two_handed")
    if _knows(heir, "shields", shield) and heir.facts.shield == "none" and not hands_full:
        heir.facts.shield = shield.key
    else:
        _leave_as_gear(scene, heir, shield)


def _leave_armor(scene: Scene[Facts], heir: Actor[Facts], armor: Row) -> None:
    if _knows(heir, "armor", armor) and heir.facts.armor == "none":
        heir.facts.armor = armor.key
    else:
        _leave_as_gear(scene, heir, armor)


def _leave_as_gear(scene: Scene[Facts], heir: Actor[Facts], row: Row) -> None:
    stow(scene, heir.facts, Possession(row.label, key=row.key, origin=row.origin))
