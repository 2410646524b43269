"""Questions that share out points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from .figures import numeral, signed
from .questions import Answers, Question, Unfit, whole
from .words import counted, listed


def overspent(left: int) -> str | None:
    return f"That is {counted(-left, 'point')} too many." if left < 0 else None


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
    # Where a fresh form starts it.
    usual: int | None = None

    @property
    def cheapest(self) -> int:
        return max(self.low, min(self.rest, self.high))

    def cost(self, value: int) -> int:
        return (value - self.rest) * self.price


@dataclass(kw_only=True)
class Allocate(Question):
    kind = "allocate"

    targets: Sequence[Target]
    points: int
    spend_all: bool = False
    # The share of the points that a generated character spends.
    appetite: float = 1

    @cached_property
    def by_key(self) -> dict[str, Target]:
        return {target.key: target for target in self.targets}

    @property
    def initial(self) -> dict[str, int]:
        return self._cheapest | {target.key: target.usual for target in self.targets if target.usual is not None}

    @property
    def _cheapest(self) -> dict[str, int]:
        return {target.key: target.cheapest for target in self.targets if target.cheapest != target.rest}

    def left(self, answer: Mapping[str, Any]) -> int:
        """Points unspent. It passes over what is not a number, so that a half-filled form has a total too."""
        given = [(self.by_key.get(key), value) for key, value in answer.items() if type(value) is int]
        return self.points - sum(target.cost(value) for target, value in given if target)

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict):
            raise Unfit("This must give a number for each name.")
        if strangers := answer.keys() - self.by_key.keys():
            raise Unfit(f"“{min(strangers)[:40]}” cannot take these points.")
        for target in self.targets:
            value = answer.get(target.key, target.rest)
            if type(value) is int and target.low <= value <= target.high:
                continue
            if target.low == target.high != value:
                raise Unfit(f"{target.label} is at its limit.")
            whole(value, target.low, target.high, target.label)
        left = self.left(answer)
        if fault := overspent(left):
            raise Unfit(fault)
        if left and self.spend_all:
            raise Unfit(f"Place every point: {left} to go.")
        return {target.key: answer[target.key] for target in self.targets if target.key in answer}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        answer = self._cheapest
        left, targets = int(self.left(answer) * self.appetite), list(self.targets)
        while targets and left > 0:
            target = targets.pop(rng.randrange(len(targets)))
            value = answer.get(target.key, target.rest) + (1 if target.price > 0 else -1)
            if 0 < abs(target.price) <= left and target.low <= value <= target.high:
                answer[target.key], left = value, left - abs(target.price)
                targets.append(target)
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


@dataclass(kw_only=True)
class Tiers(Question):
    """A count for each tier from the first up. One more in a tier costs that tier's number."""

    kind = "tiers"

    tiers: int
    points: int

    def left(self, counts: Sequence[Any]) -> int:
        return self.points - sum(tier * count for tier, count in enumerate(counts, 1) if type(count) is int)

    def read(self, answer: Any) -> list[int]:
        if not isinstance(answer, list):
            raise Unfit("This must be a list of counts, from the first level up.")
        counts = [whole(count, 0, 999, f"Level {tier}") for tier, count in enumerate(answer, 1)]
        while counts and not counts[-1]:
            counts.pop()
        if len(counts) > self.tiers:
            raise Unfit(f"There are only {self.tiers} levels.")
        if fault := overspent(self.left(counts)):
            raise Unfit(fault)
        return counts

    def with_one_more(self, counts: Sequence[int], tier: int) -> list[int]:
        padded = [*counts, *[0] * (self.tiers - len(counts))]
        return [count + (place == tier) for place, count in enumerate(padded, 1)]

    def guess(self, rng: Random, answers: Answers) -> list[int]:
        counts: list[int] = []
        for _ in range(20):
            fuller = self.with_one_more(counts, rng.randint(1, len(counts) + 1))
            counts = self.clean(fuller) if self.fits(fuller) else counts
        return counts

    def describe(self, value: list[int]) -> str:
        return ", ".join(f"{count} of level {tier}" for tier, count in enumerate(value, 1)) or "None"
