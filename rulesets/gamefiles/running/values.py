"""Working out a formula. It has been checked, so nothing here can fail, and no value can grow past a limit."""

import ast
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.figures import numeral
from rulesets.engine.rulebook import Row, Rulebook, Table
from rulesets.engine.things import Thing, row_of, stacked
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import GEAR, SLOTS, SLOTS_USED, Blueprint, Name, Role
from rulesets.gamefiles.formulas import IN_BRACES, parsed
from rulesets.gamefiles.limits import LARGEST_NUMBER, LONGEST_TEXT

from .facts import Facts

_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: left // right if right else 0,
    ast.FloorDiv: lambda left, right: left // right if right else 0,
    ast.Mod: lambda left, right: left % right if right else 0,
    ast.Eq: lambda left, right: _plain(left) == _plain(right),
    ast.NotEq: lambda left, right: _plain(left) != _plain(right),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda text, rows: rows.has(text),
    ast.NotIn: lambda text, rows: not rows.has(text),
}
_FUNCTIONS: dict[str, Callable[..., int]] = {"min": min, "max": max, "abs": abs, "count": lambda rows: rows.count}


def bounded(number: int) -> int:
    return max(-LARGEST_NUMBER, min(int(number), LARGEST_NUMBER))


def _plain(value: Any) -> Any:
    return fold(value) if isinstance(value, str) else value


@dataclass(frozen=True)
class Rows:
    """Some rows, each with how many of it there are."""

    tables: Sequence[Table]
    counted: Sequence[tuple[Row, int]]

    @classmethod
    def one(cls, table: Table, row: Row) -> "Rows":
        return cls([table], [(row, 1)])

    def __bool__(self) -> bool:
        return bool(self.counted)

    def __str__(self) -> str:
        return str(self.column("label"))

    @property
    def count(self) -> int:
        return sum(count for _, count in self.counted)

    def has(self, name: str) -> bool:
        wanted = fold(name)
        return any(wanted in (row.key, row.folded_label) for row, _ in self.counted)

    def column(self, key: str) -> int | str:
        """Numbers are added up, and texts are listed."""
        if key in ("key", "label"):
            texts = [getattr(row, key) for row, _ in self.counted]
        elif any(column.key == key and column.type == "text" for table in self.tables for column in table.columns):
            texts = [row.get(key) for row, _ in self.counted if row.get(key)]
        else:
            cells = [(row.get(key, 0), count) for row, count in self.counted]
            return bounded(sum(cell * count for cell, count in cells if isinstance(cell, int)))
        return ", ".join(map(str, texts))[:LONGEST_TEXT]


