from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts
from rulesets.engine.words import counted

FIRST_YEAR, LAST_YEAR = 16, 21
STAG, DRAGON = 7, 1400


def coins(stars: int) -> str:
    dragons, rest = divmod(stars, DRAGON)
    amounts = zip((dragons, *divmod(rest, STAG)), ("dragon", "stag", "star"), strict=True)
    return ", ".join(counted(amount, coin) for amount, coin in amounts if amount) or "Nothing"


@dataclass
class Facts(BaseFacts):
    """Of each pair of traits, `scores` holds the first. The other is what is left of 20."""

    region: str = ""
    home: str = ""
    fostered: bool = False
    culture: str = ""
    religion: str = ""
    father_class: str = ""
    house: str = ""
    sex: str = ""
    # The age that the player chose, before any years of study.
    age: int = 0
    birth_order: int = 1
    legitimacy: str = "trueborn"
    father_took_the_black: bool = False
    brother_of_age: bool = True
    inherits_outfit: bool = False
    parents_glory: int = 0
    combat_trained: bool = False
    life: list[tuple[str, str]] = field(default_factory=list)
    luck: list[str] = field(default_factory=list)
    upgrades: int = 0
    gift: str | None = None
    kit: str = ""
    features: list[str] = field(default_factory=list)
    outfit_handed_on: bool = False
