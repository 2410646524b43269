"""A newcomer is told what each step, option and score means, and of each house rule that will bind."""

from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.replay import generate
from rulesets.engine.rulebook import own_column
from rulesets.games import GAMES

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))

# These repeat a list that is explained just above them.
REPEATED_LISTS = ("other_weapons",)


def unexplained(question):
    """The labels in a question that come with no line of their own."""
    if question.kind in ("pick_one", "pick_many") and question.key not in REPEATED_LISTS:
        named = [option for option in question.options if not isinstance(option.key, bool) and not option.closed]
        return [option.label for option in named if not (option.about or option.hint)]
    if question.kind == "allocate":
        return [target.label for target in question.targets if not target.about]
    if question.kind == "assign":
        return [label for key, label in question.names.items() if not question.about.get(key)]
    if question.kind == "shop":
        return [ware.label for pool in question.pools for ware in pool.wares if not ware.about]
    return []


@every_game
def test_every_option_and_score_of_every_question_has_a_line(game):
    bare = set()
    for seed in range(150):
        for key, asked in generate(game, game.rulebook, Random(seed)).asked.items():
            bare |= {f"{key}: {label}" for label in unexplained(asked.question)}

    assert bare == set()


@every_game
def test_every_step_says_what_it_decides(game):
    assert [step.key for step in game.all_steps if not step.purpose] == []


@every_game
def test_every_setting_is_shown_on_some_step(game):
    steps = {step.key for step in game.all_steps}

    assert game.settings_shown_on.keys() == game.rulebook.settings.keys()
    assert all(shown_on and set(shown_on) <= steps for shown_on in game.settings_shown_on.values())


def test_a_row_that_the_gm_has_renamed_loses_its_meaning_and_can_be_given_another():
    game = GAMES["majestic-realms"]
    bow = game.rulebook["skills"]["bow"]
    musket = replace(bow, label="Musket")

    assert game.meanings.of(bow) == "Shooting a bow."
    assert game.meanings.of(musket) == ""
    assert game.meanings.of(replace(musket, cells={own_column("meaning").key: "Loud."})) == "Loud."
