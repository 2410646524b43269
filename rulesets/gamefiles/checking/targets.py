"""Checking what a verb changes: a score, a tracker, a mark, or the scores that a column names."""

import ast

from rulesets.engine.sheet import Audience
from rulesets.gamefiles.blueprint import GEAR, UNKNOWN, Kind, Role
from rulesets.gamefiles.faults import UnplacedFault, no_such
from rulesets.gamefiles.formulas import parsed

from .scope import Scope


def line_changed(key: str, scope: Scope, *roles: Role) -> str:
    """Raises UnplacedFault."""
    names = scope.blueprint.names
    if key not in names or names[key].role not in roles:
        noun = " or ".join(role.name.lower() for role in roles)
        raise UnplacedFault(no_such(noun, key, [each.key for each in names.values() if each.role in roles]))
    scope.require_within_reach(key)
    return key


def changed_by(target: str, scope: Scope, *roles: Role) -> set[str]:
    """The names of the lines and lists that may change. Raises UnplacedFault."""
    if "." not in target:
        return {line_changed(target, scope, *roles)}
    node = parsed(target)
    if not isinstance(node, ast.Attribute):
        raise UnplacedFault(f"'{target[:60]}' is neither a score, a tracker nor a mark")
    scope.kind_of(target)
    rows, blueprint = rows_of(target, scope), scope.blueprint
    if marked := {each for each in rows.lists if node.attr in blueprint.marks_of(each)}:
        for each in marked - {GEAR}:
            scope.require_within_reach(each)
        return marked
    tables = [blueprint.table(key) for key in rows.tables if blueprint.column_type(key, node.attr) == "formula"]
    if not tables and rows != UNKNOWN:
        raise UnplacedFault(f"'{node.attr}' is not a mark, nor a column that names scores, so it cannot be changed")
    cells = {row[node.attr] for table in tables for row in table if row.get(node.attr)}
    lines = {line_changed(cell, scope, *roles) for cell in sorted(cells)}
    return {key for key in lines if blueprint.names[key].audience is not Audience.GM}


def rows_of(target: str, scope: Scope) -> Kind:
    """Those whose mark or column a checked target is."""
    node = parsed(target)
    assert isinstance(node, ast.Attribute)
    return scope.kinds().rows(node.value)
