"""A game file once it has been checked: its names, and its verbs in the form in which they are run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from rulesets.engine.rulebook import Table
from rulesets.engine.sheet import Audience

from . import verbs
from .schema import GameFile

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

AUDIENCES = {"party": Audience.PARTY, "player": Audience.OWNER, "gm": Audience.GM}


@dataclass(frozen=True)
class Kind:
    """What a value is. True and false are the numbers 1 and 0, and one row is a list of one."""

    # Rows of a secret table are `sealed`, and no formula can read them.
    type: Literal["number", "text", "rows", "sealed"]
    tables: tuple[str, ...] = ()


NUMBER = Kind("number")
TEXT = Kind("text")


class Role(Enum):
    SCORE = auto()
    FIGURE = auto()
    TRACKER = auto()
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


@dataclass
class CheckedVerb:
    """A verb, with what was worked out about it."""

    verb: verbs.Verb
    # The key of the question or the roll for each name that it fills.
    keys: dict[str, str] = field(default_factory=dict)
    # The keys of the questions on which its dice depend.
    binds: tuple[str, ...] = ()
    # It does not depend on the body just before it, and so shares their screen or their click.
    joins: bool = False
    inner: Sequence["CheckedVerb"] = ()


@dataclass
class Script:
    """The `do` of a step, an action or a roll."""

    body: Sequence[CheckedVerb]
    # The game's names, and any that only this has.
    names: Mapping[str, Name]
    # All that its formulas read.
    reads: set[str]
    # The answers that only this has.
    passing_names: Sequence[Name] = ()


@dataclass
class Blueprint:
    file: GameFile
    tables: dict[str, Table]
    names: dict[str, Name]
    # For each figure and tracker, every name that it rests on, each after those that it needs itself.
    rests_on: dict[str, list[str]] = field(default_factory=dict)
    # For each table, the tables that each of its rows leads to, without repeats.
    leads_to: dict[str, set[tuple[str, ...]]] = field(default_factory=dict)
    # That of all its parts together.
    work: int = 0
    steps: list[Script] = field(default_factory=list)
    actions: dict[str, Script] = field(default_factory=dict)
    rolls: dict[str, Script] = field(default_factory=dict)

    def formulas_of(self, name: str) -> list[str]:
        """Those that a figure or a tracker is worked out from."""
        if name in self.file.figures:
            return [self.file.figures[name].formula]
        if name in self.file.trackers:
            tracker = self.file.trackers[name]
            return [formula for formula in (tracker.full, tracker.start, tracker.most) if formula]
        return [self.file.gear.slots] if name == SLOTS else []
