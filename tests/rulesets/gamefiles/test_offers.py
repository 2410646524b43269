"""Rolls that ask first, read their dice one by one, and can be changed once they are seen."""

import pytest

from .tiny import done, faults_in, game_of, made, sheet_now, text_of

GAME = """
scores: {str: {label: Strength, start: 3}}
trackers:
  stress: {label: Stress, most: 9}
  luck: {label: Luck, start: 2}
  hp: {label: Health, full: 10}
  heat: {label: Heat, of: party}
lists: {scars: Scars}
rolls:
  pool:
    line: str
    dice: {base: "{value}d6", fear: "{stress}d6"}
    hits: die == 6
    offers:
      push: {label: Push, do: [{add: stress, amount: 1}], reroll: die < 6}
      will: {label: Will, reroll: {base: die < 6}, most: 1}
  leap:
    ask: [{number: gap, default: 10, most: 20}, {flag: run_up}, {add: luck, amount: -1, if: run_up}]
    dice: d20
    plus: 2 * run_up + 2 * boost
    over: gap
    do:
      - if: not success
        do: [{roll: {hp: -d6}}, {give: Bruise, into: scars}, {give: Splinter}, {add: heat, amount: 1}]
    offers:
      boost: {label: Boost, times: 2, if: luck > 0, do: [{add: luck, amount: -1}]}
  best:
    dice: {mixed: d4+d8+d12}
    total: highest(mixed, 2)
    figures: {same: matches(mixed)}
    outcomes: [{if: same > 1, as: critical, say: "{same} alike"}, {if: "lowest(mixed, 1) == 1", as: fumble}]
  wild: {dice: d6!, offers: {again: {label: Again, reroll: true}}}
  other: {like: best, plus: 100}
"""


@pytest.fixture
def wat():
    return made(game_of(GAME))


def leap(wat, face, **answers):
    return done(wat, "roll", {"the.dice": [face], "hp": [4]}, on="leap", **answers)


def offer(wat, key, rolls=None):
    return done(wat, "take-offer", rolls, take=key)


def state(wat):
    values = sheet_now(wat).values
    return values["hp"], values["luck"], values["scars"], values["gear"], wat.party["heat"]


def test_a_roll_asks_and_pays_before_its_dice(wat):
    assert leap(wat, 12, gap=14, run_up=True) == "Leap: 12 +2 = 14 against 14. Success. Run up. Luck −1."


def test_what_a_roll_does_is_done_at_once_and_an_offer_that_changes_the_result_takes_it_back(wat):
    leap(wat, 8)
    assert state(wat) == (6, 2, ["Bruise"], ["Splinter"], 1)

    told = offer(wat, "boost")

    assert told.startswith("Boost. Leap: 8 +2 = 10 against 10. Success. Luck −1. Taken back: Health −4;")
    assert state(wat) == (10, 1, [], [], 0)


def test_an_offer_that_does_not_change_the_result_throws_no_die_again(wat):
    leap(wat, 2)

    assert offer(wat, "boost", {"hp": [1]}) == "Boost. Leap: 2 +2 = 4 against 10. Failure. Luck −1."
    assert state(wat) == (6, 1, ["Bruise"], ["Splinter"], 1)


def test_an_offer_is_taken_only_so_often_and_only_for_the_latest_roll(wat):
    leap(wat, 1)
    first = wat.facts.open_roll.id
    offer(wat, "boost")
    assert done(wat, "take-offer", take="boost", of=first) == "That roll has passed."

    done(wat, "roll", {"the.dice.mixed": [2], "the.dice.mixed.dice2": [3], "the.dice.mixed.dice3": [4]}, on="best")

    assert offer(wat, "boost") == "That is not open to this character."


def test_a_die_that_exploded_is_thrown_again_as_one(wat):
    assert done(wat, "roll", {"the.dice": [6], "the.dice.again1": [2]}, on="wild") == "Wild: 8."
    assert offer(wat, "again", {"again.dice.1": [3]}) == "Again. Wild: 3."


def test_a_roll_stands_once_what_it_gave_is_gone(wat):
    leap(wat, 8)
    done(wat, "lose", item=wat.facts.things[0].id, count=1)

    assert "the roll stands" in offer(wat, "boost")


def test_a_push_keeps_the_hits_rerolls_the_rest_and_throws_the_die_that_it_adds(wat):
    assert done(wat, "roll", {"the.dice.base": [6, 2, 3]}, on="pool.str") == "Strength: 1 (base 6, 2, 3)."

    told = offer(wat, "push", {"again.base.1": [6, 1], "again.fear.1": [6]})

    assert told == "Push. Strength: 3 (base 6, 6, 1; fear 6). Stress +1."
    assert offer(wat, "will", {"again.base.1": [6]}) == "Will. Strength: 4 (base 6, 6, 6; fear 6)."
    assert wat.facts.open_roll is None


@pytest.mark.parametrize(
    ("key", "faces", "words"),
    [
        ("best", [3, 3, 9], "Best: 12 (mixed 3, 3, 9). 2 alike."),
        ("other", [1, 8, 5], "13 +100 = 113 (mixed 1, 8, 5). Fumble."),
    ],
)
def test_unlike_dice_are_read_together(wat, key, faces, words):
    keys = ["the.dice.mixed", "the.dice.mixed.dice2", "the.dice.mixed.dice3"]

    assert done(wat, "roll", {each: [face] for each, face in zip(keys, faces, strict=True)}, on=key).endswith(words)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{give: Splinter}", "{flag: ouch}", "cannot ask a question after its dice"),
        ("{give: Splinter}", "{refuse: No}", "only before its dice"),
        ("reroll: {base:", "reroll: {bass:", "there is no dice called 'bass'"),
        ("like: best", "like: other", "in a circle"),
        ("heat: {label: Heat,", "heat: {label: Heat, seen_by: gm,", "cannot change 'heat', which is the GM's secret"),
        ("full: 10", "full: 10 + heat", "'heat' is the party's"),
        ("{mixed: d4", "{str: d4", "'str' is already the name of something else"),
    ],
)
def test_a_roll_that_could_not_be_fair_is_refused(old, new, fault):
    assert fault in faults_in(text_of(GAME.replace(old, new)))


def test_an_offer_brings_back_an_entry_that_the_roll_cleared():
    game = game_of("""
        lists: {vows: Vows}
        steps: [{title: Start, do: [{give: The sea, into: vows}]}]
        rolls: {go: {dice: d6, do: [{clear: vows, if: not again}], offers: {again: {label: Again}}}}
    """)
    character = made(game)
    done(character, "roll", {"the.dice": [3]}, on="go")

    done(character, "take-offer", take="again")

    assert sheet_now(character).values["vows"] == ["The sea"]


def test_an_offer_is_refused_once_the_points_that_the_roll_gave_are_spent():
    game = game_of("""
        trackers: {owed: {label: Owed}}
        rolls: {go: {dice: d6, do: [{add: owed, amount: 2}], offers: {again: {label: Again}}}}
        actions: {pay: {label: Pay, do: [{add: owed, amount: -1}]}}
    """)
    character = made(game)
    done(character, "roll", {"the.dice": [3]}, on="go")
    done(character, "pay")

    assert "has since been used" in done(character, "take-offer", take="again")
