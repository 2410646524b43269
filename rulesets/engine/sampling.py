"""Random characters in bulk: for the GM's charts, and for NPCs made to order."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from .ask import Problem, Stop
from .game import Game
from .inputs import AtRandom, Inputs
from .questions import SELECT, Number, Option, PickOne, Question
from .replay import Replay, generate, replay
from .rulebook import Rulebook

SAMPLE, TRIES = 500, 1_000


def odds(game: Game[Any], rules: Rulebook) -> list[dict[str, Any]]:
    rng = Random(0)
    sheets = [made.sheet for _ in range(SAMPLE) if (made := generate(game, rules, rng)).complete]
    charts = []
    for chart in game.odds:
        lines = [sheet.line[chart.key] for sheet in sheets if chart.key in sheet.line]
        counts = Counter(chart.kind(line.value) if chart.kind else line.text for line in lines)
        order = {line.text: line.value for line in lines if type(line.value) is int}
        labels = sorted(counts, key=lambda label: (order.get(label, 0), label))
        bars = [(label, counts[label], f"{counts[label] / len(sheets):.1%}") for label in labels]
        charts.append({"title": chart.title, "bars": bars, "most": max(counts.values(), default=1)})
    return charts


def wishable(game: Game[Any], rules: Rulebook) -> list[Question]:
    """The choices that can be fixed for an NPC, found by seeing what characters are asked."""
    rng, found = Random(0), dict[str, Question]()
    options: dict[str, dict[Any, Option]] = {}
    for _ in range(40):
        for key, asked in generate(game, rules, rng).asked.items():
            question = asked.question
            if "." in key:
                continue
            if isinstance(question, PickOne) and not question.own:
                found.setdefault(key, question)
                for one in question.options:
                    label = f"{one.group}: {one.label}" if one.group else one.label.rstrip("0123456789 ")
                    options.setdefault(key, {}).setdefault(one.key, Option(one.key, label or one.label))
            elif isinstance(question, Number):
                found.setdefault(key, replace(question, default=None, help="", check=None))
    for key, seen in options.items():
        listed = [Option("", "Any"), *(one for one in seen.values() if one.key not in ("roll", None))]
        label = key.replace("_", " ").capitalize()
        found[key] = PickOne(key=key, label=label, options=listed, default="", widget=SELECT)
    return list(found.values())


class _Wishing(AtRandom):
    def __init__(self, wishes: Mapping[str, Any], taken: Collection[str], rng: Random) -> None:
        super().__init__(Inputs(choices=dict(wishes)), rng)
        self.wishes, self.taken = wishes, taken

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        super().answers(questions)
        choices = self.inputs.choices
        for question in questions:
            key = question.key
            if key in self.wishes and choices.get(key) not in (self.wishes[key], "roll"):
                raise Stop(Problem(key, "Not as wished."))
            if key == "name" and choices.get(key) in self.taken:
                names = (question.random(self.rng, choices) for _ in range(60))
                choices[key] = next((name for name in names if name not in self.taken), choices[key])
        return super().answers(questions)


def made_to_order(
    game: Game[Any], rules: Rulebook, wishes: Mapping[str, Any], taken: Collection[str], rng: Random
) -> Replay | None:
    """A legal character that has every wish, by its own choice or by its dice. None if no try gives one."""
    for _ in range(TRIES):
        made = replay(game, rules, _Wishing(wishes, taken, rng))
        if made.complete and all(_has(made, key, wish) for key, wish in wishes.items()):
            return made
    return None


def _has(made: Replay, key: str, wish: Any) -> bool:
    asked = made.asked.get(key)
    return bool((asked.answer if asked and asked.answer != "roll" else made.sheet.values.get(key)) == wish)
