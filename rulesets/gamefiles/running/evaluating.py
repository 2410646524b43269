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
    match node:
        case ast.Name(id=name):
            return values[name]
        case ast.Constant(value=value):
            return value
        case ast.Attribute(value=rows, attr=column):
            return values.column(rows_at(rows, values), column)
        case ast.BinOp(left=left, op=sign, right=right):
            first, second = value_at(left, values), value_at(right, values)
            if isinstance(first, str) or isinstance(second, str):
                return (as_text(first) + as_text(second))[:LONGEST_TEXT]
            return bounded(_SIGNS[type(sign)](first, second))
        case ast.Compare():
            return _compared(node, values)
        case ast.BoolOp(op=word, values=operands):
            combine = all if isinstance(word, ast.And) else any
            return int(combine(value_at(operand, values) for operand in operands))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return int(not value_at(operand, values))
        case ast.UnaryOp(op=sign, operand=operand):
            return -value_at(operand, values) if isinstance(sign, ast.USub) else value_at(operand, values)
        case ast.IfExp(test=test, body=if_so, orelse=if_not):
            return value_at(if_so if value_at(test, values) else if_not, values)
        case ast.Call(func=ast.Name(id=function), args=[argument]) if function in ONE_BY_ONE:
            return bounded(_one_by_one(function, argument, values))
        case ast.Call(func=ast.Name(id="highest" | "lowest" | "matches" as function), args=[ast.Name(id=dice), *more]):
            return bounded(_FUNCTIONS[function](values.whole(dice), *(value_at(each, values) for each in more)))
        case ast.Call(func=ast.Name(id=function), args=arguments):
            return bounded(_FUNCTIONS[function](*(value_at(argument, values) for argument in arguments)))
        case ast.Subscript(value=ast.Name(id=key), slice=wanted):
            return values.looked_up(key, value_at(wanted, values))
    raise TypeError(f"Unchecked formula: {ast.unparse(node)}")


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
