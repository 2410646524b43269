from dataclasses import replace

from rulesets.engine.ask import Ask
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from . import skills
from .facts import Facts


def station(facts: Facts, ask: Ask) -> None:
    rules, social_class = ask.rules, facts["social_class"]
    options = [Option.of(row, _prospects(facts, rules, row)) for row in rules["estates"]]
    estate = ask.choice(PickOne(key="estate", label=f"Your estate, at Social Class {social_class}", options=options))
    facts.estate, facts.status = estate, _status(facts, rules, estate)
    titles = [Option.of(row) for row in rules["titles"].all_at(social_class, estate=estate)]
    question = PickOne(key="title", label="Your title", options=titles, default=titles[0].key)
    facts.title = ask.choice(question) if len(titles) > 1 else question.default


def _status(facts: Facts, rules: Rulebook, estate: str) -> str:
    return str(rules["standing"].at(facts["social_class"], estate=estate)["status"])


def _prospects(facts: Facts, rules: Rulebook, estate: Row) -> str:
    """What an estate would make of this character, so that the chances are known before they are set."""
    born = replace(facts, estate=estate.key, status=_status(facts, rules, estate.key))
    titles = listed((row.label for row in rules["titles"].all_at(facts["social_class"], estate=estate.key)), "or")
    chances = ", ".join(f"{name} {skills.RULES[name](born)[0].value}%" for name in skills.SET_BY_ESTATE)
    return f"{titles} ({rules['statuses'][born.status].label.lower()}).\n{chances.capitalize()}."
