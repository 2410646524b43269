"""A file's `family`, as a game's rules for the turning year and for heirs."""

from dataclasses import replace
from functools import partial

from rulesets.engine.ask import Ask
from rulesets.engine.family import Generations, Gift, Person
from rulesets.engine.figures import signed
from rulesets.engine.play import Scene
from rulesets.engine.rulebook import Rulebook
from rulesets.gamefiles.blueprint import Blueprint

from .actions import action_of
from .facts import Facts
from .values import Values

_LARGEST_GIFT = 10**6


def generations_of(blueprint: Blueprint) -> Generations:
    family = blueprint.file.family
    older = family.older or family.age

    def grow_older(scene: Scene[Facts]) -> None:
        scene.add(older, 1, "A further year")

    return Generations(
        of_age=family.of_age,
        age=family.age,
        grow_older=grow_older if older else None,
        year=[replace(action_of(blueprint, key), advancement=False) for key in dict.fromkeys(family.year)],
        gifts=partial(_gifts, blueprint),
        parents_lose=lambda rules: family.parents_lose,
    )


def _gifts(blueprint: Blueprint, child: Person, parent: Person, rules: Rulebook) -> list[Gift]:
    if not parent.sheet:
        return []
    values = Values(blueprint, rules, parent.facts)
    amounts = {key: values.number(formula) for key, formula in blueprint.file.family.heir.items()}
    return [
        Gift(score=key, label=f"From {parent}", amount=max(-_LARGEST_GIFT, min(amount, _LARGEST_GIFT)))
        for key, amount in amounts.items()
        if amount
    ]


def inherit(blueprint: Blueprint, facts: Facts, ask: Ask) -> None:
    """Once an heir's steps are done, it gains its gifts, and is as old as the tree says whatever it rolled."""
    if not ask.birthright:
        return
    scores, family = blueprint.file.scores, blueprint.file.family
    for gift in (each for each in ask.birthright.gifts if each.score in scores):
        facts.add(gift.score, gift.label, gift.amount)
        ask.say(f"{gift.label}: {scores[gift.score].label} {signed(gift.amount)}.")
    age = ask.birthright.answers.get("age")
    if family.age and age and isinstance(age.value, int):
        rolled = Values(blueprint, ask.rules, facts).number(family.age)
        facts.add(family.older or family.age, "By the family tree", age.value - rolled)
        ask.say(f"You are {age.value}, as you were {age.why}.")
