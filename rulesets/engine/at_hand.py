"""What a game puts first at the table: on a sheet's Play tab, and in its row of the GM's order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from .actions.actors import Actor
from .actions.scene import Scene
from .facts import F
from .rulebook import Rulebook
from .taps import Tap
from .things import HELD, STOWED, WORN, Thing

AT_HAND = "Held and worn"
CARRIED = "Carried"
PUT_AWAY = "Stowed"
COMPANIONS = "Companions"
SLOTS = "Slots"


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
    # The keys of the party's trackers and lists that are on the Play tab, and not on the Party tab.
    of_the_party: Sequence[str] = ()
    # The key of the line that holds a character's armour, and of the column that holds a foe's.
    armour: str = ""
    foes_armour: str = ""
    # The heading under which a thing is listed. Blank for one that is only carried.
    place_of: Callable[[Thing], str] = lambda thing: ""
    # If any thing can be in any of the game's places: their headings, in order.
    every_place: Sequence[str] = ()
    # If the game has places of its own for a thing: each one's name by its key, and how the thing is put in one.
    places: Callable[[Thing, Rulebook], Mapping[str, str]] = lambda thing, rules: {}
    put: Callable[[Scene[F], Thing, str], None] = lambda scene, thing, place: scene.facts.alter(thing, place=place)
    # A thing that one character hands to another goes in the same place.
    keeps_places: bool = False
    # Where the game counts room: how much is taken and how much there is, by each place's heading, or under `SLOTS`.
    room: Callable[[Actor[F]], Mapping[str, tuple[int, int]]] = lambda actor: {}

    def heading_of(self, thing: Thing) -> str:
        if thing.is_a_companion:
            return COMPANIONS
        return {HELD: AT_HAND, WORN: AT_HAND, STOWED: PUT_AWAY}.get(thing.carry) or self.place_of(thing) or CARRIED
