"""The rules that new answers can break, once the log is applied on top of them."""

from collections import Counter
from collections.abc import Iterator

from rulesets.engine.debts import Debt
from rulesets.engine.rulebook import Rulebook

from .facts import BOUGHT_WITH_EXP, HIGHEST_LEVEL, LEVELS_BOUGHT, NORMAL_DICE, Facts
from .points import label_of


def debts(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    for key, count in Counter(facts.advantages).items():
        if count > 1:
            yield Debt(f"twice.{key}", f"{label_of(rules, 'advantages', key)} can be held only once.", count - 1)
    for key, dice in facts.family("dice").items():
        bought = sum(term.amount for term in dice.terms if term.label in (LEVELS_BOUGHT, BOUGHT_WITH_EXP))
        # A level that the GM has taken away can be bought again.
        excess = min(int(bought), dice.value - NORMAL_DICE) - HIGHEST_LEVEL
        if excess > 0:
            words = f"{rules['characteristics'][key].label} can be raised by {HIGHEST_LEVEL} levels at most."
            yield Debt(f"levels.{key}", words, excess)
    for mod in facts.mods:
        if f"skill.{mod.skill}" not in facts.scores:
            words = f"The Mod skill {mod.speciality} needs the skill {rules['skills'][mod.skill].label}."
            yield Debt(f"mod.{mod.speciality}", words)
