"""Literacy and further languages."""

from fractions import Fraction

from rulesets.engine.ask import Ask, Check
from rulesets.engine.figures import Figure, Origin, Term
from rulesets.engine.questions import Texts
from rulesets.engine.words import counted

from .facts import Facts
from .meanings import SCORES

LITERACY_BY_CALLING = {"warrior": -10, "cleric": 10, "mage": 10}
# Each point of Intelligence above this gives one language check.
LANGUAGE_THRESHOLD = 14
# Limits the number of rolls, however far the GM raises Intelligence.
MOST_LANGUAGE_CHECKS = 26


def literacy_chance(facts: Facts, calling: str) -> Figure:
    terms = (
        _literacy_term("Intelligence", facts["intelligence"]),
        _literacy_term("Social Class", facts["social_class"]),
    )
    chance = Figure(terms).plus(calling.title(), LITERACY_BY_CALLING.get(calling, 0))
    return chance.within(0, 100, Origin.RULING)


def _literacy_term(label: str, score: int) -> Term:
    if score > 12:
        return Term(f"{label} {score}: 10 a point above 12", 10 * (score - 12), Origin.RULING)
    if score < 8:
        return Term(f"{label} {score}: 10 a point below 8", -10 * (8 - score), Origin.RULING)
    return Term(f"{label} {score}: within 8 to 12", 0, Origin.RULING)


def language_chance(literacy: Figure) -> Figure:
    return Figure.of(f"Half of the literacy chance of {literacy.value}%", Fraction(literacy.value, 2))


def language_checks(facts: Facts) -> int:
    """How many language checks the character's Intelligence gives."""
    return max(0, facts["intelligence"] - LANGUAGE_THRESHOLD)


def letters(facts: Facts, ask: Ask) -> None:
    chance = literacy_chance(facts, facts.calling)
    literacy = Check("literacy", "Literacy", chance, "Literate", "Illiterate", SCORES.named("Literacy"))
    count = min(language_checks(facts), MOST_LANGUAGE_CHECKS)
    languages = [
        Check(
            f"language.{n}", f"Language {n}", language_chance(chance), "Learnt", "Not learnt", SCORES.named("Language")
        )
        for n in range(1, count + 1)
    ]
    facts.literate, *learnt = ask.checks(literacy, *languages)
    facts.literacy_chance = chance
    facts.extra_languages = learnt.count(True)
    if facts.extra_languages:
        _name_languages(facts, ask)


def _name_languages(facts: Facts, ask: Ask) -> None:
    question = Texts(
        key="languages",
        label=f"Name your {counted(facts.extra_languages, 'further language')}",
        most=facts.extra_languages,
        noun="language",
        examples=["Latin", "Norman French", "Norse", "Welsh", "Greek", "Arabic"],
        default=[],
    )
    facts.languages = ask.choice(question)
    unnamed = facts.extra_languages - len(facts.languages)
    if unnamed:
        ask.warn("languages", f"{counted(unnamed, 'language')} still to be named.")
