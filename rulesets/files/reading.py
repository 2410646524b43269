"""Opening a character file: checking it, and replaying the character that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulesets.engine.family import FAMILY
from rulesets.engine.game import Game
from rulesets.engine.inputs import Draw, Grant, GrantKind, Inputs, WithDefaults
from rulesets.engine.outlooks.outlook import Record, look
from rulesets.engine.questions import Unfit
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.sheet import Audience
from rulesets.gamefiles import Faulty, game_from_data
from rulesets.tables.grid import MOST_ROWS, BadTable
from rulesets.tables.rewriting import require_same_rows, rewritten

from .logs import operations_in
from .older import OlderFile
from .parsing import Unreadable, parse
from .schema import AnyGrant, CharacterFile

# What a file's own tables, grants and log can make the rules raise, if they were not written by Kinroll.
MISFITS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)
_CELL_TYPES = {"text": str, "integer": int, "change": int, "flag": bool, "row": str, "rows": list}


@dataclass
class Opened:
    file: CharacterFile
    character: Replay


def open_file(content: bytes, games: Mapping[str, Game[Any]]) -> Opened:
    """Read a file and replay its character, which need not be complete. Raises Unreadable."""
    file = parse(content)
    game = _game_of(file, games)
    try:
        return _replayed(file, game)
    except (Unfit, BadTable) as fault:
        raise Unreadable(str(fault)) from None
    except MISFITS as fault:
        if file.additions:
            raise Unreadable("This file’s “additions”, “tables”, “grants” or “log” do not fit its game.") from fault
        if file.tables or file.grants or file.log or file.drawn:
            raise Unreadable("This file’s “tables”, “grants” or “log” do not fit its game.") from fault
        # Without those, the fault is Kinroll's own and should not be hidden.
        raise


def _game_of(file: CharacterFile, games: Mapping[str, Game[Any]]) -> Game[Any]:
    if file.game:
        try:
            return game_from_data(file.game)
        except Faulty as faulty:
            raise Unreadable(f"In the game that this file holds, {faulty.faults[0]}") from None
    if file.ruleset not in games:
        raise Unreadable(f"The game “{file.ruleset[:40]}” is not one of: {', '.join(games)}.")
    return games[file.ruleset]


def _replayed(file: CharacterFile, game: Game[Any]) -> Opened:
    character = replay(game, _rules(file, game), WithDefaults(_inputs(file)))
    if isinstance(file, OlderFile):
        file = file.model_copy(update={"log": file.upgraded_log(character)})
    if character.complete and file.log:
        played = look(Record(game, character.rules, character.inputs, operations_in(file.log)), character)
        character.sheet = played.sheet
        character.facts = played.facts
    audience = Audience[file.audience.upper()]
    character.sheet = character.sheet.seen_by(audience)
    return Opened(file, character)


def _inputs(file: CharacterFile) -> Inputs:
    # Faces stored under no dice stand for whichever dice the roll asks for.
    rolls = {key: {"": tuple(faces)} for key, faces in file.rolls.items()}
    grants = [_grant(grant) for grant in file.grants]
    drawn = {key: Draw(**vars(draw)) for key, draw in file.drawn.items()}
    links = {"ties": file.ties, FAMILY: next((grant.data for grant in grants if grant.kind == GrantKind.FAMILY), None)}
    return Inputs(rolls, file.choices, links, grants, drawn)


def _grant(grant: AnyGrant) -> Grant:
    data = grant.data if isinstance(grant.data, dict) else grant.data.model_dump(mode="json")
    return Grant(grant.kind, grant.key, data)


def _rules(file: CharacterFile, game: Game[Any]) -> Rulebook:
    tables = [_checked_table(table, game) for table in file.tables if table.key in game.rulebook.tables]
    rules = game.configured(file.settings, tables).holding(file.choices)
    return replace(rules, additions=tuple(file.additions)) if file.additions else rules


def _checked_table(table: Table, game: Game[Any]) -> Table:
    """One of the file's tables, held to the same rules as a table that a GM imports."""
    default = game.rulebook.tables[table.key]
    if len(table.live) > MOST_ROWS or not _cells_fit_columns(table, default):
        raise BadTable(f"The table “{default.title}” is too long, or has a cell of the wrong kind.")
    columns = tuple(dict.fromkeys([*default.columns, *table.columns]))
    unchecked = replace(default, columns=columns, rows=table.rows)
    numbered_rows = list(enumerate(table.live, 1))
    checked = rewritten(unchecked, default, numbered_rows, game.rulebook)
    if table.key in game.fixed_tables:
        require_same_rows(checked, default)
    return checked


def _cells_fit_columns(table: Table, default: Table) -> bool:
    # The default's columns come last, so that a file cannot change their types.
    types = {column.key: _CELL_TYPES[column.type] for column in (*table.columns, *default.columns)}
    for row in table.rows:
        for key, cell in row.cells.items():
            if type(cell) is not types[key]:
                return False
    return True
