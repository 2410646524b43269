from dataclasses import dataclass, field

from rulesets.engine.figures import Origin
from rulesets.engine.game import BaseFacts

STAND_IN = Origin.STAND_IN
HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SPELL_LEVELS = 2, 3, 9


@dataclass
class Aspect:
    name: str
    origin: Origin
    opens: str = ""
    gifts: str = ""
    complications: str = ""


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

    @property
    def magic(self) -> list[str]:
        return [kind for kind in ("divine", "arcane") if any(aspect.opens == kind for aspect in self.aspects)]
