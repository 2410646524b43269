"""The play actions that make a thing on the spot, edit one, and reveal its secret."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.fights import FOES, NOTES, NUMERIC_COLUMNS
from rulesets.engine.figures import Origin
from rulesets.engine.notation import LONGEST
from rulesets.engine.play import Play, Scene
from rulesets.engine.questions import MISSING, SELECT, Number, Option, PickOne, Question, Text, yes_or_no
from rulesets.engine.rulebook import Column, Rulebook
from rulesets.engine.things import Thing, contents, named, table_and_row
from rulesets.engine.typed_dice import parse_typed, why_untypable

from .belongings import how_many, keep_loot_secret, pick_thing
from .stats import LARGEST_STAT

MAKE = "make-thing"
EDIT = "edit-thing"
REVEAL = "reveal-thing"

LONGEST_NOTE = 500
MOST_USES = 99
MOST_ROOM = 999
LARGEST_CELL = 999_999
_YES_OR_NO = [Option(1, "Yes"), Option(0, "No")]


def make_thing(play: Play[Any], scene: Scene[Any]) -> None:
    rules = scene.rules
    rows = {f"{key}.{row.key}": (key, row) for key in play.thing_tables for row in rules[key]}
    like = ""
    if rows:
        options = [Option("", "Nothing on the lists"), *(Option(key, row.label) for key, (_, row) in rows.items())]
        like = scene.ask.offer(PickOne(key="like", label="It is a kind of", options=options, default="", widget=SELECT))
    blank = Thing("", origin=Origin.PLAY)
    if like:
        table, row = rows[like]
        blank = replace(blank, name=row.label, row=row.key, table=table)
    thing = as_described(play, scene, blank, [how_many(9_999)])
    if not like:
        listed = named(thing.name, play.thing_tables, rules)
        thing = replace(thing, name=listed.name, row=listed.row, table=listed.table, own_name=False)
    scene.gain(thing)
    scene.tell(f"The hoard gained {thing}." if scene.me is scene.party else f"Gained {thing}.")
    if thing.secret:
        scene.me.told_to_gms = f"The secret of {thing.name}: {thing.secret}"


def edit_thing(play: Play[Any], scene: Scene[Any]) -> None:
    thing = pick_thing(scene)
    edited = as_described(play, scene, thing)
    if not edited.room and contents(thing, scene.facts.things):
        scene.refuse(f"Take everything out of {thing.name} first.")
    changes = {name: value for name, value in vars(edited).items() if value != getattr(thing, name)}
    if not changes:
        scene.refuse("Nothing is changed.")
    keep_loot_secret(scene, thing)
    if "secret" in changes:
        scene.facts.edit(thing, secret=changes.pop("secret"))
        scene.me.told_to_gms = f"The secret of {edited.name}: {edited.secret or 'none.'}"
    if changes:
        scene.facts.edit(thing, **changes)
        scene.tell(f"Renamed {thing.name} to {edited.name}." if "name" in changes else f"Edited {thing.name}.")


def reveal_thing(scene: Scene[Any]) -> None:
    thing = pick_thing(scene, [each for each in scene.facts.things if each.secret])
    keep_loot_secret(scene, thing)
    scene.facts.edit(thing, note=f"{thing.note} {thing.secret}".strip(), secret="")
    scene.tell(f"{thing.name}, revealed: {thing.secret}")


def as_described(play: Play[Any], scene: Scene[Any], thing: Thing, more: Sequence[Question] = ()) -> Thing:
    """Ask for all that can be written on a thing. What it has now is the default."""
    columns = own_columns(play, thing, scene.rules)
    stats = _stat_questions(play, thing, scene.rules) if thing.is_a_companion else {}
    uses = Number(key="uses", label="Uses", low=0, high=MOST_USES, default=thing.uses or None, may_be_blank=True)
    room = "Things that it can carry" if stats else "Room inside"
    name = Text(key="name", label="Name")
    questions = [
        replace(name, default=thing.name) if thing.name else name,
        *more,
        *stats.values(),
        # A revealed secret is added to the note.
        Text(key="note", label="Note", limit=max(LONGEST_NOTE, len(thing.note)), default=thing.note, multiline=True),
        Text(key="dice", label="Dice", help="Such as d8.", limit=LONGEST, default=thing.dice, check=_why_not_dice),
        *([] if stats else [uses]),
        Number(key="room", label=room, low=0, high=MOST_ROOM, default=thing.room or None, may_be_blank=True),
        *(_cell_question(column, thing.cells.get(column.key), scene.rules) for column in columns),
    ]
    if thing.id:
        about = "It keeps the list of those who have held it."
        questions.append(yes_or_no("heirloom", "Is it an heirloom?", help=about, default=thing.heirloom))
    if scene.as_gm:
        questions.append(Text(key="secret", label="A secret, for GMs only", limit=LONGEST_NOTE, default=thing.secret))
    answers = scene.ask.by_key(*(replace(question, replaces=bool(thing.id)) for question in questions))
    count = answers.get("count", thing.count)
    if answers["room"] and count > 1:
        scene.refuse("Each container is a thing of its own, so there can be only one of it.")

    cells = {column.key: answers[f"cell_{column.key}"] for column in columns}
    return replace(
        thing,
        name=answers["name"] or thing.name,
        own_name=thing.own_name or answers["name"] not in ("", thing.name),
        count=count,
        note=answers["note"],
        dice=parse_typed(answers["dice"]).text if answers["dice"] else "",
        uses=answers.get("uses") or 0,
        room=answers["room"] or 0,
        cells={key: cell for key, cell in cells.items() if cell not in (None, "")},
        stats={key: answers[question.key] for key, question in stats.items()},
        heirloom=answers.get("heirloom", thing.heirloom),
        secret=answers.get("secret", thing.secret),
    )


def own_columns(play: Play[Any], thing: Thing, rules: Rulebook) -> list[Column]:
    """Those of its table or, if the game reads any thing's cells, of all the tables of things."""
    if thing.is_a_companion:
        return []
    found = table_and_row(thing, play.thing_tables, rules)
    tables = [found[0]] if found else [rules[key] for key in play.thing_tables if rules.definition]
    columns = [*(column for table in tables for column in table.columns), *play.thing_columns]
    return list({column.key: column for column in columns if column.type != "rows"}.values())


