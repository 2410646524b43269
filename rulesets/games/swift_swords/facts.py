"""What is known about a character, and the numbers that the rules share."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulesets.engine.facts import BaseFacts
from rulesets.engine.words import counted

# The dice that a characteristic rolls before any level is bought.
NORMAL_DICE = 4
# The highest level of a characteristic, and of a skill's mastery.
HIGHEST_LEVEL = 3
MASTERY = ("Untrained", "Base", "Expert", "Master")
STARTING_GOOD_LUCK = 3
# The source of the levels that are bought, in the steps or in play.
BOUGHT = "bought"

# The two sides that can spend luck on a roll: the player and the GM.
GOOD = "good"
BAD = "bad"


@dataclass(frozen=True)
class Budget:
    """The points that a new character has for one kind of thing."""

    label: str
    # The key of the GM's setting for these points, and the source's value for it.
    setting: str
    source_points: int

    @property
    def points_label(self) -> str:
        return f"Points for {self.label.lower()}"


BUDGETS = {
    "characteristics": Budget("Characteristics", setting="characteristic_points", source_points=3),
    "skills": Budget("Skills", setting="skill_points", source_points=5),
    "advantages": Budget("Advantages", setting="advantage_points", source_points=1),
    "passions": Budget("Passions", setting="max_passions", source_points=2),
}


class ModSkill(NamedTuple):
    skill: str
    speciality: str


class SetDie(NamedTuple):
    """A die whose face one side has fixed before the roll."""

    side: str
    face: int


class Nudge(NamedTuple):
    """A die that one side has raised or lowered, by its place in the pool."""

    side: str
    place: int


class GmQuestion(NamedTuple):
    """A question that the GM put to the player. Its answer is blank until it is given."""

    text: str
    answer: str


@dataclass
class Pool:
    """A roll, with the luck that has been used on it."""

    label: str
    faces: list[int]
    # How many of the first dice were set and not rolled.
    fixed: int = 0
    nudged: list[Nudge] = field(default_factory=list)
    rerolled: bool = False
    # Luck names the roll that it is meant for.
    id: str = ""

    def successes(self, success_face: int) -> int:
        return sum(face >= success_face for face in self.faces)

    def words(self, success_face: int) -> str:
        faces = " ".join(map(str, self.faces))
        return f"{self.label}: {faces}, {counted(self.successes(success_face), 'success', 'successes')}"


@dataclass
class Facts(BaseFacts):
    """`scores` holds a characteristic as `dice.NAME`, and a skill's mastery as `skill.NAME`."""

    impediments: list[str] = field(default_factory=list)
    # Those that the steps gave it points for, and those of them that it has bought off in play.
    first_impediments: list[str] = field(default_factory=list)
    bought_off: list[str] = field(default_factory=list)
    mods: list[ModSkill] = field(default_factory=list)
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
    # The dice that luck has set for the next roll.
    preset: list[SetDie] = field(default_factory=list)
    # The skill that an incited Passion is helping.
    superiority: str = ""
    # A Passion that the GM has incited against its owner.
    incited: str = ""
    questions: list[GmQuestion] = field(default_factory=list)
