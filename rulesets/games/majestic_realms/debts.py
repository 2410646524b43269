"""The rules that an undo, new house rules or new answers can leave broken."""

from collections.abc import Iterator

from rulesets.engine.debts import Debt
from rulesets.engine.figures import Figure, Origin, signed
from rulesets.engine.rulebook import Rulebook

from .facts import BOUGHT, HIGHEST_ATTRIBUTE, HIGHEST_SKILL, KINDS_OF_MAGIC, START, Facts
from .points import pyramid_fault
from .ratings import skill_level


def debts(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    for kind in KINDS_OF_MAGIC:
        if fault := pyramid_fault(facts.slots_of(kind)):
            yield Debt(f"slots.{kind}", f"{kind.title()} slots: {fault}")
        bought_in_play = sum(score.value for score in facts.family(f"slot.{kind}").values())
        if bought_in_play > 0 and kind not in facts.magic:
            yield Debt(
                f"aspect_for.{kind}", f"The log buys {kind} slots, which none of its aspects opens.", bought_in_play
            )
    for row in rules["wounds"]:
        excess = facts.wounds(row) - row["boxes"]
        if excess > 0:
            words = f"{row.label} comes to {facts.wounds(row)}, and has room for {row['boxes']}."
            yield Debt(f"wound.{row.key}", words, excess)
    for row in (*rules["attributes"], *rules["secondaries"]):
        yield from _bought_too_high(row.key, row.label, facts.scores.get(row.key, Figure()), HIGHEST_ATTRIBUTE)
    for key in facts.family("skill"):
        label = rules["skills"][key].label
        yield from _bought_too_high(f"skill.{key}", label, skill_level(facts, rules, key), HIGHEST_SKILL)


def _bought_too_high(key: str, label: str, score: Figure, highest: int) -> Iterator[Debt]:
    """The steps and play together cannot buy past the cap, though the GM may adjust a score past it."""
    bought = Figure(tuple(term for term in score.terms if term.source in (START, BOUGHT)))
    excess = min(bought.value, score.value) - highest
    if excess > 0 and any(term.origin is Origin.PLAY for term in bought.terms):
        yield Debt(key, f"{label} cannot be bought above {signed(highest)}.", excess)