def _stat_questions(play: Play[Any], thing: Thing, rules: Rulebook) -> dict[str, Question]:
    """By the key of each column of the game's foes. A companion's notes are those of the thing."""
    needed = play.fight.needed_stats
    questions: dict[str, Question] = {}
    for column in rules.tables[FOES].columns:
        key, stat = f"stat_{column.key}", thing.stats.get(column.key)
        if column.type in NUMERIC_COLUMNS:
            low = 1 if column.key in needed else -LARGEST_STAT
            default = stat if isinstance(stat, int) and stat >= low else MISSING if column.key in needed else 0
            questions[column.key] = Number(key=key, label=column.label, low=low, high=LARGEST_STAT, default=default)
        elif column.key != NOTES:
            text = str(stat or "")
            questions[column.key] = Text(key=key, label=column.label, limit=max(LONGEST_NOTE, len(text)), default=text)
    return questions


def _cell_question(column: Column, cell: Any, rules: Rulebook) -> Question:
    """Left blank, the cell is as the thing's row has it."""
    key = f"cell_{column.key}"
    if column.type == "text":
        return Text(key=key, label=column.label, default=cell or "")
    if column.type in ("row", "flag"):
        listed = [Option(row.key, row.label) for row in rules[column.of]] if column.of else _YES_OR_NO
        options = [Option("", "As it is"), *listed]
        default = cell if any(option.key == cell for option in listed) else ""
        return PickOne(key=key, label=column.label, options=options, default=default, widget=SELECT)
    low = -LARGEST_CELL if column.type == "change" else 0
    return Number(key=key, label=column.label, low=low, high=LARGEST_CELL, default=cell, may_be_blank=True)


def _why_not_dice(text: str) -> str | None:
    return why_untypable(text) if text else None
