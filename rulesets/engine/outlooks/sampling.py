"""Random characters in bulk: for the GM's charts, and for NPCs made to order."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rulesets.engine.ask import Problem, Stop
from rulesets.engine.game import Game, Odds
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import SELECT, Number, Option, PickOne, Question
from rulesets.engine.replay import Replay, generate, replay
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.starting_points import Following

# How many characters are made for the charts, and how many to find one that has every wish.
SAMPLE = 500
TRIES = 1_000
# After these, the picks that lead up to a wish are made at random, since no starting point may lead there.
_GUIDED_TRIES = 100
_SURVEYED = 40
_NAME_TRIES = 60
# The key of an option that leaves a choice to the dice.
_LEFT_TO_DICE = "roll"


def odds(game: Game[Any], rules: Rulebook) -> list[dict[str, Any]]:
    """The game's charts, counted over a sample of random characters."""
    rng = Random(0)
    characters = (generate(game, rules, rng) for _ in range(SAMPLE))
    sheets = [character.sheet for character in characters if character.complete]
    return [_chart(chart, sheets) for chart in game.odds]


def _chart(chart: Odds, sheets: list[Sheet]) -> dict[str, Any]:
    lines = [sheet.line[chart.key] for sheet in sheets if chart.key in sheet.line]
    counts = Counter(chart.kind(line.value) if chart.kind else line.text for line in lines)
    numbers = {line.text: line.value for line in lines if type(line.value) is int}
    labels = sorted(counts, key=lambda label: (numbers.get(label, 0), label))
    bars = [(label, counts[label], f"{counts[label] / len(sheets):.1%}") for label in labels]
    return {"title": chart.title, "bars": bars, "most": max(counts.values(), default=1)}


def wishable(game: Game[Any], rules: Rulebook) -> list[Question]:
    """The choices that a GM can fix for an NPC, found by seeing what random characters are asked."""
    rng = Random(0)
    forms_by_key: dict[str, list[Question]] = {}
    for _ in range(_SURVEYED):
        for key, asked in generate(game, rules, rng).asked.items():
            if _can_be_wished(asked.question):
                forms_by_key.setdefault(key, []).append(asked.question)
    return [_wish_for(forms) for forms in forms_by_key.values()]


def _can_be_wished(question: Question) -> bool:
    # A dotted key belongs to something that only some characters have, such as one year of a life.
    if "." in question.key:
        return False
    return isinstance(question, Number) or (isinstance(question, PickOne) and not question.own)


def _wish_for(forms: list[Question]) -> Question:
    """An optional question that stands for all the forms in which one key was asked."""
    key = forms[0].key
    picks = [question for question in forms if isinstance(question, PickOne)]
    if not picks:
        return replace(forms[0], default=None, help="", check=None, likely=None)
    options = [Option("", "Any"), *_every_option(picks)]
    return PickOne(key=key, label=key.replace("_", " ").capitalize(), options=options, default="", widget=SELECT)


def _every_option(picks: Iterable[PickOne]) -> list[Option]:
    options: dict[Any, Option] = {}
    for pick in picks:
        for option in pick.options:
            if option.key not in (_LEFT_TO_DICE, None):
                options.setdefault(option.key, Option(option.key, _general_label(option)))
    return list(options.values())


def _general_label(option: Option) -> str:
    """An option's label with its group, or else without a score that was one character's own."""
    if option.group:
        return f"{option.group}: {option.label}"
    return option.label.rstrip("0123456789 ") or option.label


class _Wishing(Following):
    """Follows a starting point, apart from the wishes. It stops as soon as one of them cannot be met."""

    def __init__(
        self, game: Game[Any], rules: Rulebook, wishes: Mapping[str, Any], taken_names: Collection[str], rng: Random
    ) -> None:
        super().__init__(game.guide, rules, Inputs(choices=dict(wishes)), rng)
        self.wishes = wishes
        self.taken_names = taken_names
        # Picks are made at random until the questions with these keys have been asked.
        self.wandering_towards: set[str] = set()

    def made_up(self, question: Question) -> Any:
        if self.wandering_towards and isinstance(question, PickOne):
            return question.random(self.rng, self.inputs.choices)
        return super().made_up(question)

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        self.wandering_towards -= {question.key for question in questions}
        # This replaces any wish that does not fit.
        super().answers(questions)
        for question in questions:
            answer = self.inputs.choices.get(question.key)
            if question.key in self.wishes and answer not in (self.wishes[question.key], _LEFT_TO_DICE):
                raise Stop(Problem(question.key, "Not as wished."))
            if question.key == "name" and answer in self.taken_names:
                self._find_free_name(question)
        return super().answers(questions)

    def _find_free_name(self, question: Question) -> None:
        for _ in range(_NAME_TRIES):
            name = question.random(self.rng, self.inputs.choices)
            if name not in self.taken_names:
                self.inputs.choices[question.key] = name
                return


def made_to_order(
    game: Game[Any], rules: Rulebook, wishes: Mapping[str, Any], taken_names: Collection[str], rng: Random
) -> Replay | None:
    """A legal character that has every wish, by its own choice or by its dice. None if no try gives one."""
    for tries_made in range(TRIES):
        source = _Wishing(game, rules, wishes, taken_names, rng)
        if tries_made >= _GUIDED_TRIES:
            source.wandering_towards = set(wishes)
        character = replay(game, rules, source)
        if character.complete and all(_outcome(character, key) == wish for key, wish in wishes.items()):
            return character
    return None


def _outcome(character: Replay, key: str) -> Any:
    """What the character chose under a key, or what the dice gave it instead."""
    asked = character.asked.get(key)
    if asked and asked.answer != _LEFT_TO_DICE:
        return asked.answer
    return character.sheet.values.get(key)
