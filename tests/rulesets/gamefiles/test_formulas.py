"""What a formula comes to, how it explains itself, and what it may not be."""

import json

import pytest

from .tiny import faults_in, game_of, made, text_of

GAME = """
scores: {str: {label: Strength, start: 7}, def: {label: Defence, start: 2}}
tables:
  arms: {columns: {die: integer, kind: text, big: flag}, rows: [{label: Long axe, die: 8, kind: Axe, big: true}, Stick]}
  mods: {columns: {bonus: integer}, rows: [{on: 8-, label: Low, bonus: -1}, {on: 9+, label: High, bonus: 1}]}
gear: {from: arms}
steps: [{title: Start, do: [{pick: class, from: arms}, {give: [long AXE x2, Hat]}]}]
figures: {it: {label: It, is: %s}}
"""


def line_of(formula):
    return made(game_of(GAME % json.dumps(formula)), **{"class": "long_axe"}).sheet.line["it"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * (3 - 1)", 5),
        ("str / 2", 3),
        ("(str - 10) / 2", -2),
        ("str / 0 + str % 0", 0),
        ("str × 2 − 1", 13),
        ("def + class.die + class.big", 11),
        ("min(str, 3) + max(1, 2, 4) + abs(-1)", 8),
        ("5 < str <= 7 and not false", 1),
        ("'big' if class.kind == 'AXE' else 'small'", "big"),
        ("max(gear.die) + min(class.die)", 16),
        ("gear.die + count(gear)", 19),
        ("'hat' in gear and 'Stick' not in class", 1),
        ("mods[str].bonus + mods[99].bonus * 10", 9),
        ("arms['stick'].die + arms['Long axe'].die", 8),
        ("999999999 * 999999999 * 999999999", 999_999_999),
        ("999999999 + 999999999", 999_999_999),
    ],
)
def test_a_formula_comes_to_its_value(formula, value):
    assert line_of(formula).value == value


def test_each_top_level_summand_is_a_term():
    reasons = line_of("10 - class.die + str / 2 - (def - 1)").reasons

    assert [(reason.label, reason.amount) for reason in reasons] == [
        ("Base", 10),
        ("Long axe: die", -8),
        ("Strength ÷ 2", 3),
        ("Defence", -2),
        ("Base", 1),
    ]


@pytest.mark.parametrize(
    ("formula", "fault"),
    [
        ("strr", "there is no name 'strr'. Did you mean 'str'?"),
        ("class.dye", "there is no column 'dye'. Did you mean 'die'?"),
        ("class.key == 'long_ax'", "there is no row 'long_ax'. Did you mean 'long_axe'?"),
        ("class + 1", "Name one of its columns, or its .key"),
        ("str + 2d6", "a formula cannot roll 2d6"),
        ("str = 3", "To compare, write =="),
        ("it + 1", "these go round in a circle: it needs it"),
        ("1 if str else 'none'", "is a text, and a number is needed"),
        ("'a' * 999999999", "is a text, and a number is needed"),
        ("9 ** 9 ** 9", "cannot be read"),
        ("1.5", "cannot be read"),
        ("9999999999", "999,999,999 at most"),
        ("__import__('os')", "is neither a number nor a name"),
        ("open('/etc/passwd')", "there is no function 'open'"),
        ("class.label.upper()", "cannot be part of a formula"),
        ("[row for row in gear]", "cannot be read"),
        ("lambda: 1", "a formula cannot have ':"),
        ("-" * 100 + "1", "40 parts deep at most"),
        ("1+" * 300 + "1", "500 characters at most"),
    ],
)
def test_a_bad_formula_is_refused_at_its_line(formula, fault):
    faults = faults_in(text_of(GAME % json.dumps(formula)))

    assert faults.startswith("line 11: ")
    assert fault in faults


def test_a_long_chain_of_figures_is_worked_out():
    chain = "".join(f"\n  f{number}: {{label: F, is: f{number - 1} + 1}}" for number in range(99, 0, -1))

    game = game_of(f"figures:{chain}\n  f0: {{label: F, is: 0}}")

    assert made(game).sheet.values["f99"] == 99
