from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.words import counted

BUDGETS = {"characteristics": "Characteristics", "skills": "Skills", "advantages": "Advantages", "passions": "Passions"}
NORMAL_DICE, HIGHEST_LEVEL = 4, 3
MASTERY = ("Untrained", "Base", "Expert", "Master")


@dataclass
class Pool:
    """A roll, with the luck that has been used on it. A side is "good" or "bad"."""

    label: str
    faces: list[int]
    # How many of the first dice were set and not rolled.
    fixed: int = 0
    nudged: list[tuple[str, int]] = field(default_factory=list)
    rerolled: bool = False

    def words(self, success_face: int) -> str:
        successes = counted(sum(face >= success_face for face in self.faces), "success", "successes")
        return f"{self.label}: {' '.join(map(str, self.faces))}, {successes}"


@dataclass
class Facts(BaseFacts):
    """`scores` holds a characteristic as `dice.NAME`, and a skill's mastery as `skill.NAME`."""

    impediments: list[str] = field(default_factory=list)
    # Each a skill's key and a speciality.
    mods: list[tuple[str, str]] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)
    passions: list[str] = field(default_factory=list)
    flaws: list[str] = field(default_factory=list)
    ship: str = ""
    ship_skill: str = ""
    ship_animal: str = ""
    male_friend: str = ""
    female_friend: str = ""
    family_aboard: str = ""
    last_roll: Pool | None = None
    # The side and face of each die that luck has set for the next roll.
    preset: list[tuple[str, int]] = field(default_factory=list)
    # The skill that an incited Passion is helping, and a Passion that the GM has incited against its owner.
    superiority: str = ""
    incited: str = ""
    questions: list[tuple[str, str]] = field(default_factory=list)
