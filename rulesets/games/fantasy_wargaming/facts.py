"""What is known about a Fantasy Wargaming character."""

from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Figure, Origin

VICES = ("greed", "selfishness", "lust")
# The range of a new character's scores.
LOWEST_SCORE = 3
HIGHEST_SCORE = 18
# The top of the social scale, which can be reached only in play.
HIGHEST_SOCIAL_CLASS = 22


@dataclass
class Skill:
    # It has no terms if the skill was copied in.
    chance: Figure
    grade: str


@dataclass
class Facts(BaseFacts):
    """The score `studies` counts the rolls for letters that were made in play, and `languages_learnt` what they won."""

    sign: str = ""
    sex: str = ""
    age: int | None = None
    nationality: str = ""
    tongue: str = ""
    homeland: list[str] = field(default_factory=list)
    estate: str = ""
    status: str = ""
    title: str = ""
    skills: dict[str, Skill] = field(default_factory=dict)
    calling: str = ""
    # The key of a warrior's type, a cleric's order or a mage's type.
    kind: str = ""
    literacy_chance: Figure | None = None
    literate: bool = False
    extra_languages: int = 0
    languages: list[str] = field(default_factory=list)
    bogey_numbers: list[int] = field(default_factory=list)
    # In the words of a sheet that was copied in, whose scores include them.
    known_bogeys: list[str] = field(default_factory=list)
    occupation: str = ""
    show_calling: bool = False
    coven: bool = False
    # The key of the higher type that a mage has become in play.
    promoted_to: str = ""
    # The last rank that was bought in play, and the Social Class that the steps then gave.
    bought_rank: tuple[int, int] | None = None

    @property
    def born_class(self) -> int:
        """Its Social Class, without what play and the GM have added."""
        terms = self.scores["social_class"].terms
        return Figure(tuple(term for term in terms if term.origin not in (Origin.PLAY, Origin.GM))).value

    @property
    def mage_type(self) -> str:
        return self.promoted_to or self.kind
