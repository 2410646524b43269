"""What is established about a character of a game that is written in a file, or about its party."""

from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.log.operations import Operation


@dataclass
class Held:
    """A row that was drawn, picked, found or written, under the name that its verb gave it."""

    under: str
    table: str
    # For a secret table it is blank, and `number` is what was rolled. In a list, that is the entry's place.
    row: str = ""
    number: int = 0
    # Of an entry of a list, or of a thing.
    id: str = ""
    # What its player has written, in place of its row's label and line.
    words: str = ""
    note: str = ""
    # If it only points to an entry: the list that has that, or the gear.
    among: str = ""


@dataclass
class KeptPool:
    sides: int
    # How many dice were thrown. Those that explode add more faces.
    count: int
    faces: list[int]


@dataclass
class OpenRoll:
    """All that an offer needs, to work a roll out again."""

    id: str
    key: str
    label: str
    line: str
    value: int
    modifier: int
    edge: str = ""
    option: Held | None = None
    # What it was told before its dice, as the text of some facts.
    answers: str = "{}"
    # Its own dice by their names, and those of its verbs by their keys.
    pools: dict[str, list[KeptPool]] = field(default_factory=dict)
    thrown: dict[str, list[list[int]]] = field(default_factory=dict)
    # What its result did: in words, and as the operations that take it back.
    told: list[str] = field(default_factory=list)
    reversal: list[Operation] = field(default_factory=list)
    partys_reversal: list[Operation] = field(default_factory=list)


@dataclass
class Facts(BaseFacts):
    held: list[Held] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    # The dice of those numbers that were rolled.
    faces: dict[str, list[int]] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    # The keys of the questions that the steps have asked.
    answered: list[str] = field(default_factory=list)
    # The keys of the steps whose conditions do not hold, as far as is known.
    skipped: list[str] = field(default_factory=list)
    finished: bool = False
    # Only while it has an offer open.
    open_roll: OpenRoll | None = None

    def held_under(self, name: str) -> list[Held]:
        return [held for held in self.held if held.under == name]
