"""A game file once it has been checked: its names, and its verbs in the form in which they are run."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from rulesets.engine.fights import FOES
from rulesets.engine.rulebook import Table
from rulesets.engine.sheet import Audience
from rulesets.engine.things import HELD, STOWED, WORN
from rulesets.engine.words import short_digest

from . import schema, verbs
from .faults import Path
from .schema_of_play import Roll

GEAR = "gear"
SLOTS = "slots"
SLOTS_USED = "slots_used"
# The names that a formula is given in some places.
OPTION = "option"
VALUE = "value"
ROLL = "roll"
NATURAL = "natural"
SUCCESS = "success"
DIE = "die"
# Every row has these texts.
ROW_TEXTS = ("key", "label", "about")

AUDIENCES = {"party": Audience.PARTY, "player": Audience.OWNER, "gm": Audience.GM}


@dataclass(frozen=True)
class Kind:
    """What a value is. True and false are the numbers 1 and 0, and one row is a list of one."""

    # Rows of a secret table are `sealed`, and no formula can read them. What is `unknown` has had its fault named.
    type: Literal["number", "text", "rows", "sealed", "unknown"]
    tables: tuple[str, ...] = ()
    # The lists whose entries its rows may be, or `gear`.
    lists: tuple[str, ...] = ()


NUMBER = Kind("number")
TEXT = Kind("text")
UNKNOWN = Kind("unknown")


class Role(Enum):
    SCORE = auto()
    FIGURE = auto()
    TRACKER = auto()
    LIST = auto()
    SETTING = auto()
    # What a verb gives a name to.
    ANSWER = auto()
    # Such as `gear` and `option`.
    BUILT_IN = auto()


@dataclass
class Name:
    key: str
    role: Role
    kind: Kind
    label: str
    audience: Audience = Audience.PARTY
    # It has a line on the sheet.
    shown: bool = False
    # It can hold several rows.
    many: bool = False
    # Its text runs to several lines.
    long: bool = False
    # Its number keeps the dice that it was rolled with.
    has_dice: bool = False
    of_the_party: bool = False


def shortened(key: str, longest: int = 100) -> str:
    """Stored keys have a limit."""
    return key if len(key) <= longest else key[: longest - 8] + short_digest(key, length=8)


def own_table_key(verb: verbs.FromRows) -> str:
    return f"{verbs.own_name(verb)}.{'options' if verb.options else 'lines'}"


@dataclass
class CheckedVerb:
    """A verb, with what was worked out about it."""

    verb: verbs.Verb
    path: Path
    # The key of the question or the roll for each name that it fills.
    keys: dict[str, str] = field(default_factory=dict)
    # The keys of the questions on which its dice depend.
    binds: tuple[str, ...] = ()
    # It does not depend on the body just before it, and so shares their screen or their click.
    joins: bool = False
    inner: Sequence["CheckedVerb"] = ()
    otherwise: Sequence["CheckedVerb"] = ()


@dataclass
class Script:
    """The verbs of a step, an action, a roll or a row."""

    body: Sequence[CheckedVerb]
    # The game's names, and any that only this has.
    names: Mapping[str, Name]
    path: Path
    # All that its formulas read, and all that its verbs change.
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    # The answers that only this has.
    passing: Mapping[str, Name] = field(default_factory=dict)


@dataclass
class Effects:
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)


@dataclass
class CheckedRoll:
    # With the keys of the roll that it is like.
    written: Roll
    # Its body is the roll's `do`.
    script: Script
    ask: Sequence[CheckedVerb]
    outcomes: Sequence[Sequence[CheckedVerb]]
    offers: Mapping[str, Sequence[CheckedVerb]]
    # Its dice and result rest on nothing of a character but the line that is rolled.
    suits_a_foe: bool


@dataclass
class Blueprint:
    file: schema.GameFile
    tables: dict[str, Table] = field(default_factory=dict)
    names: dict[str, Name] = field(default_factory=dict)
    # The tables that verbs make of their own `options`, and of the scores that they choose `among`.
    own_tables: dict[str, Table] = field(default_factory=dict)
    # For each figure and tracker, every name that it rests on, each after those that it needs itself.
    rests_on: dict[str, list[str]] = field(default_factory=dict)
    # By the key of each column or mark that has formulas, the names that those read.
    behind_columns: dict[str, set[str]] = field(default_factory=dict)
    # The cells that were checked as formulas. No other is ever worked out, whoever has written it.
    cell_formulas: set[str] = field(default_factory=set)
    # The tree of each formula, and how many parts and verbs have been checked in all.
    trees: dict[str, ast.expr] = field(default_factory=dict)
    parts: int = 0
    verb_count: int = 0
    # All the names, the keys of all the columns, and all the texts that any formula reads.
    texts_read: set[str] = field(default_factory=set)
    names_read: set[str] = field(default_factory=set)
    columns_read: set[str] = field(default_factory=set)
    # The tables of which a formula or a pick's default names a row.
    tables_named: set[str] = field(default_factory=set)
    # For each table, the tables that each of its rows leads to, without repeats.
    leads_to: dict[str, set[tuple[str, ...]]] = field(default_factory=dict)
    steps: list[Script] = field(default_factory=list)
    copy_in: Script | None = None
    actions: dict[str, Script] = field(default_factory=dict)
    # By its tracker.
    after_harm: dict[str, Script] = field(default_factory=dict)
    rolls: dict[str, CheckedRoll] = field(default_factory=dict)
    # By the keys of its table and its row.
    row_scripts: dict[str, dict[str, Script]] = field(default_factory=dict)
    # For each table that has such rows: all that their verbs, and those of the rows that they lead to, read and change.
    row_effects: dict[str, Effects] = field(default_factory=dict)
    # All that has been done in this game, by which its trials know when to stop.
    work: int = 0
    _types: dict[tuple[Kind, str], set[str]] = field(default_factory=dict)

    def formulas_of(self, name: str) -> list[str]:
        """Those that a figure or a tracker is worked out from."""
        if name in self.file.figures:
            return [self.file.figures[name].formula]
        if name in self.file.trackers:
            tracker = self.file.trackers[name]
            return [formula for formula in (tracker.full, tracker.start, tracker.most) if formula]
        return [self.file.gear.slots] if name == SLOTS else []

    @property
    def bodies(self) -> list[tuple[Script, Sequence[CheckedVerb]]]:
        """Every list of verbs that is not within another verb, with the script that it belongs to."""
        of_rows = [script for by_row in self.row_scripts.values() for script in by_row.values()]
        scripts = (
            *self.steps,
            *filter(None, [self.copy_in]),
            *self.actions.values(),
            *self.after_harm.values(),
            *of_rows,
        )
        found = [(script, script.body) for script in scripts]
        for roll in self.rolls.values():
            found += [
                (roll.script, body) for body in (roll.ask, roll.script.body, *roll.outcomes, *roll.offers.values())
            ]
        return found

    def is_always_answered(self, name: str) -> bool:
        """Whether a step gives every character this answer, whatever its others are."""
        plain = [step for step, written in zip(self.steps, self.file.steps, strict=True) if not written.when]
        return any(name in each.keys and not each.verb.when for step in plain for each in step.body)

    def table(self, key: str) -> Table:
        return self.own_tables.get(key) or self.tables[key]

    def marks_of(self, list_key: str) -> Mapping[str, schema.Mark]:
        return self.file.gear.marks if list_key == GEAR else self.file.lists[list_key].marks

    @cached_property
    def places(self) -> list[str]:
        """Each is a flag of a thing, unless a column has its key."""
        gear = self.file.gear
        columns = {key for table in gear.tables if table in self.tables for key in self.file.tables[table].columns}
        return [key for key in gear.places or (HELD, WORN, STOWED) if key not in columns]

    @cached_property
    def rolls_of_foes(self) -> dict[str, str]:
        """For each column of the foes that is a line's key, or a tracker's `full`: the first roll made from that."""
        columns = self.file.tables[FOES].columns if FOES in self.file.tables else {}
        numbers = [key for key, column in columns.items() if column.type == "integer"]
        suited = [(key, roll.written.line) for key, roll in reversed(self.rolls.items()) if roll.suits_a_foe]
        full = {key: tracker.full for key, tracker in self.file.trackers.items() if key not in numbers}
        return {column: key for key, lines in suited for line in lines if (column := full.get(line, line)) in numbers}

    @cached_property
    def hidden(self) -> set[str]:
        """The lines that only the rules use."""
        lines = {**self.file.scores, **self.file.figures, **self.file.trackers, **self.file.lists}
        return {key for key, line in lines.items() if line.when == "false"}

    @cached_property
    def partys_names(self) -> set[str]:
        return {key for key, name in self.names.items() if name.of_the_party}

    @cached_property
    def idle_columns(self) -> set[str]:
        """A thing that is put away gives no armour, and is never the best at hand."""
        armour = self.file.fight.armour or self.file.play.armour
        figures = {key: figure.formula for key, figure in self.file.figures.items()}
        of_armour = " ".join(figures.get(key, "") for key in (*self.rests_on.get(armour, ()), armour))
        best = re.findall(rf"max\(\s*{GEAR}\.(\w+)\s*\)", " ".join(figures.values()))
        return {"armour", "armor", *re.findall(rf"\b{GEAR}\.(\w+)", of_armour), *best} - {SLOTS}

    def column_type(self, table: str, column: str) -> str:
        """As the file has it, or blank if it is not declared there."""
        if table in self.own_tables:
            return "formula" if self.own_tables[table].columns and column == VALUE else ""
        declared = self.file.tables[table].columns.get(column)
        return declared.type if declared else ""

    def types_of(self, rows: Kind, key: str) -> set[str]:
        """What these rows' column or mark gives: "number" or "text". None if they lack it, and both if they differ."""
        if (rows, key) not in self._types:
            self._types[rows, key] = self._types_of(rows, key)
        return self._types[rows, key]

    def _types_of(self, rows: Kind, key: str) -> set[str]:
        if key in ROW_TEXTS:
            return {"text"}
        types = set()
        for table in rows.tables:
            for column in self.table(table).columns:
                if column.key == key:
                    is_a_text = column.type == "text" and self.column_type(table, key) != "formula"
                    types.add("text" if is_a_text else "number")
        for each in rows.lists:
            if mark := self.marks_of(each).get(key):
                types.add("text" if mark.options else "number")
            elif key in self.places if each == GEAR else key == VALUE and self.file.lists[each].value:
                types.add("number")
        return types
