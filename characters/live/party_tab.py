"""The Party tab: the others, as the whole party knows them."""

from dataclasses import dataclass

from characters.models import Character
from rulesets.engine.sheet import Audience
from rulesets.engine.trackers import Reading, readings


@dataclass(frozen=True)
class Fellow:
    character: Character
    # Its first tracker, if the party may see that.
    harm: Reading | None
    health: str

    @classmethod
    def of(cls, character: Character) -> "Fellow":
        play = character.game.play
        sheet = character.sheet_for(Audience.PARTY)
        health = play.fight.character_health(sheet, character.rules).words
        return cls(character, next(iter(readings(play.trackers[:1], sheet)), None), health)
