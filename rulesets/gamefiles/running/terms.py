"""A formula as a figure that explains itself: each top-level summand is a term."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from rulesets.engine.figures import Figure, Term
from rulesets.gamefiles.blueprint import OPTION
from rulesets.gamefiles.formulas import parsed
from rulesets.gamefiles.limits import LARGEST_NUMBER

from .entries import Entry
from .evaluating import rows_at
from .values import Values

_LONGEST_LABEL = 120
_PARTS = re.compile(r"'[^']*'|\"[^\"]*\"|\.?[a-z]\w*|//?|\*|==")
_SIGNS = {"*": "×", "/": "÷", "//": "÷", "==": "is"}


def explained(formula: str, values: Values) -> Figure:
    tree = parsed(formula)
    figure = Figure(tuple(term for sign, node in _summands(tree, 1, values) for term in _terms(sign, node, values)))
    values.meter.spend(len(formula))
    if sum(abs(int(term.amount)) for term in figure.terms) < LARGEST_NUMBER:
        return figure
    return figure.plus("Held to the largest number", values.at(tree) - figure.value)


def _terms(sign: int, node: ast.expr, values: Values) -> list[Term]:
    """A mark or a formula's cell of one entry is explained in its turn."""
    amount = int(values.at(node))
    entries = rows_at(node.value, values).entries if isinstance(node, ast.Attribute) and sign > 0 else ()
    if isinstance(node, ast.Attribute) and len(entries) == 1 and entries[0].count == 1:
        terms = _terms_of_a_cell(entries[0], node.attr, values)
        if terms and Figure(tuple(terms)).value == amount:
            return terms
    return [Term(_label(node, values), sign * amount)]


def _terms_of_a_cell(entry: Entry, key: str, values: Values) -> list[Term]:
    blueprint = values.blueprint
    if entry.among in blueprint.file.lists and key in blueprint.marks_of(entry.among):
        marked = values.mark(entry, key)
        changes = values.facts_of(entry.among).scores.get(entry.score(key), Figure()).terms
        return [*([Term("To start with", marked.start)] if marked.start else []), *changes] if marked else []
    cell = entry.row.get(key)
    is_a_formula = isinstance(cell, str) and cell in blueprint.cell_formulas and not cell.isdecimal()
    return [Term(_in_words(parsed(cell), values)[:_LONGEST_LABEL], values.cell(entry, key))] if is_a_formula else []


def _summands(node: ast.expr, sign: int, values: Values) -> Iterator[tuple[int, ast.expr]]:
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub() as operation):
            yield from _summands(node.left, sign, values)
            yield from _summands(node.right, -sign if isinstance(operation, ast.Sub) else sign, values)
        case ast.UnaryOp(op=ast.USub()):
            yield from _summands(node.operand, -sign, values)
        case _:
            yield sign, node


def _label(node: ast.expr, values: Values) -> str:
    if isinstance(node, ast.Constant):
        return "Base"
    if isinstance(node, ast.Attribute):
        rows = rows_at(node.value, values)
        columns = {column.key: column.label for table in rows.kind.tables for column in values.table(table).columns}
        holder = str(rows) if rows.count == 1 else _in_words(node.value, values)
        return f"{holder}: {columns.get(node.attr, node.attr).lower()}"[:_LONGEST_LABEL]
    return _in_words(node, values)[:_LONGEST_LABEL]


def _in_words(node: ast.expr, values: Values) -> str:
    """The formula, with labels in place of its names."""

    def reworded(part: re.Match[str]) -> str:
        name = values.blueprint.names.get(part[0])
        if name:
            return name.label
        return f" {part[0][1:]}" if part[0].startswith(".") else _SIGNS.get(part[0], part[0])

    return _PARTS.sub(reworded, _written(node))


@lru_cache(maxsize=4096)
def _written(node: ast.expr) -> str:
    return ast.unparse(node).replace(f"{OPTION}.", "")
