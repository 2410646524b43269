"""A formula as a figure that explains itself: each top-level summand is a term."""

import ast
import re
from collections.abc import Iterator

from rulesets.engine.figures import Figure, Term
from rulesets.gamefiles.formulas import parsed

from .values import Values

_LONGEST_LABEL = 120
_PARTS = re.compile(r"'[^']*'|\"[^\"]*\"|\.?[a-z]\w*|//?|\*|==")
_SIGNS = {"*": "×", "/": "÷", "//": "÷", "==": "is"}


def explained(formula: str, values: Values) -> Figure:
    tree = parsed(formula)
    terms = [Term(_label(node, values), sign * values.at(node)) for sign, node in _summands(tree, 1, values)]
    figure = Figure(tuple(terms))
    return figure.plus("Held to the largest number", values.at(tree) - figure.value)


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
        rows = values.at(node.value)
        columns = {column.key: column.label for table in rows.tables for column in table.columns}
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

    return _PARTS.sub(reworded, ast.unparse(node))
