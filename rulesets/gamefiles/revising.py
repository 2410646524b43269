"""The rules of a campaign whose game is written in a file, as that file changes."""

from collections.abc import Iterable
from dataclasses import replace

from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Column, Row, Rulebook, Table

from .compiling import game_in
from .tables import is_implied
from .writing import with_tables

_CELL_TYPES = {"text": str, "integer": int, "change": int, "flag": bool}


def redefined(rules: Rulebook, text: str) -> Rulebook:
    """The rules under this version of the file. Settings that still fit are kept. Raises Faulty."""
    game = game_in(text)
    new = game.rulebook
    scores = game.public_form.get("scores", {}) if game.public_form else {}
    tables = {
        key: _succeeding(table, rules.tables[key], scores) if key in rules.tables else table
        for key, table in new.tables.items()
    }
    # A setting that the GM never changed follows the file's default.
    old_defaults = game_in(rules.definition).rulebook.settings
    changed = {key: value for key, value in rules.settings.items() if value != old_defaults.get(key)}
    kept = {
        setting.key: changed[setting.key] for setting in game.settings(new) if setting.fits(changed.get(setting.key))
    }
    return replace(rules, tables=tables, settings={**new.settings, **kept}, definition=text)


def with_changed_tables(rules: Rulebook, tables: Iterable[Table]) -> Rulebook:
    return redefined(rules, with_tables(rules.definition, [_credited(table, rules) for table in tables]))


def _credited(table: Table, rules: Rulebook) -> Table:
    """A GM's change makes a library game's table a house rule. In their own game, they are the source."""
    if rules.original:
        return replace(table, origin=Origin.HOUSE) if table.own else table
    is_written = table.key in (game_in(rules.definition).public_form or {}).get("tables", {})
    return replace(table, origin=rules.tables[table.key].origin if is_written else Origin.SOURCE)


def _succeeding(table: Table, earlier: Table, scores: Iterable[str]) -> Table:
    """The table with its dropped rows kept as retired, and with only those of their cells that still make sense."""
    dropped = [row for row in earlier.rows if row.key not in table.by_key]
    if table.secret or earlier.secret or not dropped:
        return table
    own_keys = {column.key for column in table.columns}
    only_theirs = [column for column in earlier.columns if column.key not in own_keys and is_implied(column, scores)]
    columns = (*table.columns, *only_theirs)
    return replace(table, columns=columns, rows=(*table.rows, *(_retired(row, columns) for row in dropped)))


def _retired(row: Row, columns: tuple[Column, ...]) -> Row:
    types = {column.key: _CELL_TYPES[column.type] for column in columns}
    return replace(
        row, retired=True, cells={key: cell for key, cell in row.cells.items() if type(cell) is types.get(key)}
    )
