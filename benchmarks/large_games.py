"""A game file as large as a big published game, and files that are written to be costly."""

import resource
import time
from collections.abc import Iterator
from contextlib import suppress

from rulesets.gamefiles import Faulty, failed_examples, tried_out

_HEAD = "format: kinroll.game\nversion: 2\nkey: large\ntitle: Large\n"
_A_STEP = "steps: [{title: A, do: [{say: b}]}]\n"
_SENTENCE = "A streak of light leaps from your hand to a point that you can see, and opens there with a low roar. "
_DRAWING = "{label: r#, do: [{draw: d, from: t%d}]}"
_SCORES = ("str", "dex", "con", "int", "wis", "cha")


def large_game(classes: int = 12, levels: int = 20, spells: int = 400) -> str:
    """Its characters are alike whatever its size, so that a tap can be compared."""
    names = [f"Class {number}" for number in range(classes)]
    rows = {
        "classes": [
            f"{{label: {name}, die: {6 + 2 * (place % 4)}, casts_with: int}}" for place, name in enumerate(names)
        ],
        "levels": [
            f"{{label: {name} {level}, bonus: {2 + (level - 1) // 4}, "
            + ", ".join(f"slots{circle}: {max(0, min(4, level - 2 * circle + 3))}" for circle in range(1, 10))
            + "}"
            for name in names
            for level in range(1, levels + 1)
        ],
        "features": [
            f"{{label: Knack {level} of {name}, class: {name}, level: {level}, uses: {level % 3}, "
            f"about: '{_SENTENCE * 2}'" + (", do: [{add: hp, amount: 1}]}" if level % 4 == 0 else "}")
            for name in names
            for level in range(1, levels + 1)
        ],
        "spells": [
            f"{{label: Spell {number}, circle: {number % 10}, classes: '{', '.join(names[number % 3 :: 3] or names)}', "
            f"damage: {1 + number % 8}d6, about: '{_SENTENCE * 7}'}}"
            for number in range(spells)
        ],
        "skills": [f"{{label: Skill {number}, score: {_SCORES[number % 6]}}}" for number in range(18)],
    }
    columns = {
        "classes": "die: integer, casts_with: formula",
        "levels": "bonus: integer, " + ", ".join(f"slots{circle}: integer" for circle in range(1, 10)),
        "features": "class: text, level: integer, uses: integer",
        "spells": "circle: integer, classes: text, damage: text",
        "skills": "score: formula",
    }
    tables = "".join(
        f"  {key}:\n    columns: {{{columns[key]}}}\n    rows:\n" + "".join(f"      - {row}\n" for row in rows[key])
        for key in rows
    )
    slots = "".join(
        f"  slots{n}: {{label: Slots {n}, full: now.slots{n}, if: now.slots{n} > 0}}\n" for n in range(1, 10)
    )
    return f"""{_HEAD}tables:
{tables}scores: {{{", ".join(f"{key}: {key.upper()}" for key in _SCORES)}, hp: HP, level: {{label: Level, start: 1}}}}
figures:
  now: {{label: Now, is: "levels[class + ' ' + level]", if: false}}
trackers:
  hp_now: {{label: Hit points, full: hp, keeps: true}}
{slots}lists:
  skills:
    label: Skills
    from: skills
    fixed: true
    marks: {{trained: flag}}
    value: option.score / 2 - 5 + now.bonus * option.trained
  features: {{label: Features, from: features, marks: {{left: {{full: option.uses, if: option.uses > 0}}}}}}
  spells: {{label: Spells, from: spells, only: class in option.classes, marks: {{prepared: flag}}}}
steps:
  - title: Scores
    do: [{{assign: shares, to: [{", ".join(_SCORES)}], dice: 4d6kh3}}]
  - title: Class
    do:
      - {{pick: class, from: classes}}
      - {{set: hp, to: class.die}}
      - {{find: every_skill, from: skills, into: skills}}
      - {{find: gained, from: features, where: class == option.class and option.level == 1, into: features}}
      - {{pick: known, from: spells, times: 4, only: class in option.classes and option.circle <= 1, into: spells}}
rolls:
  save: {{line: [{", ".join(_SCORES)}], dice: d20, plus: value / 2 - 5, advantage: true}}
  check: {{each: skills, dice: d20, plus: value, advantage: true}}
  blast: {{label: Damage, each: spells, dice: "{{option.damage}}"}}
actions:
  advance:
    label: Go up a level
    if: level < {levels}
    advancement: true
    do:
      - {{add: level, amount: 1}}
      - {{pick: learnt, from: spells, only: class in option.classes and option.circle <= level / 2, into: spells}}
      - {{find: gained, from: features, where: class == option.class and option.level == level, into: features}}
      - {{roll: {{hp: "d{{class.die}}"}}}}
"""


