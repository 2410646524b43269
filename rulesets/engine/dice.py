import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

Faces = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    # Fudge dice have three faces, which count as -1, 0 and +1.
    fudge: bool = False

    @classmethod
    def parse(cls, text: str) -> "Dice":
        count, sides = text.split("d")
        return cls(int(count or 1), 3, True) if sides == "F" else cls(int(count or 1), int(sides))

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{'F' if self.fudge else self.sides}"

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    @property
    def expected(self) -> str:
        if self.fudge:
            return f"{self.count} of +, 0 and -"
        return f"{'one number' if self.count == 1 else f'{self.count} numbers'} from 1 to {self.sides}"

    def roll(self, rng: Random) -> Faces:
        return tuple(rng.randint(1, self.sides) for _ in range(self.count))

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.count and all(1 <= face <= self.sides for face in faces)

    def read_typed(self, text: str) -> Faces:
        """The faces that a player typed: `3 5 6`, `3,5,6`, `3+5+6` or `356`, and `00` for a hundred."""
        if self.fudge:
            text = re.sub(r"[^\s,]", lambda face: {"-": "1 ", "−": "1 ", "0": "2 ", "+": "3 "}.get(face[0], "x"), text)
        parts = re.split(r"[\s,;+]+", text.strip())
        if len(parts) == 1 and self.count > 1 and self.sides < 10:
            parts = list(parts[0])
        if self.sides == 100:
            parts = ["100" if part == "00" else part for part in parts]
        if all(re.fullmatch(r"\d{1,3}", part) for part in parts) and self.can_show(faces := tuple(map(int, parts))):
            return faces
        raise ValueError(f"Type {self.expected}.")


D6 = Dice(1, 6)
D20 = Dice(1, 20)
D100 = Dice(1, 100)
FUDGE = Dice(4, 3, fudge=True)
