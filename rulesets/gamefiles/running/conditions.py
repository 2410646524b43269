"""The conditions that an action ran under. Its entry keeps them, and an undo tests them again."""

import ast
from collections.abc import Container
from copy import deepcopy

from rulesets.gamefiles.faults import UnplacedFault
from rulesets.gamefiles.formulas import names_in, parsed

from .values import Values


def lasting(formula: str, values: Values, passing: Container[str]) -> str:
    """The formula with the values that the action's own names now have. Blank if it reads nothing else."""
    tree = _Folding(values, passing).visit(deepcopy(parsed(formula)))
    assert isinstance(tree, ast.expr)
    names = set(names_in(tree))
    return ast.unparse(tree) if names and not any(name in passing for name in names) else ""


def still_holds(formula: str, values: Values) -> bool:
    try:
        return values.holds(formula)
    except (UnplacedFault, LookupError, AttributeError, TypeError):
        # The game has since changed what it reads, so it no longer says anything.
        return True


class _Folding(ast.NodeTransformer):
    def __init__(self, values: Values, passing: Container[str]) -> None:
        self.values = values
        self.passing = passing

    def visit(self, node: ast.AST) -> ast.AST:
        if (
            isinstance(node, ast.expr)
            and (names := list(names_in(node)))
            and all(name in self.passing for name in names)
        ):
            value = self.values.at(node)
            return ast.Constant(value if isinstance(value, int | str) else int(bool(value)))
        return self.generic_visit(node)
