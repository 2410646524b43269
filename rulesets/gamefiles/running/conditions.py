"""The conditions that an action ran under. Its entry keeps them, and an undo tests them again."""

import ast
from collections.abc import Container

from rulesets.gamefiles.faults import UnplacedFault
from rulesets.gamefiles.formulas import parsed_afresh

from .values import Values


def lasting(formula: str, values: Values, passing: Container[str]) -> str:
    """The formula with the values that the `passing` names now have. Blank if it reads nothing else."""
    tree = _folded(parsed_afresh(formula), values, passing)
    return "" if isinstance(tree, ast.Constant) else ast.unparse(tree)


def still_holds(formula: str, values: Values) -> bool:
    try:
        return values.holds(formula)
    except (UnplacedFault, LookupError, AttributeError, TypeError):
        # The game has since changed what it reads, so it no longer says anything.
        return True


def _folded(node: ast.expr, values: Values, passing: Container[str]) -> ast.expr:
    """Only numbers and texts can be written into a formula, so whatever takes passing rows or dice is folded whole."""
    names = [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]
    if not any(name in passing for name in names):
        return node
    if not all(name in passing for name in names) and _takes_only_numbers_and_texts(node, values):
        match node:
            case ast.BoolOp():
                node.values = [_folded(part, values, passing) for part in node.values]
            case ast.Call():
                node.args = [_folded(part, values, passing) for part in node.args]
            case ast.Compare():
                node.left, *node.comparators = (
                    _folded(part, values, passing) for part in (node.left, *node.comparators)
                )
            case _:
                for field, part in ast.iter_fields(node):
                    setattr(node, field, _folded(part, values, passing) if isinstance(part, ast.expr) else part)
        if any(isinstance(part, ast.Name) for part in ast.walk(node)):
            return node
    value = values.at(node)
    return ast.Constant(value if isinstance(value, str) else int(value if isinstance(value, int) else bool(value)))


def _takes_only_numbers_and_texts(node: ast.expr, values: Values) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("min", "max") and len(node.args) > 1
    if isinstance(node, ast.Compare):
        return isinstance(values.at(node.left), int | str) and (
            isinstance(node.ops[0], ast.In | ast.NotIn) or isinstance(values.at(node.comparators[0]), int | str)
        )
    return isinstance(node, ast.BoolOp | ast.BinOp | ast.UnaryOp | ast.IfExp)
