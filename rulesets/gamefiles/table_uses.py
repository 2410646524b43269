"""Which of a game file's tables are only there to be rolled on."""

import re

from rulesets.engine.fights import FOES

from .blueprint import Blueprint


def _only_rolled_on(blueprint: Blueprint) -> list[str]:
    """No sheet can hold or read a row of these, though a roll or an action may draw one and forget it."""
    file = blueprint.file
    formulas = " ".join(formula for key in blueprint.names for formula in blueprint.formulas_of(key))
    used = {
        FOES,
        *re.findall(r"(\w+)\[", formulas),
        *(each.each for each in (*file.rolls.values(), *file.actions.values())),
    }
    used.update(*(name.kind.tables for name in blueprint.names.values()), blueprint.names_read)
    used.update(*(path for paths in blueprint.leads_to.values() for path in paths))
    return [key for key, table in blueprint.tables.items() if table.dice and key not in used]


def unused(blueprint: Blueprint) -> list[str]:
    drawn = {table for script, _ in blueprint.bodies for name in script.passing.values() for table in name.kind.tables}
    return [key for key in _only_rolled_on(blueprint) if key not in drawn]


def oracles(blueprint: Blueprint) -> list[str]:
    """Their rows are plain results, none of which a formula names, so a character's file can do without them."""
    written = {
        key: blueprint.file.tables[key] for key in _only_rolled_on(blueprint) if key not in blueprint.tables_named
    }
    return [
        key
        for key, table in written.items()
        if not (table.columns or any(row.add or row.give or row.then or row.do for row in table.rows))
    ]
