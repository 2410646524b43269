"""The choice of an estate, and the status and title that follow from it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import listed

from .facts import Facts
from .meanings import STATIONS
from .skills import PROSPECTS, SET_BY_ESTATE


def station(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    social_class = facts["social_class"]
    estates = [Option.of(row, _estate_hint(facts, rules, row), about=STATIONS.of(row)) for row in rules["estates"]]
    label = f"Your estate, at Social Class {social_class}"
    facts.estate = ask.choice(PickOne(key="estate", label=label, options=estates))
    facts.status = status_at(social_class, facts.estate, rules)
    titles = title_options(social_class, facts.estate, rules)
    if len(titles) > 1:
        facts.title = ask.choice(PickOne(key="title", label="Your title", options=titles, default=titles[0].key))
    else:
        facts.title = rules["titles"].at(social_class, estate=facts.estate).key


def follow_social_class(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    """A rank that was bought in play rests on the one below. If new dice have moved that, its title moves too."""
    if not facts.bought_rank or facts.bought_rank[1] == facts.born_class:
        return
    bought, born_then = facts.bought_rank
    rank = bought + facts.born_class - born_then
    titles = [row.key for row in rules["titles"].all_at(rank, estate=facts.estate)]
    facts.status = status_at(rank, facts.estate, rules)
    if titles and facts.title not in titles:
        facts.title = titles[0]


def status_at(social_class: int, estate: str, rules: Rulebook) -> str:
    return str(rules["standing"].at(social_class, estate=estate)["status"])


def title_options(social_class: int, estate: str, rules: Rulebook) -> list[Option]:
    return [Option.of(row, about=STATIONS.of(row)) for row in rules["titles"].all_at(social_class, estate=estate)]


def _estate_hint(facts: Facts, rules: Rulebook, estate: Row) -> str:
    """Say what titles, status and skill chances an estate would give, so that the player can compare."""
    social_class = facts["social_class"]
    status = status_at(social_class, estate.key, rules)
    titles = [title.label for title in title_options(social_class, estate.key, rules)]
    as_member = replace(facts, estate=estate.key, status=status)
    chances = ", ".join(f"{name} {PROSPECTS[name](as_member).chance.value}%" for name in SET_BY_ESTATE)
    return f"{listed(titles, 'or')} ({rules['statuses'][status].label.lower()}).\n{chances.capitalize()}."
