"""What is known about a Lost Songs character."""

from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.money import stand_in_purse
from rulesets.engine.rulebook import Row

MONEY = stand_in_purse("Gold pieces")


@dataclass
class Relative:
    """Someone that the character is tied to, and the points that the tie gives in one bloodline's pool."""

    name: str
    kinship: str
    pool: str
    points: int
    ended: bool = False


@dataclass
class Advantage:
    key: str
    name: str
    note: str = ""


@dataclass
class Facts(BaseFacts):
    bloodline: list[int] = field(default_factory=list)
    lineage_note: str = ""
    culture: str = ""
    kin: list[Relative] = field(default_factory=list)
    shown_as_twins: bool = False
    # By each pool, its points on a sheet that was copied in, with those of the ties that it had there.
    points_copied: dict[str, int] = field(default_factory=dict)
    advantages: list[Advantage] = field(default_factory=list)
    # The name of each skill held, by key, since a player's own is in no table.
    skill_names: dict[str, str] = field(default_factory=dict)
    tell: str = ""
    # The player's own entries that the GM has priced.
    own_entries: list[Row] = field(default_factory=list)
