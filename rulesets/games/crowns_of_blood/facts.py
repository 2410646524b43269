"""What is known about a character, and the coins in which its money is counted."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rulesets.engine.facts import BaseFacts
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted, fold, short_digest

# The ages at which a new character can start.
FIRST_YEAR = 16
LAST_YEAR = 21

# The place of the things that came with its kit, which can be handed on together.
OUTFIT = "outfit"

# What each coin is worth in copper stars.
STAG = 7
DRAGON = 1400


def coins(stars: int) -> str:
    """An amount of copper stars in the fewest coins, such as `1 dragon, 2 stags`."""
    if stars < 0:
        return f"−{coins(-stars)}"
    dragons, stars = divmod(stars, DRAGON)
    stags, stars = divmod(stars, STAG)
    purse = {"dragon": dragons, "stag": stags, "star": stars}
    return ", ".join(counted(count, coin) for coin, count in purse.items() if count) or "Nothing"


def gained_passion_key(name: str) -> str:
    """A key that no row of the table has, and that is safe in a page whatever the name holds."""
    return f"gained_{short_digest(fold(name), length=8)}"


class LifeEvent(NamedTuple):
    """One line of the life story, under a heading such as `At 17` or `Luck`."""

    heading: str
    text: str


@dataclass
class Facts(BaseFacts):
    """Of each pair of traits, `scores` holds the first. The other is what is left of 20."""

    # Where the character starts. Only a fosterling's home can be elsewhere.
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
    life: list[LifeEvent] = field(default_factory=list)
    # The keys of the rows won on the Luck table, and how many of them improve the outfit.
    luck: list[str] = field(default_factory=list)
    upgrades: int = 0
    gift: str | None = None
    kit: str = ""
    features: list[str] = field(default_factory=list)
    outfit_handed_on: bool = False
    # The age of its latest training in a turning year.
    training_at: int = 0
    # The names of the passions gained in play, by key.
    passion_names: dict[str, str] = field(default_factory=dict)

    def passion_name(self, key: str, rules: Rulebook) -> str:
        row = rules["passions"].by_key.get(key)
        return row.label if row else self.passion_names.get(key, "A passion")
