"""The moves, assets and oracles of a Datasworn package, each as a table."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from rulesets.tables.grid import BadTable, Grid, Sheet, headed
from rulesets.tables.headings import FULL_TEXT_HEADING, names_table
from rulesets.tables.layout import Wanted

from .open_text import plain

# Such as {{table:classic/oracles/moves/pay_the_price}}.
_EMBEDDED = re.compile(r"\{\{[^{}]*\}\}")


class _Ability(BaseModel):
    name: str | None = None
    text: str


class _Control(BaseModel):
    max: int = 0


class _Result(BaseModel):
    # A row without numbers is a heading, or a remark.
    min: int | None = None
    max: int | None = None
    text: str
    text2: str | None = None
    text3: str | None = None


class _Entry(BaseModel):
    """A move, an asset or an oracle."""

    name: str
    text: str = ""
    category: str = ""
    requirement: str = ""
    abilities: list[_Ability] = []
    controls: dict[str, _Control] = {}
    rows: list[_Result] = []


class _Collection(BaseModel):
    name: str
    contents: dict[str, _Entry] = {}
    collections: dict[str, "_Collection"] = {}

    def entries(self) -> Iterator[tuple[str, _Entry]]:
        """Each with the name of the collection that it is in."""
        yield from ((self.name, entry) for entry in self.contents.values())
        yield from _entries(self.collections)


class _Package(BaseModel):
    moves: dict[str, _Collection] = {}
    assets: dict[str, _Collection] = {}
    oracles: dict[str, _Collection] = {}


def is_a_package(content: Any) -> bool:
    return isinstance(content, dict) and "datasworn_version" in content


def sheets_in(content: Any, wanted: Wanted) -> list[Sheet]:
    """That which has the wanted table's name is first, and then those of its kind."""
    try:
        package = _Package.model_validate(content)
    except ValidationError as fault:
        place = "/".join(map(str, fault.errors()[0]["loc"]))
        raise BadTable(f"This Datasworn file cannot be read at “{place[:120]}”.") from None
    lists = [
        (name, Sheet(name, partial(grids, [entry for _, entry in _entries(collections)])))
        for name, collections, grids in (("Moves", package.moves, _moves), ("Assets", package.assets, _assets))
        if collections
    ]
    oracles = [
        (oracle.name, Sheet(f"{among}: {oracle.name}"[:120], partial(_oracle, oracle)))
        for among, oracle in _entries(package.oracles)
    ]
    if not (lists or oracles):
        raise BadTable("This Datasworn file has no moves, assets or oracles.")
    named = [*oracles, *lists] if wanted.ranged else [*lists, *oracles]
    return [sheet for _, sheet in sorted(named, key=lambda each: not names_table(each[0], wanted.title))]


def _entries(collections: dict[str, _Collection]) -> Iterator[tuple[str, _Entry]]:
    for collection in collections.values():
        yield from collection.entries()


def _moves(moves: Sequence[_Entry]) -> list[Grid]:
    return [headed(["Name", FULL_TEXT_HEADING], ([move.name, _words(move.text)] for move in moves))]


def _assets(assets: Sequence[_Entry]) -> list[Grid]:
    return [headed(["Name", "Category", "Track", FULL_TEXT_HEADING], map(_asset, assets))]


def _asset(asset: _Entry) -> list[str]:
    abilities = [
        f"• {f'{each.name}: ' if each.name else ''}{_words(each.text, bullet='–')}" for each in asset.abilities
    ]
    track = max((control.max for control in asset.controls.values()), default=0)
    return [asset.name, asset.category, str(track or ""), " ".join([_words(asset.requirement), *abilities])]


def _oracle(oracle: _Entry) -> list[Grid]:
    rows = (
        [str(row.min), str(row.max), " · ".join(_words(text) for text in (row.text, row.text2, row.text3) if text)]
        for row in oracle.rows
        if row.min is not None
    )
    return [headed(["From", "To", "Result"], rows)]


def _words(markdown: str, bullet: str = "•") -> str:
    return plain(_EMBEDDED.sub("", markdown), bullet)
