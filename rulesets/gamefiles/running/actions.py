"""A game file's own actions, and what follows harm."""

from dataclasses import replace
from typing import Any

from rulesets.engine.lists import ENTRY
from rulesets.engine.play import Action, Scene
from rulesets.engine.questions import Option
from rulesets.gamefiles.blueprint import OPTION, Blueprint
from rulesets.gamefiles.secrets import rule_of

from .facts import Facts
from .options import offer_further_rolls, options_in, values_of
from .script_run import as_sentences
from .scripts import in_play, run, tidy_up


def action_of(blueprint: Blueprint, key: str) -> Action[Facts]:
    written = blueprint.file.actions[key]
    script = blueprint.actions[key]

    def is_open(scene: Scene[Facts]) -> bool:
        if not (written.each or written.when):
            return True
        values = values_of(scene.me, blueprint)
        holds = options_in(written.each, written.when, values) if written.each else values.holds(written.when)
        return bool(holds) and not values.meter.is_spent

    def take(scene: Scene[Facts]) -> None:
        if written.about:
            scene.ask.say(written.about)
        scene.secret = written.gm_only
        work = in_play(blueprint, script, scene, written.label)
        title = written.label
        if written.each:
            options = options_in(written.each, written.when, work.values)
            listed = [Option(option_key, str(option)) for option_key, option in options.items()]
            work.given[OPTION] = options[scene.pick(ENTRY, f"{written.label}: which?", listed)]
            title = f"{title}: {work.given[OPTION]}"
        with work.resting_on(work.conditions(written.when)):
            run(script.body, work)
        tidy_up(work)
        offer_further_rolls(written.then, work)
        work.tell_the_log(title)

    group = "Advancement" if written.advancement else "The party’s" if written.of == "party" else blueprint.file.title
    return Action(
        key,
        written.label,
        group,
        take,
        is_open,
        written.gm_only,
        written.advancement,
        urgent=written.urgent,
        rule=rule_of(written, blueprint),
    )


def for_everyone(action: Action[Facts]) -> Action[Any]:
    def take(scene: Scene[Any]) -> None:
        theirs = [each for actor in scene.present if action.when(each := replace(scene, me=actor))]
        if not theirs:
            scene.refuse("Nobody who is here can do that now.")
        for each in theirs:
            action.run(each)

    return Action(
        f"everyone-{action.key}", f"Everyone: {action.title}", "The party’s", take, gm_only=True, rule=action.rule
    )


def after_harm(blueprint: Blueprint, key: str, scene: Scene[Facts], taken: int, beyond: int) -> str:
    script = blueprint.after_harm[key]
    work = in_play(blueprint, script, scene, "Harm")
    work.follows_dice = True
    work.given.update(taken=taken, beyond=beyond)
    run(script.body, work)
    tidy_up(work)
    return as_sentences(work.told)