def costly_games() -> Iterator[tuple[str, str]]:
    """Each with its name. They are as large as a file may be, or nearly."""
    rows = ", ".join(f"r{number}" for number in range(1_000))
    big = f"tables: {{big: {{rows: [{rows}]}}}}\n"
    long_sum = "+".join(["a"] * 30)
    wide = " and ".join([f"({long_sum})"] * 7)

    def many(count: int, pattern: str) -> str:
        return ", ".join(pattern.replace("#", str(number)) for number in range(count))

    def steps(verb: str, count: int = 10, each: int = 100) -> str:
        return "steps: [" + many(count, f"{{title: S#, do: [{many(each, verb)}]}}") + "]\n"

    def actions(verb: str, count: int) -> str:
        each = [f"x{n}: {{label: X, do: [{many(100, verb.replace('@', str(n)))}]}}" for n in range(count)]
        return f"actions: {{{', '.join(each)}}}\n"

    scores = "scores: {a: A}\n"
    nested = "{add: a, amount: 1}"
    for level in range(6):
        nested = f"{{repeat: n{level}, times: 100, do: [{nested}]}}"
    counting = "count(all.label == 'a' or " * 8 + "1" + ")" * 8
    holding = big + "lists: {all: {label: All, from: big}}\n" + steps("{find: f, from: big, into: all}", 1, 1)
    counted = f'{holding}figures: {{total: {{label: F, is: "{counting}"}}}}'
    leading = ", ".join(f"t{n}: {{rows: [{many(45, _DRAWING % ((n + 1) % 100))}]}}" for n in range(100))
    chain = ", ".join(f"f{n}: {{label: F, is: f{n - 1} * f{n - 1} + {long_sum}}}" for n in range(1, 200))
    chained = f"{scores}figures: {{f0: {{label: F, is: a}}, {chain}}}\n"
    comparing = "1 < (" * 19 + "1" + ") < 1" * 19
    bodies = {
        "nested repeats": f"{scores}steps: [{{title: A, do: [{nested}]}}]",
        "nested counts": counted,
        "nested comparisons": f"{_A_STEP}figures: {{{many(200, f'f#: {{label: F, is: {comparing}}}')}}}",
        "a thousand picks": scores + big + steps(f"{{pick: p#, from: big, open: '{wide}'}}"),
        "a thousand draws": big + steps("{draw: p#, from: big, times: 20, different: true}"),
        "a thousand questions": steps("{number: n#}"),
        "long formulas": scores + _A_STEP + actions(f"{{add: a, amount: {long_sum}+#+@}}", 100),
        "dense formulas": scores + _A_STEP + actions(f"{{add: a, amount: {wide}+#+@}}", 20),
        "picks in actions": big + _A_STEP + actions("{pick: p#, from: big}", 49),
        "options": _A_STEP + actions(f"{{pick: p, options: [{many(10, 'o#')}]}}", 35),
        "rows with verbs": f"tables: {{{leading}}}\n" + steps("{draw: d, from: t0}", 1, 1),
        "rolls for each row": holding + "rolls: {" + many(200, "r#: {each: all, dice: 100d6!, hits: die > 3}") + "}",
        "a chain of figures": chained + _A_STEP + actions("{add: a, amount: f199}", 49),
        "examples": scores + steps("{add: a, amount: 1}") + "examples: [" + many(200, "{title: E#}") + "]",
        "one long line": _A_STEP + "about: " + "a " * 500_000,
        "too many values": "card: [" + "a," * 500_000 + "]",
        "brackets": "card: " + "[" * 1_000_000,
    }
    yield from ((name, _HEAD + body + "\n") for name, body in bodies.items())


def cost_of_reading(text: str) -> tuple[float, int]:
    """In seconds, and in the most megabytes that this process has held."""
    start = time.monotonic()
    with suppress(Faulty):
        failed_examples(tried_out(text))
    return time.monotonic() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
