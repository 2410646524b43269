from dataclasses import dataclass, field

from rulesets.engine.game import BaseFacts

BUDGETS = {"characteristics": "Characteristics", "skills": "Skills", "advantages": "Advantages", "passions": "Passions"}
NORMAL_DICE, HIGHEST_LEVEL = 4, 3
MASTERY = ("Untrained", "Base", "Expert", "Master")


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
