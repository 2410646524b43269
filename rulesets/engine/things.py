"""What a character has. Each thing has an id, by which the log names it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any
from uuid import uuid4

from .figures import Origin
from .rulebook import Row, Rulebook, Table
from .words import fold, key_from_label, short_digest

MOST_THINGS = 500
MOST_COMPANIONS = 20
_FROM_A_STEP = "step-"

# How a thing is carried, if that has been said.
HELD = "held"
WORN = "worn"
STOWED = "stowed"


@dataclass(frozen=True)
class Thing:
    name: str
    count: int = 1
    # The key by which its game knows it, and the table that has such a row, if it takes its name from there.
    row: str = ""
    table: str = ""
    origin: Origin = Origin.SOURCE
    # Where it is carried or worn, in its game's terms.
    place: str = ""
    # Numbers of its own.
    state: dict[str, int] = field(default_factory=dict)
    # How far each of its marks is from where a game file starts it.
    marks: dict[str, int] = field(default_factory=dict)
    # Blank until someone has it.
    id: str = ""
    carry: str = ""
    # The id of the container that it is in, and how much it has room for if it is one itself.
    inside: str = ""
    room: int = 0
    # What someone has written on it. Its cells replace those of its row.
    own_name: bool = False
    note: str = ""
    dice: str = ""
    cells: dict[str, int | str] = field(default_factory=dict)
    uses: int = 0
    used: int = 0
    # An heirloom keeps the names of the characters who have passed it on.
    heirloom: bool = False
    held_by: list[str] = field(default_factory=list)
    # Only GMs may know of it.
    secret: str = ""
    # A companion is a thing with a stat line, like a foe's. `played` is what play has done to its facts, as JSON.
    stats: dict[str, int | str] = field(default_factory=dict)
    played: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.name} × {self.count}" if self.count > 1 else self.name

    @property
    def from_a_step(self) -> bool:
        return self.id.startswith(_FROM_A_STEP)

    @property
    def is_a_companion(self) -> bool:
        return bool(self.stats)

    @property
    def is_on_its_owner(self) -> bool:
        """Otherwise it takes none of their room."""
        return not (self.inside or self.is_a_companion)

    @property
    def is_put_away(self) -> bool:
        """It then counts as neither a weapon nor armour."""
        return not self.is_on_its_owner or self.carry == STOWED

    @property
    def within(self) -> str:
        """The place of whatever it holds."""
        return f"With {self.name}" if self.is_a_companion else f"In {self.name}"

    @property
    def uses_left(self) -> int:
        return self.uses - self.used

    def number(self, key: str, otherwise: int = 0) -> int:
        """One of the game's numbers for it."""
        cell = self.cells.get(key)
        return cell if isinstance(cell, int) else self.state.get(key, otherwise)

    def stacks_with(self, other: "Thing") -> bool:
        where = self.carry == other.carry and self.inside == other.inside
        story = (self.secret, self.heirloom, self.held_by) == (other.secret, other.heirloom, other.held_by)
        return where and story and not (self.room or self.stats) and self.looks_like(other)

    def looks_like(self, other: "Thing") -> bool:
        same_name = self.name.casefold() == other.name.casefold() or bool(self.table and not self.own_name)
        same_kind = (self.row, self.table, self.place, self.state) == (other.row, other.table, other.place, other.state)
        return same_name and same_kind and self.written == other.written

    @property
    def written(self) -> list[object]:
        """All that play has written on it and its owner may know, as JSON."""
        own = [self.own_name and self.name, self.note, self.dice, self.cells, self.uses, self.used, self.room]
        return [*own, self.marks, self.stats, self.played]

    def makes_up_for(self, owed: "Thing") -> bool:
        return bool(self.row and self.row == owed.row) or fold(self.name) == fold(owed.name)

    def under(self, rules: Rulebook) -> "Thing":
        """With the name that its row has in these rules."""
        row = rules.tables[self.table].by_key.get(self.row) if self.table in rules.tables else None
        return replace(self, name=row.label) if row and row.label != self.name and not self.own_name else self


