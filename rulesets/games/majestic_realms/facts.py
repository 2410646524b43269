"""What is known about a Majestic Realms character."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row

HIGHEST_ATTRIBUTE = 2
HIGHEST_SKILL = 3
SPELL_LEVELS = 9
KINDS_OF_MAGIC = ("divine", "arcane")
# The label of a skill's first term.
STARTS_AT = "Starts at"
# The label of each level that was bought after approval.
BOUGHT_IN_PLAY = "Bought in play"


@dataclass
class Aspect:
    name: str
    origin: Origin
    # The kind of magic whose spell slots it opens, if any.
    opens: str = ""
    gifts: str = ""
    complications: str = ""
    # The key of its row, if it has one.
    key: str = ""

    @classmethod
    def of(cls, row: Row) -> "Aspect":
        effects = {name: row.get(name, "") for name in ("opens", "gifts", "complications")}
        return cls(row.label, row.origin, key=row.key, **effects)

    @property
    def effects(self) -> list[str]:
        parts = {
            "Opens": f"{self.opens} spells" if self.opens else "",
            "Gifts": self.gifts,
            "Complications": self.complications,
        }
        return [f"{label}: {text}." for label, text in parts.items() if text]


@dataclass
class Attack:
    """An attack that waits for its target to pick a defence."""

    by: str
    weapon: str
    ocv: int
    damage: int
    # The id of the foe that makes it, if one does. A player can download these facts, so `ocv` and `damage` then
    # hold only what is added to the foe's own.
    foe: str = ""


class Slot(NamedTuple):
    """One spell slot. Its place counts from 0 among the slots of its kind and level."""

    kind: str
    level: int
    place: int

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.level}.{self.place}"


@dataclass
class Facts(BaseFacts):
    """A secondary attribute's score is its offset from its primary. `slot.KIND.LEVEL` counts slots bought in play."""

    aspects: list[Aspect] = field(default_factory=list)
    # By kind of magic: the slots of each level, and the spells memorised in them.
    slots: dict[str, list[int]] = field(default_factory=dict)
    spells: dict[str, list[list[str]]] = field(default_factory=dict)
    weapon: str = ""
    other_weapons: list[str] = field(default_factory=list)
    shield: str = "none"
    armor: str = "none"
    # The slots whose spells have been cast since the last rest.
    cast: list[Slot] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)

    @property
    def magic(self) -> list[str]:
        """The kinds of magic that the character's aspects open."""
        opened = {aspect.opens for aspect in self.aspects}
        return [kind for kind in KINDS_OF_MAGIC if kind in opened]

    def slots_of(self, kind: str) -> list[int]:
        """How many slots of each level there are, from level 1 up: those of the steps, and those bought since."""
        built = dict(enumerate(self.slots.get(kind, []), 1))
        counts = [built.get(level, 0) + self[f"slot.{kind}.{level}"] for level in range(1, SPELL_LEVELS + 1)]
        while counts and not counts[-1]:
            counts.pop()
        return counts

    def memorised(self, kind: str, level: int) -> list[str]:
        """The spells in the slots of one kind and level."""
        by_level = self.spells.get(kind, [])
        return by_level[level - 1] if level <= len(by_level) else []

    def wounds(self, severity: Row) -> int:
        """How many boxes are filled in one row of the wound track."""
        return self[f"wound.{severity.key}"]
