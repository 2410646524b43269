"""A game file's rolls and actions."""

from random import Random

import pytest

from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.words import short_digest

from .tiny import done, faults_in, game_of, made, sheet_now, text_of

GAME = """
scores: {str: {label: Strength, start: 10}, hp: {label: Hit points, start: 6}}
tables: {feats: {rows: [Tough, {label: Strong, add: {str: 1}}]}}
steps: [{title: One, do: [{pick: feats, from: feats, times: 1}, {give: Bread}]}]
trackers: {hp_now: {label: Health, full: hp}, xp: {label: XP, start: 2}}
rolls:
  save: {line: [str, hp], label: save, dice: d20, under: value, advantage: true}
  move:
    dice: 2d6
    plus: 1
    advantage: true
    bands: {6-: Miss, 7-9: Partly, 10+: "Hit {roll}"}
    do: [{add: xp, amount: 1, if: roll < 7}]
  pool: {dice: "{str / 3}d6", hits: die >= 5, over: 2}
  few: {dice: "{1 + modifier}d6", hits: die < 3}
  usage: {line: [xp, hp_now], dice: "d{value}", do: [{add: value, amount: -1, if: roll == 1}]}
  taste: {label: Taste, each: gear, dice: d4, say: option.label}
actions:
  hurt: {label: Fall, do: [{add: hp_now, amount: -9}]}
  eat: {label: Eat, do: [{take: bread}, {roll: {hp_now: 2d6}}]}
  bet: {label: Bet, do: [{roll: {lost: d6}}, {add: xp, amount: -lost}, {take: Crown}]}
  grow:
    label: Level up
    do: [{pick: feat, from: feats, into: feats}, {add: xp, amount: -2}, {roll: {hp: d6}}]
"""


@pytest.fixture
def wat():
    return made(game_of(GAME), feats=["tough"])


@pytest.mark.parametrize(
    ("answers", "faces", "words"),
    [
        ({"on": "save.str"}, [[10]], "Strength save: 10 against 10. Success."),
        ({"on": "save.hp"}, [[7]], "Hit points save: 7 against 6. Failure."),
        ({"on": "save.hp", "modifier": 1}, [[7]], "Hit points save: 7 against 7. Success."),
        ({"on": "save.str", "edge": "advantage"}, [[15], [4]], "Strength save, with advantage: 4 against 10. Success."),
        ({"on": "save.str", "edge": "disadvantage"}, [[15], [4]], "with disadvantage: 15 against 10. Failure."),
        ({"on": "move"}, [[3, 3]], "Move: 6 +1 = 7. Partly."),
        ({"on": "move", "modifier": -5}, [[1, 1]], "Move: 2 −4 = −2. Miss. XP +1."),
        ({"on": "move", "edge": "advantage"}, [[1, 1], [6, 6]], "Move, with advantage: 12 +1 = 13. Hit 13."),
        ({"on": "few", "modifier": 2}, [[1, 2, 6]], "Few: 2."),
        ({"on": "usage.hp_now"}, [[1]], "Health: 1. Health −1."),
        ({"on": f"taste.{short_digest('Bread', length=8)}"}, [[3]], "Taste Bread: 3. Bread."),
        ({"on": "pool"}, [[5, 6, 4]], "Pool: 2 against 2. Success."),
    ],
)
def test_a_roll_says_what_it_came_to(wat, answers, faces, words):
    rolls = dict(zip(["the.dice", "the.second"], faces, strict=False))

    assert done(wat, "roll", rolls, **answers).endswith(words)


def test_harm_and_healing_stop_at_a_trackers_ends(wat):
    assert done(wat, "hurt") == "Fall. Health −6."
    assert done(wat, "eat", {"hp_now": [6, 6]}) == "Eat. Used bread. Health +6."
    assert sheet_now(wat).values["hp_now"] == 6


def test_an_action_is_refused_before_it_rolls_for_what_is_lacking(wat):
    done(wat, "eat", {"hp_now": [1, 1]})
    done(wat, "bet", {"lost": [1]})

    assert done(wat, "eat") == "This needs bread."
    assert done(wat, "grow", feat="strong") == "XP is 1, which is too little to lose 2."


