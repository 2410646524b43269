"""The turning year, and the dice that a child has from its parents. The source has neither, so both are stand-ins."""

from rulesets.engine.actions import years
from rulesets.engine.family import Birthright, Generations, ParentsDice, Person
from rulesets.engine.rulebook import Rulebook

from .facts import MONEY

_SCORES = {"gold": MONEY.key}


def birthright(heir: Person, rules: Rulebook) -> Birthright:
    parents = [parent for parent in heir.parents if parent.load] if rules.settings["inherit_bloodline"] else []
    return Birthright(dice=[ParentsDice(name=parent.name, faces=parent.facts.bloodline) for parent in parents[:2]])


GENERATIONS = Generations(
    year=[years.marriage(_SCORES), years.CHILDREN, years.fortunes("Learn the clan’s fortunes", "fortunes", _SCORES)],
    for_a_couple=[years.CHILDREN.key],
    birthright=birthright,
)
