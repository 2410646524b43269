"""Working out a formula. It has been checked, so nothing here can fail, and no value can grow past a limit."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rulesets.engine.figures import numeral
from rulesets.engine.words import fold
from rulesets.gamefiles.formulas import ONE_BY_ONE, outer_names
from rulesets.gamefiles.limits import LARGEST_NUMBER, LONGEST_TEXT

from .entries import Dice, Rows

if TYPE_CHECKING:
    from .values import Values


def bounded(number: int) -> int:
    return max(-LARGEST_NUMBER, min(int(number), LARGEST_NUMBER))


def as_text(value: Any, show: Callable[[int], str] = numeral) -> str:
    return show(int(value)) if isinstance(value, int) else str(value)


def _is_equal(left: Any, right: Any) -> bool:
    if isinstance(left, Rows):
        return left.has(str(right)) if left and right else not (left or right)
    return bool(fold(left) == fold(right) if isinstance(left, str) else left == right)


def _is_in(left: Any, right: Any) -> bool:
    if isinstance(right, Rows):
        return right.has(str(left))
    return any(_is_equal(left, part) for part in re.split("[,;]", right) if part.strip())


_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: left // right if right else 0,
    ast.FloorDiv: lambda left, right: left // right if right else 0,
    ast.Mod: lambda left, right: left % right if right else 0,
    ast.Eq: _is_equal,
    ast.NotEq: lambda left, right: not _is_equal(left, right),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: _is_in,
    ast.NotIn: lambda left, right: not _is_in(left, right),
}
_FUNCTIONS: dict[str, Callable[..., int]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "highest": lambda dice, count: sum(sorted(dice.faces, reverse=True)[: max(0, count)]),
    "lowest": lambda dice, count: sum(sorted(dice.faces)[: max(0, count)]),
    "matches": lambda dice: max(Counter(dice.faces).values(), default=0),
}


def value_at(node: ast.expr, values: "Values") -> Any:
    return _BY_KIND[type(node)](node, values)


def _of_sum(node: ast.BinOp, values: "Values") -> int | str:
    first, second = value_at(node.left, values), value_at(node.right, values)
    if isinstance(first, str) or isinstance(second, str):
        return (as_text(first) + as_text(second))[:LONGEST_TEXT]
    return bounded(_SIGNS[type(node.op)](first, second))


def _of_and_or(node: ast.BoolOp, values: "Values") -> int:
    deciding = isinstance(node.op, ast.Or)
    for operand in node.values:
        if bool(value_at(operand, values)) == deciding:
            return int(deciding)
    return int(not deciding)


def _of_sign(node: ast.UnaryOp, values: "Values") -> Any:
    value = value_at(node.operand, values)
    return int(not value) if isinstance(node.op, ast.Not) else -value if isinstance(node.op, ast.USub) else value


def _of_call(node: ast.Call, values: "Values") -> int:
    assert isinstance(node.func, ast.Name)
    function, (first, *more) = node.func.id, node.args
    if function in ONE_BY_ONE and not more:
        return bounded(_one_by_one(function, first, values))
    takes_dice = function in ("highest", "lowest", "matches") and isinstance(first, ast.Name)
    subject = values.whole(ast.unparse(first)) if takes_dice else value_at(first, values)
    return bounded(_FUNCTIONS[function](subject, *(value_at(each, values) for each in more)))


def rows_at(node: ast.expr, values: "Values") -> Rows:
    """A flag stands for the rows that have it."""
    if not isinstance(node, ast.Attribute):
        rows: Rows = value_at(node, values)
        return rows
    rows = rows_at(node.value, values)
    return Rows(rows.kind, [entry for entry in values.each_of(rows) if values.cell(entry, node.attr)], rows.many)


def _compared(node: ast.Compare, values: "Values") -> int:
    left = value_at(node.left, values)
    for sign, operand in zip(node.ops, node.comparators, strict=True):
        right = value_at(operand, values)
        is_a_flag = isinstance(sign, ast.In | ast.NotIn) and isinstance(right, int)
        compared = rows_at(operand, values) if is_a_flag else right
        for side in (left, compared):
            if not isinstance(side, int) and not values.meter.spend(_size_of(side)):
                return 0
        if not _SIGNS[type(sign)](left, compared):
            return 0
        left = right
    return 1


def _size_of(value: Rows | str) -> int:
    return len(value.entries) // 4 if isinstance(value, Rows) else 2 + len(value) // 4


def _one_by_one(function: str, argument: ast.expr, values: "Values") -> int:
    results = list(_results(function, argument, values))
    if function == "count":
        return sum(count for result, count in results if result)
    if function == "sum":
        return sum(result * count for result, count in results)
    return _FUNCTIONS[function]([result for result, _ in results], default=0)


def _results(function: str, argument: ast.expr, values: "Values") -> Iterator[tuple[Any, int]]:
    """What the argument comes to for each entry or die, with how many there are of that."""
    name = _subject_of(argument, values)
    subject = values.whole(name) if name else None
    if isinstance(argument, ast.Attribute) and function in ("min", "max"):
        # A blank cell is neither the least nor the most.
        rows = rows_at(argument.value, values.given(**{name: subject}) if name else values)
        cells = (values.cell(entry, argument.attr, blank=None) for entry in values.each_of(rows))
        yield from ((cell, 1) for cell in cells if cell is not None)
    elif subject is None or isinstance(argument, ast.Subscript):
        yield 1, value_at(argument, values).count
    else:
        is_dice = isinstance(subject, Dice)
        each = [(Dice.of(face, [face]), 1) for face in subject.faces] if is_dice else _singly(subject, values)
        size = (argument.end_col_offset or 0) - argument.col_offset
        for one, count in each:
            if not values.meter.spend(4 + size // 4):
                return
            counts_all = function == "count" and isinstance(argument, ast.Name)
            yield counts_all or value_at(argument, values.one_of(name, one)), count


def _singly(rows: Rows, values: "Values") -> list[tuple[Any, int]]:
    return [(rows.only(entry), entry.count) for entry in values.each_of(rows)]


def _subject_of(argument: ast.expr, values: "Values") -> str:
    """The first list or dice that it names, or else the first row."""
    named = {name: values.whole(name) for name in _outer_names(argument)}
    rows = [name for name, value in named.items() if isinstance(value, Rows)]
    several = (name for name, value in named.items() if isinstance(value, Dice) or (name in rows and value.many))
    return next(several, rows[0] if rows else "")


@lru_cache(maxsize=256)
def _outer_names(argument: ast.expr) -> tuple[str, ...]:
    return tuple(outer_names(argument))


_BY_KIND: dict[type, Callable[[Any, "Values"], Any]] = {
    ast.Name: lambda node, values: values[node.id],
    ast.Constant: lambda node, values: node.value,
    ast.Attribute: lambda node, values: values.column(rows_at(node.value, values), node.attr),
    ast.BinOp: _of_sum,
    ast.Compare: _compared,
    ast.BoolOp: _of_and_or,
    ast.UnaryOp: _of_sign,
    ast.IfExp: lambda node, values: value_at(node.body if value_at(node.test, values) else node.orelse, values),
    ast.Call: _of_call,
    ast.Subscript: lambda node, values: values.looked_up(node.value.id, value_at(node.slice, values)),
}
