"""A game file's part of the page that copies a character in."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy as shallow_copy
from dataclasses import replace
from functools import partial
from typing import Any

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure
from rulesets.engine.grid import LARGEST, Cell
from rulesets.engine.layout import Section
from rulesets.engine.questions import MISSING, SELECT, Number, Option, Pick, PickMany, PickOne, Question, Text, Texts
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.support.casts import Cast, Result
from rulesets.engine.words import fold, short_digest
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import Blueprint, Name, Role
from rulesets.gamefiles.checking.declaring import each_verb
from rulesets.gamefiles.formulas import names_in, parsed
from rulesets.gamefiles.plain_verbs import plain_verbs
from rulesets.gamefiles.tables import GIVE, THEN, additions_of

from .changing import label_of
from .copying_gear import gain, marks_by_name
from .entries import Entry
from .facts import Facts
from .holding import LONGEST_ENTRY, add_entry, written_into
from .lines import SheetPlan
from .script_run import ScriptRun
from .scripts import run

# A longer list of rows is typed, and not ticked.
_MOST_TICKED = 30
# A mark that nearly every entry leaves alone starts folded, from this many entries.
_MANY_ENTRIES = 25


def copying_of(blueprint: Blueprint, plan: SheetPlan) -> Copying[Facts]:
    def place(key: str) -> tuple[bool, int]:
        # A list's entries can rest on other figures, which `rests_on` does not follow.
        rests_on = blueprint.rests_on[key]
        formulas = [formula for each in (key, *rests_on) for formula in blueprint.formulas_of(each)]
        nodes = (node for formula in formulas for node in ast.walk(parsed(formula)))
        return any(isinstance(node, ast.Name) and node.id in blueprint.file.lists for node in nodes), len(rests_on)

    figures = [name for name in blueprint.names.values() if name.role is Role.FIGURE and name.kind.type == "number"]
    keys = sorted((name.key for name in figures if not name.of_the_party), key=place)
    fill = partial(_fill, blueprint, plan)
    return Copying(fill, lambda facts, rules: keys, partial(gain, blueprint), gear_marks=marks_by_name(blueprint))


class _Work(ScriptRun):
    """The verbs of `copy_in`. No question holds up the page, and what a row brings is on the paper already."""

    def __init__(self, blueprint: Blueprint, facts: Facts, copy: Copy) -> None:
        assert blueprint.copy_in
        plain = shallow_copy(blueprint)
        plain.row_scripts = {}
        super().__init__(plain, blueprint.copy_in, run, facts, copy.ask)
        self.copy, self.why, self.rules = copy, LABEL, _without_gifts(copy.rules)

    def answers(self, *questions: Question) -> list[Any]:
        return [self.copy.answer(_for_the_page(question), _meanwhile(question)) for question in questions]

    def thrown(self, casts: Sequence[Cast]) -> list[Result]:
        if any(cast.dice.terms for cast in casts):
            self.fail("The game’s “copy_in” rolls dice, and a character is copied in without any.")
        return super().thrown(casts)


def _without_gifts(rules: Rulebook) -> Rulebook:
    def bare(row: Row) -> Row:
        gifts = {GIVE, THEN, *(f"add_{score}" for score in additions_of(row))}
        return replace(row, cells={key: cell for key, cell in row.cells.items() if key not in gifts})

    tables = {
        key: replace(table, rows=tuple(map(bare, table.rows)))
        for key, table in rules.tables.items()
        if any(column.key in (GIVE, THEN) or column.key.startswith("add_") for column in table.columns)
    }
    return replace(rules, tables={**rules.tables, **tables})


def _for_the_page(question: Question) -> Question:
    """Its player has chosen already, and needs only to find the name."""
    if isinstance(question, PickOne) and (len(question.options) > 2 or question.own):
        question = replace(question, widget=SELECT, options=[replace(each, hint="") for each in question.options])
    elif isinstance(question, PickMany) and question.fits([]):
        question = replace(question, default=[])
    return replace(question, key=f"answer.{question.key}")


def _meanwhile(question: Question) -> Any:
    if question.default is not MISSING:
        return question.default
    if isinstance(question, Number):
        return question.low
    return "" if isinstance(question, Text) else [] if isinstance(question, Pick | Texts) else {}


def _fill(blueprint: Blueprint, plan: SheetPlan, facts: Facts, copy: Copy) -> None:
    file = blueprint.file
    facts.scores |= {key: Figure.of("A new character", score.start or 0) for key, score in file.scores.items()}
    facts.finished = True
    work, by_the_sheet = _Work(blueprint, facts, copy), _read_by_the_sheet(blueprint)
    read = by_the_sheet | _read_by_scripts(blueprint)
    wanted = [name for name in blueprint.names.values() if _is_wanted(name, read, by_the_sheet, blueprint)]
    _scores([name for name in wanted if name.role is Role.SCORE], plan, work)
    answers = [name for name in wanted if name.role is Role.ANSWER]
    _numbers([name for name in answers if name.kind.type == "number"], read, work)
    body = work.script.body
    turn = max((place for place, each in enumerate(body, 1) if _fills_a_list(each.verb)), default=0)
    run(body[:turn], work)
    for name in answers:
        _answer(name, name.key in read, work)
    for name in (each for each in wanted if each.role is Role.LIST):
        _list(name, work)
    run(body[turn:], work)


def _within(do: Sequence[verbs.Verb]) -> Iterator[verbs.Verb]:
    return (verb for verb, _ in each_verb(do, ()))


def _fills_a_list(verb: verbs.Verb) -> bool:
    return any(getattr(each, "into", "") for each in _within([verb]))


def _read_by_scripts(blueprint: Blueprint) -> set[str]:
    rolls = [roll.script for roll in blueprint.rolls.values()]
    scripts = [*blueprint.actions.values(), *blueprint.after_harm.values(), *rolls]
    return {name for script in scripts for name in script.reads}


def _read_by_the_sheet(blueprint: Blueprint) -> set[str]:
    values = [parsed(each.value) for each in blueprint.file.lists.values() if each.value]
    return set[str]().union(*blueprint.rests_on.values(), *blueprint.behind_columns.values(), *map(names_in, values))


def _is_wanted(name: Name, read: set[str], by_the_sheet: set[str], blueprint: Blueprint) -> bool:
    """What the sheet hides is asked for only if the steps would have set it, and the rules cannot do without."""
    file, key = blueprint.file, name.key
    assert blueprint.copy_in
    is_money = file.money and key == file.money.score
    if name.of_the_party or name.kind.type == "sealed" or is_money or key in file.copy_in.skip:
        return False
    if key in file.copy_in.also:
        return True
    if name.role is Role.ANSWER:
        return key not in blueprint.copy_in.writes and (name.shown or key in by_the_sheet)
    if name.role is Role.SCORE and key in blueprint.hidden:
        return key not in blueprint.copy_in.writes and file.scores[key].start is None and key in read
    return key not in blueprint.hidden


def _scores(names: list[Name], plan: SheetPlan, work: _Work) -> None:
    by_section: dict[Section, list[Cell]] = {}
    typed = {
        key: verb.default for key, verb in plain_verbs(plan.blueprint.file).items() if isinstance(verb, verbs.Number)
    }
    defaults = {key: int(default) for key, default in typed.items() if re.fullmatch(r"-?[0-9]{1,6}", default)}
    for name in names:
        score = plan.blueprint.file.scores[name.key]
        low, high = -LARGEST if score.least is None else score.least, LARGEST if score.most is None else score.most
        # One that only some characters have can be left blank.
        usual = 0 if score.start is None and score.when not in ("", "false") else score.start
        usual = defaults.get(name.key, usual)
        by_section.setdefault(plan.section_of(name.key), []).append(Cell(name.key, name.label, usual, low, high))
    # Under one key, since the sections of a sheet can be rearranged.
    titles = [section.title for section in by_section if section.title]
    cells = (cell for cells in by_section.values() for cell in cells)
    work.copy.scores("scores", titles[0] if len(titles) == 1 else "Scores", cells)


def _numbers(names: list[Name], read: set[str], work: _Work) -> None:
    cells = (Cell(name.key, name.label, None if name.key in read else 0) for name in names)
    typed = work.copy.grid("numbers", "Other numbers", cells)
    work.facts.numbers |= {key: number for key, number in typed.items() if number or key in read}


def _in_the_steps(blueprint: Blueprint) -> Iterator[verbs.Verb]:
    return (verb for step in blueprint.file.steps for verb in _within(step.do))


def _answer(name: Name, is_read: bool, work: _Work) -> None:
    key, copy = f"answer.{name.key}", work.copy
    if name.kind.type == "text":
        limit = 2_000 if name.long else LONGEST_ENTRY
        work.facts.texts[name.key] = copy.text(key, name.label, multiline=name.long, limit=limit)
    if name.kind.type != "rows":
        return
    values = work.values
    rows = {f"{table} {row.key}": Entry(row, table) for table in name.kind.tables for row in values.table(table)}
    if is_read and rows and not (name.many and len(rows) > _MOST_TICKED):
        chosen = _picked(name, [Option(each, entry.label) for each, entry in rows.items()], work)
        entries = [rows.get(each) or Entry.written(each) for each in chosen if each]
    else:
        typed = copy.lines(key, name.label) if name.many else [copy.text(key, name.label, limit=LONGEST_ENTRY)]
        by_label = {entry.row.folded_label: entry for entry in rows.values()}
        entries = [by_label.get(fold(words)) or Entry.written(words[:LONGEST_ENTRY]) for words in typed if words]
    work.facts.held += [entry.held_under(name.key) for entry in entries]


def _picked(name: Name, options: list[Option], work: _Work) -> list[str]:
    """An answer that the rules read is a row of its table, unless a step lets the player write their own."""
    asking = (verb for verb in _in_the_steps(work.blueprint) if isinstance(verb, verbs.Pick | verbs.Draw))
    may_write = any(verbs.own_name(verb) == name.key and "write" in verb.other_ways for verb in asking)
    fields: dict[str, Any] = {"key": f"answer.{name.key}", "label": name.label, "own": "Your own" * may_write}
    if name.many:
        return list(work.copy.answer(PickMany(options=options, default=[], **fields), []))
    if not work.blueprint.is_always_answered(name.key):
        options, fields["default"] = [Option("", "None"), *options], ""
    return [work.copy.answer(PickOne(options=options, widget=SELECT, **fields), "")]


def _list(name: Name, work: _Work) -> None:
    written = work.blueprint.file.lists[name.key]
    # One that shows only once it has entries must still be asked for.
    is_for_some = written.when not in ("", "false") and name.key not in names_in(parsed(written.when))
    if is_for_some and not work.values.holds(written.when):
        return
    _give_what_everyone_has(name.key, work)
    given = [entry.label for entry in work.values[name.key].entries]
    if not (written.fixed and given):
        has = f"It has {', '.join(given)} already." if 0 < len(given) <= _MOST_TICKED else ""
        about = f"{written.about} {has}".strip()
        for line in work.copy.lines(f"list.{name.key}", f"{name.label}: any more" if given else name.label, about):
            for entry in _entries_in(line, name.key, work):
                if fold(entry.label) not in map(fold, given) and add_entry(name.key, entry, work):
                    work.facts.held[-1].note = entry.note
    was_typed = len(work.values[name.key].entries) > len(given)
    reset = {target for verb in _within(work.blueprint.file.copy_in.do) for target in getattr(verb, "reset", ())}
    for key in (each for each in written.marks if f"{name.key}.{each}" not in reset):
        _marks(name, key, was_typed, work)


def _give_what_everyone_has(key: str, work: _Work) -> None:
    """Such as a list of every skill."""
    do = (verb for step in work.blueprint.file.steps if not step.when for verb in step.do)
    for verb in (each for each in do if isinstance(each, verbs.Find) and each.into == key):
        is_for_everyone = verb.table in work.rules.tables and not (verb.when or verb.where or verb.only)
        if is_for_everyone and not work.facts.held_under(key):
            for row in work.rules[verb.table]:
                add_entry(key, Entry(row, verb.table), work)


def _entries_in(line: str, key: str, work: _Work) -> list[Entry]:
    """Commas divide a line only if each part then names a row. What is too long for an entry goes in its note."""
    parts = [written_into(key, part, work) for part in line.split(",") if part.strip()]
    whole = replace(written_into(key, line, work), note=line[LONGEST_ENTRY:].strip())
    return parts if whole.words and parts and all(part.table and not part.words for part in parts) else [whole]


def _by_cell(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Written entries go by their words, so that their marks stay with them when a line is put above."""
    seen, by_cell = Counter[str](), {}
    for entry in entries:
        stem = short_digest(fold(entry.words), length=8) if entry.words else entry.row.key
        seen[stem] += 1
        by_cell[stem if seen[stem] == 1 else f"{stem}-{seen[stem]}"] = entry
    return by_cell


def _marks(name: Name, key: str, was_typed: bool, work: _Work) -> None:
    mark, values = work.blueprint.marks_of(name.key)[key], work.values
    entries = _by_cell(values[name.key].entries)
    marked = {cell: each for cell, entry in entries.items() if (each := values.mark(entry, key))}
    is_a_box = mark.type == "flag" and not mark.options
    cells = []
    for cell, each in marked.items():
        high = LARGEST if each.most is None else max(each.least, each.most)
        cells.append(Cell(cell, entries[cell].label, each.value, each.least, high, is_a_box, mark.options))
    is_its_number = f".{key}" in work.blueprint.file.lists[name.key].value
    is_minor = bool(mark.full) or len(cells) > _MANY_ENTRIES or not was_typed
    label = f"{name.label}: {label_of(key, mark).lower()}"
    about = f"Count {mark.ticks} for each full box." if mark.ticks > 1 else ""
    typed = work.copy.grid(f"list.{name.key}.{key}", label, cells, help=about, folded=is_minor and not is_its_number)
    for cell, value in typed.items():
        if value != (each := marked[cell]).value:
            work.facts.add(entries[cell].score(key), LABEL, value - each.start - each.changes)
