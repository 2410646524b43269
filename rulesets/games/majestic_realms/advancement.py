"""Spending points in play, one level at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulesets.engine.play import Scene
from rulesets.engine.questions import Option
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .facts import BOUGHT, HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS, Facts
from .points import points_left, pyramid_fault, slots_question
from .ratings import skill_term

AT_ITS_HIGHEST = "at its highest"


@dataclass(frozen=True)
class Improvement:
    """One more level of the score that `key` names."""

    key: str
    label: str
    price: int
    # Why it cannot be bought at any price.
    closed: str

    def option(self, points: int) -> Option:
        closed = self.closed
        if not closed and self.price > points:
            closed = "more than you have"
        return Option(self.key, f"{self.label}: {counted(self.price, 'point')}", closed=closed)


def spend(scene: Scene[Facts]) -> None:
    points = points_left(scene.facts, scene.rules)
    improvements = {improvement.key: improvement for improvement in _improvements(scene.facts, scene.rules)}
    options = [improvement.option(points) for improvement in improvements.values()]
    chosen = scene.pick("buy", f"You have {counted(points, 'point')}", options)
    bought = improvements[chosen]
    if bought.key.startswith("slot."):
        scene.me.rests_on("aspects")
    scene.add(bought.key, 1, "Bought in play", BOUGHT)
    scene.add("points_spent", bought.price, bought.label)
    scene.tell(f"{bought.label} +1, for {counted(bought.price, 'point')}.")


def has_points(scene: Scene[Facts]) -> bool:
    return points_left(scene.facts, scene.rules) > 0


def _improvements(facts: Facts, rules: Rulebook) -> Iterator[Improvement]:
    for row in (*rules["attributes"], *rules["secondaries"]):
        closed = AT_ITS_HIGHEST if facts[row.key] >= HIGHEST_ATTRIBUTE else ""
        yield Improvement(row.key, row.label, price=row["price"], closed=closed)
    for row in rules["skills"]:
        closed = AT_ITS_HIGHEST if skill_term(facts, rules, row.key).amount >= HIGHEST_SKILL else ""
        yield Improvement(f"skill.{row.key}", f"{row.label} skill", price=1, closed=closed)
    for kind in facts.magic:
        yield from _slot_improvements(facts, kind)


def _slot_improvements(facts: Facts, kind: str) -> Iterator[Improvement]:
    """A slot at each level that the character has, and at the next one up."""
    counts = facts.slots_of(kind)
    highest_level = min(len(counts) + 1, SPELL_LEVELS)
    for level in range(1, highest_level + 1):
        pyramid = slots_question(kind, points=0).with_one_more(counts, level)
        yield Improvement(
            key=f"slot.{kind}.{level}",
            label=f"{kind.title()} slot of level {level}",
            price=level,
            closed="the pyramid does not allow it" if pyramid_fault(pyramid) else "",
        )
