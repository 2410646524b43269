"""The caps that new answers can break, once the years lived in play are applied on top of them."""

from collections.abc import Iterator

from rulesets.engine.debts import Debt
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.rulebook import Rulebook

from .abilities import HIGHEST_PASSION, HIGHEST_STATISTIC, TRAINING_CAP
from .facts import Facts
from .years import FOCUS, FOCUS_SKILL_CAP, GROWTH, TRAINING, Pursuit


def debts(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    culture = rules["cultures"][facts.culture]
    for row in rules["statistics"]:
        yield from _past_its_cap(facts, row.key, row.label, GROWTH, HIGHEST_STATISTIC + culture.get(row.key, 0))
    for key in facts.family("skill"):
        label = rules["skills"][key].label
        yield from _past_its_cap(facts, f"skill.{key}", label, TRAINING, TRAINING_CAP)
        yield from _past_its_cap(facts, f"skill.{key}", label, FOCUS, FOCUS_SKILL_CAP)
    for key in facts.family("passion"):
        yield from _past_its_cap(facts, f"passion.{key}", facts.passion_name(key, rules), FOCUS, HIGHEST_PASSION)


def _past_its_cap(facts: Facts, key: str, label: str, pursuit: Pursuit, cap: int) -> Iterator[Debt]:
    """A score may lie above a pursuit's cap, so long as that pursuit did not take it there."""
    score = facts.scores[key]
    if score.value <= cap:
        return
    reached = 0
    for count, term in enumerate(score.terms, 1):
        if term.origin is Origin.PLAY and term.source == pursuit.key:
            reached = Figure(score.terms[:count]).value
    # The GM's adjustments come last among the terms, whenever they were made.
    lowered = sum(int(term.amount) for term in score.terms if term.origin is Origin.GM and term.amount < 0)
    if reached + lowered > cap:
        yield Debt(key, f"{pursuit.label} cannot take {label} above {cap}.", reached + lowered - cap)
