"""People in a family tree, and what a game says about their years and their heirs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from typing import TYPE_CHECKING, Annotated, Any
from uuid import UUID, uuid4

from pydantic import BaseModel, Field

from .rulebook import Rulebook

if TYPE_CHECKING:
    from .actions.scene import Action, Scene

# The key of an heir's link, and of the grant that holds it.
FAMILY = "family"
MALE = "male"
FEMALE = "female"
FROM_THE_TREE = "from the family tree"

_Words = Annotated[str, Field(max_length=400)]


class Given(BaseModel):
    """An answer that the family decides, and where it came from."""

    value: _Words | bool | Annotated[int, Field(ge=-9_999, le=9_999)]
    why: _Words


class Gift(BaseModel):
    """What an heir's score has from one parent."""

    score: Annotated[str, Field(max_length=100)]
    label: _Words
    amount: Annotated[int, Field(ge=-(10**6), le=10**6)]


class ParentsDice(BaseModel):
    name: _Words
    faces: Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=1, max_length=6)]


class Birthright(BaseModel):
    """All that a character has from its place in the tree."""

    # By each question's key.
    answers: Annotated[dict[str, Given], Field(max_length=30)] = {}
    gifts: Annotated[list[Gift], Field(max_length=100)] = []
    dice: Annotated[list[ParentsDice], Field(max_length=2)] = []


def birthright_in(links: Mapping[str, Any]) -> Birthright | None:
    return Birthright.model_validate(links[FAMILY]) if links.get(FAMILY) else None


@dataclass(eq=False, repr=False)
class Person:
    """Someone in the tree, with the bonds that its reader may see."""

    name: str = ""
    id: UUID = field(default_factory=uuid4)
    sex: str = ""
    born: int | None = None
    died: int | None = None
    dead: bool = False
    # None if it is not known.
    age: int | None = None
    # The latest year in which they can have been born if it is not known, since they are then taken to be of age.
    born_by: float = inf
    bastard: bool = False
    # The facts and the rules of their approved sheet, if they have one.
    load: Callable[[], tuple[Any, Rulebook]] | None = None
    # What they have taken from their parents, and less what their children have taken, while they have no sheet.
    held: list[Gift] = field(default_factory=list)
    parents: list["Person"] = field(default_factory=list)
    # The eldest first.
    children: list["Person"] = field(default_factory=list)
    # Those to whom they are or were wed, and of those the ones from whom they have parted.
    partners: list["Person"] = field(default_factory=list)
    parted: list["Person"] = field(default_factory=list)
    fosterers: list["Person"] = field(default_factory=list)
    fosterlings: list["Person"] = field(default_factory=list)

    def __str__(self) -> str:
        return self.name

    @cached_property
    def sheet(self) -> tuple[Any, Rulebook] | None:
        return self.load() if self.load else None

    @property
    def facts(self) -> Any:
        return self.sheet[0] if self.sheet else None

    def score(self, key: str) -> int:
        return int(self.facts[key]) if self.load else sum(gift.amount for gift in self.held if gift.score == key)

    @property
    def spouse(self) -> "Person | None":
        return next((each for each in reversed(self.partners) if not each.dead and each not in self.parted), None)

    @property
    def siblings(self) -> list["Person"]:
        """Half-siblings too."""
        return list(dict.fromkeys(child for parent in self.parents for child in parent.children if child is not self))

    def forebears(self) -> Iterator["Person"]:
        """The nearest first, and a father before a mother."""
        found = [self]
        for each in found:
            new = [parent for parent in sorted(each.parents, key=lambda one: one.sex != MALE) if parent not in found]
            found += new
            yield from new

    def descendants(self) -> Iterator["Person"]:
        """The nearest first."""
        found = [self]
        for each in found:
            new = [child for child in each.children if child not in found]
            found += new
            yield from new

    @property
    def head(self) -> "Person | None":
        """Whose house they are of: their nearest forebear who has a sheet, or else a sibling, a cousin or the like."""
        forebears = list(self.forebears())
        kin = chain(forebears, (each for forebear in forebears for each in forebear.descendants()))
        return next((each for each in kin if each.load and each is not self), None)

    def is_grown(self, of_age: int) -> bool:
        return self.age is None or self.age >= of_age


@dataclass
class Household:
    """What a year's action can see of the tree, and what it does to it."""

    me: Person = field(default_factory=Person)
    weds: Person | None = None
    # Each with its parents.
    newborn: list[Person] = field(default_factory=list)
    deaths: list[Person] = field(default_factory=list)


def sex_and_age(heir: Person, rules: Rulebook) -> Birthright:
    """As the answers to the questions that have those keys, in a game that asks them."""
    answers = {"sex": Given(value=heir.sex, why=FROM_THE_TREE)} if heir.sex else {}
    if heir.age is not None:
        answers["age"] = Given(value=heir.age, why=f"born in {heir.born}")
    return Birthright(answers=answers)


@dataclass(frozen=True)
class Generations:
    """A game's rules for the turning year, and for heirs."""

    of_age: int = 16
    # The key of the line that shows a character's age, and what makes it a year older.
    age: str = ""
    grow_older: "Callable[[Scene[Any]], object] | None" = None
    # What each player does once, as a year turns.
    year: "Sequence[Action[Any]]" = ()
    # Those of them that a couple do once between them, by their keys.
    for_a_couple: Sequence[str] = ()
    # What a child takes from one parent on coming of age, and whether the parent then loses it.
    gifts: Callable[[Person, Person, Rulebook], Sequence[Gift]] = lambda child, parent, rules: ()
    parents_lose: Callable[[Rulebook], bool] = lambda rules: False
    # The rest of what the family decides for an heir.
    birthright: Callable[[Person, Rulebook], Birthright] = sex_and_age
    # The keys of the line that names a character's house, and of the score by whose total the houses rank.
    house: str = ""
    standing: str = ""
