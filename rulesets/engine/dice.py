"""Dice: rolling them, and reading the faces that a player types."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from . import notation

Faces = notation.Faces

_FUDGE_FACES = {"-": "1", "−": "1", "0": "2", "+": "3"}


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    # Fudge dice have three faces, which count as -1, 0 and +1.
    fudge: bool = False

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Dice of one kind that are simply added up, such as `3d6`."""
        expression = notation.parse(text)
        pool = expression.pools[0]
        plain = notation.Pool(pool.count, pool.sides, pool.fudge)
        if expression.terms != ((1, plain),) or expression.constant:
            raise notation.BadDice(f"{expression} is more than plain dice, such as 3d6.")
        return cls(pool.count, pool.sides, pool.fudge)

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        sides = "F" if self.fudge else self.sides
        return f"{count}d{sides}"

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    @property
    def expected(self) -> str:
        """What a player must type for these dice, in words."""
        if self.fudge:
            return f"{self.count} of +, 0 and -"
        numbers = "one number" if self.count == 1 else f"{self.count} numbers"
        return f"{numbers} from 1 to {self.sides}"

    def roll(self, rng: Random) -> Faces:
        return tuple(rng.randint(1, self.sides) for _ in range(self.count))

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.count and all(1 <= face <= self.sides for face in faces)

    def read_typed(self, text: str) -> Faces:
        """The faces that a player typed: `3 5 6`, `3,5,6`, `3+5+6` or `356`, and `00` for a hundred."""
        parts = _fudge_parts(text) if self.fudge else self._numbered_parts(text)
        if all(re.fullmatch(r"\d{1,3}", part) for part in parts):
            faces = tuple(int(part) for part in parts)
            if self.can_show(faces):
                return faces
        raise ValueError(f"Type {self.expected}.")

    def _numbered_parts(self, text: str) -> list[str]:
        parts = re.split(r"[\s,;+]+", text.strip())
        run_together = len(parts) == 1 and self.count > 1 and self.sides < 10
        if run_together:
            return list(parts[0])
        if self.sides == 100:
            return ["100" if part == "00" else part for part in parts]
        return parts


def _fudge_parts(text: str) -> list[str]:
    """Each typed mark as the number of its face, or blank if it is not a face."""
    marks = re.findall(r"[^\s,]", text)
    return [_FUDGE_FACES.get(mark, "") for mark in marks]


D6 = Dice(1, 6)
D20 = Dice(1, 20)
D100 = Dice(1, 100)
FUDGE = Dice(4, 3, fudge=True)
