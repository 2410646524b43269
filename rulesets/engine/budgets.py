"""Questions that share out points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from .figures import numeral, signed
from .questions import Answers, Question, Unfit, whole
from .words import counted, listed


@dataclass(slots=True)
class Target:
    """Something that takes points. Each step up from `rest`, its value when left out, costs `price`."""

    key: str
    label: str
    low: int
    high: int
    price: int = 1
    rest: int = 0
    # The score that the value is added to, if it is a change and not a score itself.
    base: int | None = None
    hint: str = ""
    group: str = ""

    @property
    def start(self) -> int:
        return max(self.low, min(self.rest, self.high))

    def cost(self, value: int) -> int:
        return (value - self.rest) * self.price


@dataclass(kw_only=True)
class Allocate(Question):
    kind = "allocate"

    targets: Sequence[Target]
    points: int
    spend_all: bool = False

    @property
    def initial(self) -> dict[str, int]:
        return {target.key: target.start for target in self.targets if target.start != target.rest}

    def left(self, answer: Mapping[str, Any]) -> int:
        """Points unspent. It passes over what is not a number, so that a half-filled form has a total too."""
        values = [(target, answer.get(target.key)) for target in self.targets]
        return self.points - sum(target.cost(value) for target, value in values if type(value) is int)

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict):
            raise Unfit("This must give a number for each name.")
        if strangers := answer.keys() - {target.key for target in self.targets}:
            raise Unfit(f"“{min(strangers)[:40]}” cannot take these points.")
        for target in self.targets:
            whole(answer.get(target.key, target.rest), target.low, target.high, target.label)
        left = self.left(answer)
        if left < 0:
            raise Unfit(f"That is {counted(-left, 'point')} too many.")
        if left and self.spend_all:
            raise Unfit(f"Place every point: {left} to go.")
        return {target.key: answer[target.key] for target in self.targets if target.key in answer}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        answer = self.initial
        left = self.left(answer)
        while moves := [
            (target, value)
            for target in self.targets
            if 0 < abs(target.price) <= left
            and target.low <= (value := answer.get(target.key, target.rest) + (1 if target.price > 0 else -1))
            and value <= target.high
        ]:
            target, answer[target.key] = rng.choice(moves)
            left -= abs(target.price)
        return answer

    def describe(self, value: Mapping[str, int]) -> str:
        parts = [
            f"{target.label} {(numeral if target.base is None else signed)(value[target.key])}"
            for target in self.targets
            if value.get(target.key, target.rest) != target.rest
        ]
        return ", ".join(parts) or "None"


@dataclass(kw_only=True)
class Assign(Question):
    """Fixed values, each given to one name."""

    kind = "assign"

    names: Mapping[str, str]
    values: Sequence[int]

    def unplaced(self, answer: Mapping[str, Any]) -> list[int]:
        placed = Counter(value for value in answer.values() if type(value) is int)
        return list((Counter(self.values) - placed).elements())

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict) or answer.keys() != self.names.keys():
            raise Unfit(f"Give a value to each of {listed(self.names.values())}.")
        if unplaced := self.unplaced(answer):
            raise Unfit(f"Use each of {listed(map(str, self.values))}. Not placed: {listed(map(str, unplaced))}.")
        return {key: answer[key] for key in self.names}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        return dict(zip(self.names, rng.sample(self.values, len(self.values)), strict=False))

    def describe(self, value: Mapping[str, int]) -> str:
        return ", ".join(f"{label} {value[key]}" for key, label in self.names.items())
