"""Renaming a name wherever a file uses it. Characters stay stored under the name that it first had."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from rulesets.engine.fights import FOES
from rulesets.engine.starting_points import STARTING_POINTS

from . import schema
from .checking.declaring import RESERVED
from .faults import Fault, Faulty, Path, UnplacedFault, no_such
from .fields import NAME_PATTERN, Holds, Part
from .formulas import IN_BRACES, is_dice
from .schema_of_play import UNNAMED
from .tables import BEST, THEN
from .text import read_yaml, spans_in
from .validating import validated

# A text in quotation marks, or a column or a function, is no name.
_WORD = re.compile(r"""'[^']*'|"[^"]*"|“[^”]*”|\.\s*\w+|\w+\(|\w+""")
_FIXED = (*RESERVED, FOES, STARTING_POINTS, "names", "die")


def _in_formula(formula: str, names: Mapping[str, str]) -> str:
    return _WORD.sub(lambda word: names.get(word[0], word[0]), formula)


@dataclass(frozen=True)
class _Use:
    """A key or a value in which names can stand."""

    path: Path
    is_a_key: bool
    holds: Holds
    text: str

    def with_names(self, names: Mapping[str, str]) -> str:
        if self.holds is Holds.TEMPLATE:
            return IN_BRACES.sub(lambda braces: _in_formula(braces[0], names), self.text)
        return _in_formula(self.text, names)

    @property
    def names(self) -> list[str]:
        formulas = IN_BRACES.findall(self.text) if self.holds is Holds.TEMPLATE else [self.text]
        return [word for formula in formulas for word in _WORD.findall(formula)]


def as_stored(content: dict[str, Any], file: schema.GameFile) -> dict[str, Any]:
    """The file with the names that it had before any was renamed. Raises Faulty."""
    uses = list(_uses_in(content, file))
    in_use = {name for use in uses for name in use.names}
    stored = {new: old for old, new in file.renamed.items()}
    for old, new in file.renamed.items():
        if stored[new] != old or new in _FIXED or (old in in_use and old not in stored):
            message = f"characters are stored under '{old}', which is now '{new}', so neither can name anything else"
            raise Faulty([Fault(message, ("renamed", old))])
    changes = {(use.path, use.is_a_key): use.with_names(stored) for use in uses}
    return {key: _changed(part, (key,), changes) for key, part in content.items() if key != "renamed"}


def _changed(part: Any, path: Path, changes: Mapping[tuple[Path, bool], str]) -> Any:
    if isinstance(part, dict):
        return {
            changes.get(((*path, key), True), key): _changed(each, (*path, key), changes) for key, each in part.items()
        }
    if isinstance(part, list):
        return [_changed(each, (*path, place), changes) for place, each in enumerate(part)]
    return changes.get((path, False), part)


def renamed(text: str, old: str, new: str, saved: Mapping[str, Any]) -> str:
    """`saved` is the game as its characters have it. All else in the text stays as it is.

    Raises Faulty if it cannot be read, and UnplacedFault.
    """
    content, _ = read_yaml(text)
    file = validated(content)
    uses = list(_uses_in(content, file))
    in_use = {name for use in uses for name in use.names if re.match(NAME_PATTERN, name)}
    stored_names = {name for use in _uses_in(saved, validated(saved)) for name in use.names}
    first = next((key for key, now in file.renamed.items() if now == old), old)
    if old not in in_use or old in _FIXED:
        raise UnplacedFault(no_such("name of yours called", old, in_use.difference(_FIXED)))
    if not re.match(NAME_PATTERN, new):
        raise UnplacedFault("a name is up to 40 small letters, digits and _, and begins with a letter")
    if (
        new in in_use
        or new in _FIXED
        or is_dice(new)
        or (new != first and (new in file.renamed or new in stored_names))
    ):
        raise UnplacedFault(f"'{new}' is taken")
    changes = {(use.path, use.is_a_key): (use.text, use.with_names({old: new})) for use in uses if old in use.names}
    if first in file.renamed:
        changes[("renamed", first), False] = old, new
    spans = spans_in(text)
    for place in sorted(changes, key=spans.__getitem__, reverse=True):
        (start, end), (was, now) = spans[place], changes[place]
        written = text[start:end]
        text = (
            text[:start]
            + (written.replace(was, now) if was in written else json.dumps(now, ensure_ascii=False))
            + text[end:]
        )
    return _with_a_note(text, first, new) if first in stored_names and first not in file.renamed else text


