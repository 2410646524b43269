"""A game file's part of the page that copies a character in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure
from rulesets.engine.grid import LARGEST, Cell
from rulesets.engine.layout import Section
from rulesets.engine.questions import Option, PickMany
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import Blueprint, Name, Role
from rulesets.gamefiles.formulas import names_in, parsed

from .changing import label_of
from .entries import Entry
from .facts import Facts, Held
from .holding import LONGEST_ENTRY, add_entry, in_its_place, written_into
from .lines import SheetPlan
from .script_run import ScriptRun
from .scripts import run
from .values import Values

# A longer list of rows is typed, and not ticked.
_MOST_TICKED = 30
# A mark that nearly every entry leaves alone starts folded, from this many entries.
_MANY_ENTRIES = 25


def copying_of(blueprint: Blueprint, plan: SheetPlan) -> Copying[Facts]:
    figures = [name for name in blueprint.names.values() if name.role is Role.FIGURE and name.kind.type == "number"]
    keys = sorted((name.key for name in figures if not name.of_the_party), key=lambda key: len(blueprint.rests_on[key]))
    return Copying(partial(_fill, blueprint, plan), lambda facts, rules: keys, partial(_gain, blueprint))


def _gain(blueprint: Blueprint, facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    return facts.gain(thing if thing.inside else in_its_place(thing, blueprint, rules))


def _read_in_play(blueprint: Blueprint) -> set[str]:
    rolls = [roll.script for roll in blueprint.rolls.values()]
    scripts = [*blueprint.actions.values(), *blueprint.after_harm.values(), *rolls]
    values = [parsed(each.value) for each in blueprint.file.lists.values() if each.value]
    return set[str]().union(
        *(script.reads for script in scripts),
        *blueprint.rests_on.values(),
        *blueprint.behind_columns.values(),
        *map(names_in, values),
    )


def _fill(blueprint: Blueprint, plan: SheetPlan, facts: Facts, copy: Copy) -> None:
    file = blueprint.file
    facts.scores |= {key: Figure.of("A new character", score.start or 0) for key, score in file.scores.items()}
    facts.finished = True
    read = _read_in_play(blueprint)
    own = [name for name in blueprint.names.values() if not name.of_the_party and name.key not in file.copy_in.skip]
    answers = [name for name in own if name.role is Role.ANSWER and name.kind.type != "sealed"]
    for name in (each for each in answers if each.shown or each.key in file.copy_in.also):
        _answer(name, name.key in read, blueprint, facts, copy)
    money = file.money.score if file.money else ""
    scores = [name for name in own if name.role is Role.SCORE and name.key != money]
    _scores([name for name in scores if name.key not in blueprint.hidden or name.key in file.copy_in.also], plan, copy)
    numbers = [name for name in answers if name.kind.type == "number" and (name.shown or name.key in file.copy_in.also)]
    cells = (Cell(name.key, name.label, None if name.key in read else 0) for name in numbers)
    facts.numbers |= copy.grid("numbers", "Other numbers", cells)
    assert blueprint.copy_in
    work = ScriptRun(blueprint, blueprint.copy_in, run, facts, copy.ask)
    run(blueprint.copy_in.body, work)
    for name in own:
        if name.role is Role.LIST and name.key not in blueprint.hidden:
            _list(name, work, copy)


def _scores(names: list[Name], plan: SheetPlan, copy: Copy) -> None:
    by_section: dict[Section, list[Cell]] = {}
    for name in names:
        score = plan.blueprint.file.scores[name.key]
        low, high = -LARGEST if score.least is None else score.least, LARGEST if score.most is None else score.most
        by_section.setdefault(plan.section_of(name.key), []).append(Cell(name.key, name.label, score.start, low, high))
    # Under one key, since the sections of a sheet can be rearranged.
    titles = [section.title for section in by_section if section.title]
    copy.scores(
        "scores", titles[0] if len(titles) == 1 else "Scores", (cell for cells in by_section.values() for cell in cells)
    )


def _answer(name: Name, is_read: bool, blueprint: Blueprint, facts: Facts, copy: Copy) -> None:
    """One that the rules read must be a row of its table. Any other can be the player's own words."""
    key = f"answer.{name.key}"
    if name.kind.type == "text":
        facts.texts[name.key] = copy.text(
            key, name.label, multiline=name.long, limit=2_000 if name.long else LONGEST_ENTRY
        )
    if name.kind.type != "rows":
        return
    values = Values(blueprint, copy.rules, facts)
    rows = {f"{table} {row.key}": Entry(row, table) for table in name.kind.tables for row in values.table(table)}
    options = [Option(each, entry.label) for each, entry in rows.items()]
    if is_read and rows and not name.many:
        blank = [] if blueprint.is_always_answered(name.key) else [Option("", "None")]
        chosen = [copy.pick(key, name.label, [*blank, *options], **({"default": ""} if blank else {}))]
    elif is_read and len(rows) <= _MOST_TICKED:
        chosen = copy.answer(PickMany(key=key, label=name.label, options=options, default=[]), [])
    else:
        typed = copy.lines(key, name.label) if name.many else [copy.text(key, name.label, limit=LONGEST_ENTRY)]
        by_label = {entry.row.folded_label: entry for entry in rows.values()}
        entries = [by_label.get(fold(words)) or Entry.written(words[:LONGEST_ENTRY]) for words in typed if words]
        facts.held += [entry.held_under(name.key) for entry in entries]
        return
    facts.held += [Held(name.key, rows[each].table, rows[each].row.key) for each in chosen if each]


def _list(name: Name, work: ScriptRun, copy: Copy) -> None:
    written = work.blueprint.file.lists[name.key]
    given = [entry.label for entry in work.values[name.key].entries]
    if not (written.fixed and given):
        about = f"It has {', '.join(given)} already." if 0 < len(given) <= _MOST_TICKED else ""
        for words in copy.lines(f"list.{name.key}", f"More: {name.label}" if given else name.label, about):
            if fold(words) not in map(fold, given):
                add_entry(name.key, written_into(name.key, words, work), work)
    for key in written.marks:
        _marks(name, key, work, copy)


def _marks(name: Name, key: str, work: ScriptRun, copy: Copy) -> None:
    mark, values = work.blueprint.marks_of(name.key)[key], work.values
    entries: Sequence[Entry] = values[name.key].entries
    marked = {entry.id: (entry, each) for entry in entries if (each := values.mark(entry, key))}
    cells = [
        Cell(
            entry.id, entry.label, each.value, each.least, LARGEST if each.most is None else max(each.least, each.most)
        )
        for entry, each in marked.values()
    ]
    cells = [replace(cell, is_a_box=mark.type == "flag" and not mark.options, options=mark.options) for cell in cells]
    is_its_number = f".{key}" in work.blueprint.file.lists[name.key].value
    label = f"{name.label}: {label_of(key, mark).lower()}"
    typed = copy.grid(f"list.{name.key}.{key}", label, cells, folded=len(cells) > _MANY_ENTRIES and not is_its_number)
    for entry_id, value in typed.items():
        entry, each = marked[entry_id]
        if value != each.value:
            work.facts.add(entry.score(key), LABEL, value - each.start - each.changes)
