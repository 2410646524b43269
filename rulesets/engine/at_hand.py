"""What a game puts first at the table: on a sheet's Play tab, and in its row of the GM's order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from .actions.scene import Actor
from .facts import F
from .taps import Tap
from .things import Thing


@dataclass(frozen=True)
class WeaponRoll:
    # What it is for, and the number or dice that its button shows.
    label: str
    text: str
    tap: Tap


@dataclass(frozen=True)
class Weapon:
    name: str
    rolls: Sequence[WeaponRoll]
    about: str = ""


@dataclass(frozen=True)
class AtHand(Generic[F]):
    # The main one first.
    weapons: Callable[[Actor[F]], Sequence[Weapon]] = lambda actor: ()
    # The keys of the main scores' lines. Without them, the first section of the game's layout is taken.
    scores: Sequence[str] = ()
    # The keys of the rolls that start pinned. A character's best other rolls make them up to six.
    rolls: Sequence[str] = ()
    # The keys of the common actions.
    actions: Sequence[str] = ()
    # The key of the line that holds a character's armour, and of the column that holds a foe's.
    armour: str = ""
    foes_armour: str = ""
    # The heading under which a thing is listed. Blank for one that is only carried.
    place_of: Callable[[Thing], str] = lambda thing: ""