def new_id() -> str:
    return uuid4().hex[:12]


def id_in_a_step(thing: Thing, held: Iterable[Thing]) -> str:
    """The same in every replay, so that the log still finds the thing once other answers have changed."""
    kind = short_digest(thing.row or fold(thing.name).replace(" ", "_"), length=8)
    taken = {other.id for other in held}
    return next(free for number in count(1) if (free := f"{_FROM_A_STEP}{kind}-{number}") not in taken)


def with_ids(things: Sequence[Thing]) -> list[Thing]:
    named = list(things)
    for place, thing in enumerate(named):
        if not thing.id:
            named[place] = replace(thing, id=id_in_a_step(thing, named))
    return named


def named(name: str, tables: Iterable[str], rules: Rulebook, count: int = 1, origin: Origin = Origin.PLAY) -> Thing:
    """The thing of this name: a row of one of the tables, if any has it."""
    for table in tables:
        if row := rules[table].by_label.get(fold(name)):
            return Thing(row.label, count, row.key, table, origin)
    return Thing(name, count, origin=origin)


def row_of(thing: Thing, tables: Sequence[Table]) -> Row | None:
    """With its own name and cells, if it has any."""
    row = _listed_row(thing, tables)
    if not (thing.cells or (row and thing.own_name)):
        return row
    return Row(row.key if row else "", thing.name, Origin.PLAY, cells={**(row.cells if row else {}), **thing.cells})


def _listed_row(thing: Thing, tables: Sequence[Table]) -> Row | None:
    """One that was given by its name may have had no row then, or be named as its row was before it was renamed."""
    rows = [table.by_key.get(thing.row) for table in tables if table.key == thing.table]
    rows += [table.by_label.get(fold(thing.name)) for table in tables]
    return next(filter(None, chain(rows, (table.by_key.get(key_from_label(thing.name)) for table in tables))), None)


def table_and_row(thing: Thing, table_keys: Sequence[str], rules: Rulebook) -> tuple[Table, Row] | None:
    """In its own table or, if it has none, in the first of these that has it."""
    for key in [thing.table] if thing.table else table_keys:
        table = rules.tables.get(key)
        if table and (row := _listed_row(thing, [table])):
            return table, row
    return None


def stacked(things: Iterable[Thing]) -> list[Thing]:
    """For a sheet. Play can leave two stacks that are alike, and they are listed as one."""
    stacks: list[Thing] = []
    places: dict[str, list[int]] = {}
    for thing in things:
        namesakes = places.setdefault(thing.name.casefold(), [])
        place = next((place for place in namesakes if stacks[place].looks_like(thing)), None)
        if place is None or thing.from_a_step:
            namesakes.append(len(stacks))
            stacks.append(thing)
        else:
            stacks[place] = replace(stacks[place], count=stacks[place].count + thing.count)
    return stacks


def contents(container: Thing, things: Iterable[Thing]) -> list[Thing]:
    return [thing for thing in things if thing.inside == container.id]


def outermost(things: Sequence[Thing]) -> list[Thing]:
    """Those that are in none of the others."""
    ids = {thing.id for thing in things}
    return [thing for thing in things if thing.inside not in ids]


def can_go_inside(thing_id: str, container_id: str, things: Iterable[Thing]) -> bool:
    """Whether the container is there, and is neither the thing nor somewhere in it."""
    outer = {thing.id: thing.inside for thing in things}
    if container_id not in outer:
        return False
    while container_id != thing_id and container_id in outer:
        container_id = outer.pop(container_id)
    return container_id != thing_id


def shift(thing: Thing, source: list[Thing], target: list[Thing]) -> None:
    """Take the thing out of one list as far as it is there, and put the rest of it in the other."""
    left = thing.count
    for place, other in enumerate(source):
        if other.id == thing.id:
            source[place : place + 1] = [replace(other, count=other.count - left)] if other.count > left else []
            left -= other.count
            break
    if left <= 0:
        return
    for place, other in enumerate(target):
        if other.id == thing.id:
            target[place] = replace(other, count=other.count + left)
            return
    target.append(replace(thing, count=left))
