"""A game file's steps, and the one that names the character."""

import re
from functools import partial

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure
from rulesets.engine.game import STORY, Step
from rulesets.engine.questions import name_question
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import Blueprint

from .facts import Facts
from .generations import inherit
from .script_run import ScriptRun
from .scripts import run

_NAME_STEP = "name"


def step_keys(blueprint: Blueprint) -> list[str]:
    """They are made from the titles, so a step keeps its comments and its address when another is put before it."""
    keys = [_NAME_STEP, STORY.key]
    for number, step in enumerate(blueprint.file.steps, 1):
        key = re.sub(r"[^a-z0-9]+", "_", fold(step.title)).strip("_")[:30]
        keys.append(key if key and key not in keys else f"step-{number}")
    return keys[2:]


def steps_of(blueprint: Blueprint) -> list[Step[Facts]]:
    keys = step_keys(blueprint)
    steps = [
        Step(key, step.title, step.about, partial(_take_step, blueprint, keys, place), partial(_applies, key))
        for place, (key, step) in enumerate(zip(keys, blueprint.file.steps, strict=True))
    ]
    return [*steps, Step(_NAME_STEP, "Name", "What the others will call you.", partial(_name, blueprint))]


def _applies(key: str, facts: Facts) -> bool:
    return key not in facts.skipped


def _take_step(blueprint: Blueprint, keys: list[str], place: int, facts: Facts, ask: Ask) -> None:
    file = blueprint.file
    if place == 0:
        for key, score in file.scores.items():
            if score.start is not None:
                facts.scores[key] = Figure.of("A new character", score.start)
    work = ScriptRun(blueprint, blueprint.steps[place], run, facts, ask)
    if work.values.holds(file.steps[place].when):
        run(blueprint.steps[place].body, work)

    values = work.values
    later = list(zip(keys, file.steps, strict=True))[place + 1 :]
    passed = [key for key in facts.skipped if key in keys[: place + 1]]
    facts.skipped = passed + [key for key, step in later if not values.holds(step.when)]
    work.spend(0)
    ask.work = work.meter.used


def _name(blueprint: Blueprint, facts: Facts, ask: Ask) -> None:
    for key in blueprint.file.scores:
        facts.scores.setdefault(key, Figure())
    facts.finished = True
    inherit(blueprint, facts, ask)
    facts.name = ask.choice(name_question(ask.rules))
