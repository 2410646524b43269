from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row

STAND_IN = Origin.STAND_IN
HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS = 2, 3, 9


@dataclass
class Aspect:
    name: str
    origin: Origin
    opens: str = ""
    gifts: str = ""
    complications: str = ""

    @classmethod
    def of(cls, row: Row) -> "Aspect":
        return cls(row.label, row.origin, row.get("opens", ""), row.get("gifts", ""), row.get("complications", ""))

    @property
    def effects(self) -> list[str]:
        parts = {
            "Opens": self.opens and f"{self.opens} spells",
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


@dataclass
class Facts(BaseFacts):
    """A secondary attribute's score is its offset from its primary."""

    aspects: list[Aspect] = field(default_factory=list)
    # By kind of magic: the slots of each level, and the spells memorised in them.
    slots: dict[str, list[int]] = field(default_factory=dict)
    spells: dict[str, list[list[str]]] = field(default_factory=dict)
    weapon: str = ""
    other_weapons: list[str] = field(default_factory=list)
    shield: str = "none"
    armor: str = "none"
    # The kind, level and place of each slot whose spell is spent.
    cast: list[tuple[str, int, int]] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)

    @property
    def magic(self) -> list[str]:
        return [kind for kind in ("divine", "arcane") if any(aspect.opens == kind for aspect in self.aspects)]