def test_nothing_is_refused_once_the_dice_are_thrown(wat):
    assert done(wat, "bet", {"lost": [6]}) == "Bet. XP −2."


def test_a_level_up_asks_and_rolls(wat):
    words = done(wat, "grow", {"hp": [4]}, feat="strong")

    values = sheet_now(wat).values
    assert words == "Level up. Strong. Strength +1. XP −2. Hit points +4."
    assert (values["feats"], values["str"], values["hp_now"]) == (["Tough", "Strong"], 11, 10)
    assert "feat" not in values


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{take: Crown}", "{text: excuse}", "an action must ask all its questions before it rolls"),
        ("{add: xp, amount: 1, if: roll < 7}", "{text: excuse}", "a roll cannot ask a question"),
        ("die >= 5", "5", "says which dice count"),
        ("{str / 3}d6", "{str / 3}d6 banana", "“banana” cannot be read"),
        ("7-9", "8-9", "no band has 7"),
        ("7-9", "7-10", "two bands have 10"),
    ],
)
def test_play_that_could_not_be_fair_or_whole_is_refused(old, new, fault):
    assert fault in faults_in(text_of(GAME.replace(old, new)))


@pytest.mark.parametrize(("chosen", "said"), [("", "Go, with disadvantage: 2."), ("advantage", "Go: 5.")])
def test_a_rules_edge_and_the_players_cancel(chosen, said):
    game = game_of("rolls: {go: {dice: d6, advantage: true, edge: -1}}")

    assert done(made(game), "roll", {"the.dice": [5], "the.second": [2]}, on="go", edge=chosen) == said


def test_the_log_does_not_give_a_target_that_the_party_may_not_see():
    game = game_of("""
        scores: {gold: {label: Stash, seen_by: player, start: 50}}
        rolls: {bribe: {dice: d100, under: gold}, flash: {line: gold, dice: d100, under: value}}
    """)

    said = [done(made(game), "roll", {"the.dice": [11]}, on=key) for key in ("bribe", "flash.gold")]

    assert said == ["Bribe: 11. Success.", "Stash: 11. Success."]


def test_a_tracker_starts_at_its_least_and_a_number_will_do_for_dice():
    game = game_of("""
        trackers: {stress: {label: Stress, least: 2}}
        actions: {fret: {label: Fret, do: [{roll: {stress: "1"}}]}}
    """)
    character = made(game)

    assert (sheet_now(character).values["stress"], done(character, "fret")) == (2, "Fret. Stress +1.")


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("trackers: {hp: {label: HP, full: 3, harmed: [{roll: {hp: d4}}]}}", "cannot ask or roll"),
        ("actions: {nap: {label: Nap, everyone: true, do: [{flag: deep}]}}", "cannot ask or roll"),
        ("fight: {blow: lots}", "cannot be read"),
        ("play: {party: food}", "no tracker or list of the party"),
    ],
)
def test_what_could_not_be_done_for_others_is_a_fault(body, fault):
    assert fault in faults_in(text_of(body))


def test_a_roll_leads_to_one_that_its_own_result_has_opened():
    game = game_of("""
        trackers: {lead: {label: Lead, most: 1}}
        rolls: {enter: {dice: d6, over: 1, do: [{add: lead, amount: 1}], then: strike}, strike: {if: lead, dice: d6}}
    """)
    box = Sandbox(game, made(game).facts)

    assert list(box.act("roll", AtRandom(Inputs(choices={"on": "enter"}), Random(1))).scene.then) == ["Strike"]


@pytest.mark.parametrize(("written", "most"), [("{most: 4}", 4), ("{most: 100, step: 10}", 100), ("{label: Adds}", 30)])
def test_a_typed_modifier_runs_as_far_as_the_file_says(written, most):
    wat = made(game_of(f"rolls: {{luck: {{label: Luck, dice: d6}}}}\nplay: {{modifier: {written}}}"))

    assert done(wat, "roll", {"the.dice": [1]}, on="luck", modifier=most) == f"Luck: 1 +{most} = {most + 1}."
    assert f"to {most}" in done(wat, "roll", {"the.dice": [1]}, on="luck", modifier=most + 1)