class Values:
    """The values of a character's names at one moment. It remembers them, so make another once the facts change."""

    def __init__(self, blueprint: Blueprint, rules: Rulebook, facts: Facts) -> None:
        self.blueprint = blueprint
        self.rules = rules
        self.facts = facts
        self._known: dict[str, Any] = {}
        self._given: Mapping[str, Any] = {}

    def given(self, **more: Any) -> "Values":
        """The same, with some further names."""
        values = copy(self)
        values._given = {**self._given, **more}
        return values

    def __getitem__(self, key: str) -> Any:
        if key in self._given:
            return self._given[key]
        if key in self._known:
            return self._known[key]
        # In order, so that a long chain of figures does not become a deep recursion.
        for name in (*self.blueprint.rests_on.get(key, ()), key):
            if name not in self._known:
                self._known[name] = self._work_out(self.blueprint.names[name])
        return self._known[key]

    def _work_out(self, name: Name) -> Any:
        if name.role is Role.SCORE:
            return bounded(self.facts[name.key])
        if name.role is Role.SETTING:
            setting = self.rules.settings[name.key]
            return setting if isinstance(setting, str) else int(setting)
        if name.role is Role.FIGURE:
            return self.of(self.blueprint.formulas_of(name.key)[0])
        if name.role is Role.TRACKER:
            return bounded(self.start_of(name.key) + self.facts[name.key])
        if name.key == GEAR:
            return self._gear(name)
        if name.key == SLOTS_USED:
            return bounded(sum(row.get(SLOTS, 1) * count for row, count in self[GEAR].counted))
        return answer_in(self.facts, name, self.rules)

    def start_of(self, key: str) -> int:
        """A tracker follows its full value. One that has none stays where play found it."""
        tracker = self.blueprint.file.trackers[key]
        if tracker.full or key not in self.facts.starts:
            return self.number(tracker.full or tracker.start)
        return self.facts.starts[key]

    def _gear(self, name: Name) -> Rows:
        tables = [self.rules[key] for key in name.kind.tables]
        counted = []
        things = self.facts.things
        for thing in [
            *stacked(each for each in things if not each.is_put_away),
            *(each for each in things if each.is_put_away),
        ]:
            row = row_of(thing, tables) or Row("", thing.name, thing.origin)
            counted.append((self._put_away(row, thing) if thing.is_put_away else row, thing.count))
        return Rows(tables, counted)

    def _put_away(self, row: Row, thing: Thing) -> Row:
        """It gives no armour, and is never the best at hand. Only what is on its owner takes a slot."""
        armour = self.blueprint.file.play.armour
        figures = [
            key for key in (*self.blueprint.rests_on.get(armour, ()), armour) if key in self.blueprint.file.figures
        ]
        formulas = " ".join(self.blueprint.formulas_of(key)[0] for key in figures)
        left_out = {"armour", "armor", *re.findall(rf"\b{GEAR}\.(\w+)", formulas)} - {SLOTS}
        every_formula = " ".join(figure.formula for figure in self.blueprint.file.figures.values())
        left_out |= set(re.findall(rf"max\(\s*{GEAR}\.(\w+)\s*\)", every_formula)) - {SLOTS}
        cells = {key: cell for key, cell in row.cells.items() if key not in left_out}
        return replace(row, cells=cells if thing.is_on_its_owner else {**cells, SLOTS: 0})

    def of(self, formula: str) -> Any:
        return self.at(parsed(formula))

    def number(self, formula: str, otherwise: int = 0) -> int:
        return int(self.of(formula)) if formula else otherwise

    def holds(self, formula: str) -> bool:
        """A blank condition always does."""
        return bool(self.of(formula)) if formula else True

    def filled_in(self, template: str, show: Callable[[int], str] = numeral) -> str:
        def as_text(formula: str) -> str:
            value = self.of(formula.strip())
            return show(value) if isinstance(value, int) else str(value)

        return IN_BRACES.sub(lambda braces: as_text(braces[1]), template)[:LONGEST_TEXT]

    def at(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(id=name):
                return self[name]
            case ast.Constant(value=value):
                return value
            case ast.Attribute(value=rows, attr=column):
                return self.at(rows).column(column)
            case ast.BinOp(left=left, op=sign, right=right):
                return bounded(_SIGNS[type(sign)](self.at(left), self.at(right)))
            case ast.Compare(left=first, ops=signs, comparators=others):
                values = [self.at(operand) for operand in (first, *others)]
                pairs = zip(signs, values, values[1:], strict=False)
                return int(all(_SIGNS[type(sign)](left, right) for sign, left, right in pairs))
            case ast.BoolOp(op=word, values=operands):
                combine = all if isinstance(word, ast.And) else any
                return int(combine(self.at(operand) for operand in operands))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return int(not self.at(operand))
            case ast.UnaryOp(op=sign, operand=operand):
                return -self.at(operand) if isinstance(sign, ast.USub) else self.at(operand)
            case ast.IfExp(test=test, body=if_so, orelse=if_not):
                return self.at(if_so if self.at(test) else if_not)
            case ast.Call(func=ast.Name(id="min" | "max" as function), args=[ast.Attribute(value=rows, attr=column)]):
                cells = [row[column] for row, _ in self.at(rows).counted if isinstance(row.get(column), int)]
                return int(_FUNCTIONS[function](cells, default=0))
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return bounded(_FUNCTIONS[function](*map(self.at, arguments)))
            case ast.Subscript(value=ast.Name(id=key), slice=wanted):
                return _looked_up(self.rules[key], self.at(wanted))
        raise AssertionError(f"Unchecked formula: {ast.unparse(node)}")


def _looked_up(table: Table, wanted: int | str) -> Rows:
    if isinstance(wanted, str):
        row = table.by_key.get(wanted) or table.by_label.get(fold(wanted))
    else:
        row = next(iter(table.all_at(wanted)), None)
    return Rows.one(table, row) if row else Rows([table], [])


def answer_in(facts: Facts, name: Name, rules: Rulebook) -> Any:
    """What a verb has put under a name. Until one has, it is 0, blank or no rows."""
    if name.kind.type == "number":
        return bounded(facts.numbers.get(name.key, 0))
    if name.kind.type == "text":
        return facts.texts.get(name.key, "")
    tables = {key: rules[key] for key in name.kind.tables}
    # Play under an earlier version of the game may have kept a row of a table that has since gone.
    held = [held for held in facts.held_under(name.key) if held.table in tables]
    rows = [tables[each.table].by_key.get(each.row) for each in held]
    return Rows(list(tables.values()), [(row, 1) for row in rows if row])
