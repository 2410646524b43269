"""The rules that new answers can break, once the log is applied on top of them."""

from collections import Counter
from collections.abc import Iterator

from rulesets.engine.debts import Debt
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import fold

from .facts import BOUGHT, HIGHEST_LEVEL, NORMAL_DICE, Facts
from .points import label_of


def debts(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    for key, count in Counter(facts.advantages).items():
        if count > 1:
            yield Debt(f"twice.{key}", f"{label_of(rules, 'advantages', key)} can be held only once.", count - 1)
    for key, dice in facts.family("dice").items():
        bought = sum(term.amount for term in dice.terms if term.source == BOUGHT)
        # A level that the GM has taken away can be bought again.
        excess = min(int(bought), dice.value - NORMAL_DICE) - HIGHEST_LEVEL
        if excess > 0:
            words = f"{rules['characteristics'][key].label} can be raised by {HIGHEST_LEVEL} levels at most."
            yield Debt(f"levels.{key}", words, excess)
    for key in facts.bought_off:
        if key not in facts.first_impediments:
            name = label_of(rules, "impediments", key)
            yield Debt(f"bought_off.{key}", f"The log buys off {name}, which this sheet does not have.")
    for (skill, speciality), count in Counter((mod.skill, fold(mod.speciality)) for mod in facts.mods).items():
        if count > 1:
            yield Debt(f"twice.{skill}.{speciality}", f"The Mod skill {speciality} can be held only once.", count - 1)
    for mod in facts.mods:
        if f"skill.{mod.skill}" not in facts.scores:
            words = f"The Mod skill {mod.speciality} needs the skill {rules['skills'][mod.skill].label}."
            yield Debt(f"mod.{mod.speciality}", words)