def _with_a_note(text: str, first: str, now: str) -> str:
    """The pair goes before the first in `renamed` or, if the file has none, under that key before its title."""
    content, _ = read_yaml(text)
    others = content.get("renamed")
    if others == {}:
        raise UnplacedFault("remove the empty 'renamed' first")
    start, _ = spans_in(text)[("renamed", next(iter(others))) if others else ("title",), True]
    before = text[:start].rpartition("\n")[2]
    is_in_braces = bool(before.strip()) or text.lstrip().startswith("{")
    pair = f"{first}: {now}" if others else f"renamed: {{{first}: {now}}}"
    return text[:start] + pair + (", " if is_in_braces else f"\n{before}") + text[start:]


def with_todays_names(key: str, table: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """A table that was written from its stored cells. Its rows' verbs have today's names already."""
    if not names:
        return table
    types = {
        column: each if isinstance(each, str) else each["type"] for column, each in table.get("columns", {}).items()
    }
    naming = {column for column, each in types.items() if each in ("formula", "table")}
    naming |= {"add", THEN, *([BEST] if key == STARTING_POINTS else [])}

    def renamed_cell(cell: Any) -> Any:
        if isinstance(cell, dict):
            return {names.get(score, score): amount for score, amount in cell.items()}
        return list(map(renamed_cell, cell)) if isinstance(cell, list) else _in_formula(cell, names)

    rows = [
        {part: renamed_cell(cell) if part in naming else cell for part, cell in row.items()} for row in table["rows"]
    ]
    return {**table, "rows": rows}


def _uses_in(content: Mapping[str, Any], file: schema.GameFile) -> Iterator[_Use]:
    for path, is_a_key, holds in [*_places(file, schema.GameFile, ()), *_cells(file)]:
        part: Any = content
        # Where a single value stands for a list or a mapping, the path goes further than the file.
        followed: Path = ()
        for step in path:
            if isinstance(part, dict) and step not in part:
                break
            if isinstance(part, dict) or (isinstance(part, list) and isinstance(step, int) and step < len(part)):
                part, followed = part[step], (*followed, step)  # type: ignore[index]
        if is_a_key and followed == path:
            yield _Use(path, True, holds, str(path[-1]))
        elif not is_a_key and isinstance(part, str) and _is_short_for(path[len(followed) :]):
            yield _Use(followed, False, holds, part)


def _is_short_for(rest: Path) -> bool:
    return rest in ((), (0,), (UNNAMED,), ("score",))


def _places(value: Any, annotation: Any, path: Path) -> Iterator[tuple[Path, bool, Holds]]:
    if isinstance(value, Part):
        for name in value.model_fields_set & type(value).model_fields.keys():
            key = type(value).model_fields[name].alias or name
            yield from _places(getattr(value, name), _hints(type(value))[name], (*path, key))
    elif isinstance(value, str):
        yield from ((path, False, holds) for holds in _marks(annotation)[-1:])
    elif isinstance(value, list):
        for place, each in enumerate(value):
            yield from _places(each, _within(annotation)[-1], (*path, place))
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from (((*path, key), True, holds) for holds in _marks(_within(annotation)[0])[-1:])
            yield from _places(each, _within(annotation)[-1], (*path, key))


def _cells(file: schema.GameFile) -> Iterator[tuple[Path, bool, Holds]]:
    """What a cell holds depends on its column."""
    for key, table in file.tables.items():
        naming = [column for column, written in table.columns.items() if written.type in ("formula", "table")]
        for place, row in enumerate(table.rows):
            for column in (row.model_extra or {}).keys() & {*naming, *([BEST] if key == STARTING_POINTS else [])}:
                path = ("tables", key, "rows", place, column)
                count = row.model_extra[column].count(";") + 1 if row.model_extra and column == BEST else 1
                yield from (((*path, each), False, Holds.FORMULA) for each in range(count))


@cache
def _hints(part: type) -> dict[str, Any]:
    return get_type_hints(part, include_extras=True)


def _marks(annotation: Any) -> list[Holds]:
    if get_origin(annotation) in (Union, UnionType):
        return [mark for each in get_args(annotation) for mark in _marks(each)]
    return [mark for mark in getattr(annotation, "__metadata__", ()) if isinstance(mark, Holds)]


def _within(annotation: Any) -> tuple[Any, ...]:
    """The types of a list's items, or of a mapping's keys and values."""
    return get_args(get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation) or (Any,)
