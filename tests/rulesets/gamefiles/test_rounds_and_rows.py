"""Repeats, rows that have verbs, and the other ways to come by a row."""

import json
from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.replay import generate
from rulesets.files import open_file, to_file
from rulesets.gamefiles import game_in, starter, with_changed_tables

from .tiny import done, faults_in, game_of, made, sheet_now, text_of

LIFEPATH = starter("seven-tides")
YOUTH = {"body": [4, 4], "wits": [4, 4], "standing": [4, 4], "look": [1]}


def terms(count):
    faces = {"lesson": [1], "luck": [5, 5], "event": [4]}
    return YOUTH | {f"{name}-{term}": each for name, each in faces.items() for term in range(1, count + 1)}


def test_a_lifepath_of_seven_terms_is_short_and_stops_at_seven():
    rolls = terms(7) | {f"body.2-{term}": [1] for term in range(4, 8)}

    sailor = made(game_in(LIFEPATH), rolls, career="navy", reward={"a_sword": 4})

    assert LIFEPATH.count("\n") < 150
    assert [sailor.sheet.values[key] for key in ("age", "rank", "body", "gear")] == [46, 6, 4, ["Cutlass × 4"]]


def test_a_rounds_dice_fix_the_choice_to_go_on():
    sailor = made(game_in(LIFEPATH), terms(1), career="navy")

    assert sailor.problems[0].key == "lesson-2"
    assert set(sailor.thrown["lesson-2"].throw.binds) == {"career", "ashore-1"}


def test_a_lifepath_survives_its_character_file():
    game = game_in(LIFEPATH)
    for seed in range(10):
        sailor = generate(game, game.rulebook, Random(seed))

        assert open_file(json.dumps(to_file(sailor)).encode(), {}).character.sheet == sailor.sheet


@pytest.mark.parametrize(("answer", "look"), [("roll", "Tarred pigtail"), ("one_gold_tooth",) * 2, ("Tall", "Tall")])
def test_a_row_is_rolled_picked_or_written(answer, look):
    line = made(game_in(LIFEPATH), YOUTH, look=answer).sheet.line["look"]

    assert look in (line.text, line.value)


def test_editing_a_table_keeps_its_rows_verbs_and_its_columns_types():
    rules = game_in(LIFEPATH).rulebook
    events, careers = rules["events"], rules["careers"]
    reworded = replace(events, rows=(replace(events.rows[0], label="A rich prize"), *events.rows[1:]))

    text = with_changed_tables(rules, [reworded, careers]).definition

    assert "A rich prize" in text
    assert all(words in text for words in ("crowns: 2d6x10", "needs: formula", "training: table"))


ROWS = """
scores: {a: {label: A, start: 0}}
tables:
  gifts:
    rows: [{label: Choice, do: [{number: much, most: 3}, {add: a, amount: much}]}, {label: Plain}]
actions:
  take: {label: Take, do: [{VERB: gift, from: gifts}]}
"""


def test_a_picked_row_can_ask_in_play_and_its_changes_have_its_name():
    wat = made(game_of(ROWS.replace("VERB", "pick")))

    done(wat, "take", gift="choice", **{"gift-choice-much": 2})

    assert [(reason.label, reason.amount) for reason in sheet_now(wat).line["a"].reasons][1:] == [("Choice", 2)]


def test_a_drawn_row_cannot_ask_in_play():
    assert "line 8: this fails in play. “Much” is asked after the dice" in faults_in(
        text_of(ROWS.replace("VERB", "draw"))
    )


def test_rows_that_lead_to_each_other_without_end_are_refused():
    body = """
        tables: {t: {rows: [{label: Again, do: [{draw: more, from: t}]}]}}
        steps: [{title: A, do: [{draw: x, from: t}]}]
    """

    assert "5 times at most" in faults_in(text_of(body))


TRACKERS = """
scores: {con: {label: Con, start: 10}}
trackers:
  ward: {label: Ward, overflow: hp}
  hp: {label: Health, full: con, keeps: true, overflow: wounds, bands: {0: down, 1+: ""}}
  wounds: {label: Wounds, most: 3}
  wind: {label: Wind, full: con}
actions:
  hurt: {label: Hurt, do: [{number: much}, {add: ward, amount: -much}]}
  grow: {label: Grow, do: [{number: much, least: -9}, {add: con, amount: much}]}
"""


def trackers(wat):
    return [sheet_now(wat).values[key] for key in ("ward", "hp", "wounds", "wind")]


@pytest.mark.parametrize(
    ("action", "answers"), [("hurt", {"much": 14}), ("track", {"tracker": "ward", "way": "lose", "amount": 14})]
)
def test_harm_overflows_from_one_tracker_into_the_next(action, answers):
    wat = made(game_of(TRACKERS))
    done(wat, "track", tracker="ward", way="gain", amount=2)

    done(wat, action, **answers)

    assert trackers(wat) == [0, 0, 2, 10]
    assert sheet_now(wat).line["hp"].words == "0 (down)"


def test_a_tracker_that_keeps_its_value_is_not_healed_by_a_higher_most_and_is_held_to_a_lower():
    wat = made(game_of(TRACKERS))
    done(wat, "track", tracker="wind", way="lose", amount=9)

    done(wat, "grow", much=5)
    assert trackers(wat) == [0, 10, 0, 6]

    assert done(wat, "grow", much=-9) == "Grow. Con −9. Health −4. Wind +3."
    assert trackers(wat) == [0, 6, 0, 0]
