"""Lists that change in play, such as vows or prepared spells, and what is marked on their entries or on things."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from .actions.actors import Actor
from .facts import F
from .rulebook import paragraphs_of
from .taps import Tap
from .trackers import Style


@dataclass(frozen=True)
class Mark:
    key: str
    label: str
    # A flag is 0 or 1, and an option is its place among the `options`.
    value: int
    least: int = 0
    most: int | None = None
    is_a_flag: bool = False
    options: Sequence[str] = ()
    style: Style = "number"
    ticks: int = 1
    # Given the answer `by`, it moves the mark that far. None if only the rules move it.
    tap: Tap | None = None


@dataclass(frozen=True)
class Item:
    """An entry of a list, or a thing."""

    id: str
    label: str
    about: str = ""
    # If it has a number of its own: the key of that line.
    line: str = ""
    marks: Sequence[Mark] = ()
    # Each by its label.
    rolls: Mapping[str, Tap] = field(default_factory=dict)
    actions: Mapping[str, Tap] = field(default_factory=dict)
    full_text: str = ""
    aside: str = ""

    @property
    def paragraphs(self) -> list[str]:
        return paragraphs_of(self.full_text)


@dataclass(frozen=True)
class Listing:
    key: str
    label: str
    labels: Sequence[str]
    # A long list takes time to work out, and is often not wanted.
    load: Callable[[], Sequence[Item]]
    # How many entries it has room for, if that is limited.
    most: int | None = None
    # The tab has only its labels, which open it in a drawer.
    folded: bool = False

    @cached_property
    def items(self) -> Sequence[Item]:
        return self.load()


@dataclass(frozen=True)
class Lists(Generic[F]):
    """Each is given whoever would act on it."""

    own: Callable[[Actor[F]], Sequence[Listing]] = lambda actor: ()
    of_the_party: Callable[[Actor[F]], Sequence[Listing]] = lambda actor: ()
    # By each thing's id. One that has neither marks nor rules of its own is left out.
    of_things: Callable[[Actor[F]], Mapping[str, Item]] = lambda actor: {}


# The keys of the actions that change a list by hand. Each of the last three asks for the `ENTRY`.
ADD_TO = "add-to-{}"
EDIT_IN = "edit-in-{}"
REMOVE_FROM = "remove-from-{}"
MARK_IN = "mark-in-{}"
ENTRY = "option"
