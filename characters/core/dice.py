"""The server's dice."""

from random import Random
from secrets import SystemRandom

from rulesets.engine.dice import Dice, Faces

# All chance that is stored comes from here, so that a test can load the dice in one place.
_SOURCE: Random = SystemRandom()


def chance() -> Random:
    return _SOURCE


def roll(dice: Dice) -> Faces:
    return dice.roll(_SOURCE)
