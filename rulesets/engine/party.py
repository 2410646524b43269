"""What a group settles together."""

from dataclasses import dataclass
from typing import Any

from .ask import Throw
from .dice import Faces
from .in_play import Loot
from .questions import MISSING, Question
from .sheet import Sheet


@dataclass(frozen=True)
class PartyMember:
    """A character as the rest of the party knows it."""

    id: str
    name: str
    sheet: Sheet


@dataclass(frozen=True)
class PartyQuestion:
    """One of the party's questions. Nothing waits on it: until it is answered, its default is a suggestion."""

    question: Question
    stored: Any = MISSING
    gm_only: bool = True
    # What its answer gives the hoard.
    gift: Loot | None = None

    @property
    def confirmed(self) -> bool:
        return self.stored is not MISSING and self.question.fits(self.stored)

    @property
    def answer(self) -> Any:
        return self.stored if self.confirmed else self.question.default

    @property
    def text(self) -> str:
        return "" if self.answer in (MISSING, "") else self.question.describe(self.answer)


@dataclass(frozen=True)
class PartyThrow:
    """Dice that the party rolls once. Any member may throw them."""

    throw: Throw
    faces: Faces | None
    gift: Loot | None = None

    @property
    def outcome(self) -> str:
        return self.throw.outcome(self.faces) if self.faces else ""
