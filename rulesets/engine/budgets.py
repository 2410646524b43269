"""Questions that share out points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
    # What it means at the table.
    about: str = ""
    # If its steps differ in price: what each value from `low` to `high` costs in all.
    costs: Mapping[int, int] = field(default_factory=dict)

    @property
    def step(self) -> int:
        """The change that costs points. With a negative price, that is downwards."""
        return 1 if self.price > 0 else -1

    @property
    def cheapest(self) -> int:
        return max(self.low, min(self.rest, self.high))

    def cost(self, value: int) -> int:
        return self.costs.get(value, (value - self.rest) * self.price)

    def next_price(self, value: int) -> int:
        """What one more step costs. 0 if it can take none."""
        further = value + self.step
        return self.cost(further) - self.cost(value) if self.low <= further <= self.high else 0


@dataclass(kw_only=True)
class Allocate(Question):
    """Points shared out among targets."""

    kind = "allocate"

    targets: Sequence[Target]
    points: int
    spend_all: bool = False
    # The share of the points that a generated character spends.
    appetite: float = 1
    # The key of a list on the same step, each of whose entries costs one of these points. That list checks the total.
    shared_with: str = ""

    @cached_property
    def by_key(self) -> dict[str, Target]:
        return {target.key: target for target in self.targets}

    @property
    def initial(self) -> dict[str, int]:
        usual = {target.key: target.usual for target in self.targets if target.usual is not None}
        return self.cheapest | usual

    @property
    def cheapest(self) -> dict[str, int]:
        return {target.key: target.cheapest for target in self.targets if target.cheapest != target.rest}

    def left(self, answer: Mapping[str, Any]) -> int:
        """The points unspent. Anything that is not a number counts as nothing, so a half-filled form has a total."""
        spent = 0
        for key, value in answer.items():
            if key in self.by_key and type(value) is int:
                spent += self.by_key[key].cost(value)
        return self.points - spent

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict):
            raise Unfit("This must give a number for each name.")
        unknown = answer.keys() - self.by_key.keys()
        if unknown:
            raise Unfit(f"“{min(unknown)[:40]}” cannot take these points.")
        for target in self.targets:
            value = answer.get(target.key, target.rest)
            if target.low == target.high and value != target.low:
                raise Unfit(f"{target.label} is at its limit.")
            whole(value, target.low, target.high, target.label)
        left = self.left(answer)
        if fault := overspent(left):
            raise Unfit(fault)
        prices = (target.next_price(answer.get(target.key, target.rest)) for target in self.targets)
        if left and self.spend_all and any(0 < price <= left for price in prices):
            raise Unfit(f"Place every point: {left} to go.")
        return {target.key: answer[target.key] for target in self.targets if target.key in answer}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        """Spend a step at a time on random targets, dropping each once it can take no more."""
        answer = self.cheapest
        left = int(self.left(answer) * self.appetite)
        candidates = list(self.targets)
        while candidates and left > 0:
            target = candidates.pop(rng.randrange(len(candidates)))
            value = answer.get(target.key, target.rest)
            cost = target.next_price(value)
            if 0 < cost <= left:
                answer[target.key] = value + target.step
                left -= cost
                candidates.append(target)
        return answer

    def describe(self, value: Mapping[str, int]) -> str:
        parts = []
        for target in self.targets:
            amount = value.get(target.key, target.rest)
            if amount != target.rest:
                shown = numeral(amount) if target.base is None else signed(amount)
                parts.append(f"{target.label} {shown}")
        return ", ".join(parts) or "None"


@dataclass(kw_only=True)
class Assign(Question):
    """Fixed values, each given to one name."""

    kind = "assign"

    names: Mapping[str, str]
    values: Sequence[int]
    # What each name means at the table, by its key.
    about: Mapping[str, str] = field(default_factory=dict)

    def unplaced(self, answer: Mapping[str, Any]) -> list[int]:
        placed = Counter(value for value in answer.values() if type(value) is int)
        return list((Counter(self.values) - placed).elements())

    def read(self, answer: Any) -> dict[str, int]:
        if not isinstance(answer, dict) or answer.keys() != self.names.keys():
            raise Unfit(f"Give a value to each of {listed(self.names.values())}.")
        unplaced = self.unplaced(answer)
        if unplaced:
            raise Unfit(f"Use each of {listed(map(str, self.values))}. Not placed: {listed(map(str, unplaced))}.")
        return {key: answer[key] for key in self.names}

    def guess(self, rng: Random, answers: Answers) -> dict[str, int]:
        shuffled = rng.sample(self.values, len(self.values))
        return dict(zip(self.names, shuffled, strict=False))

    def describe(self, value: Mapping[str, int]) -> str:
        return ", ".join(f"{label} {value[key]}" for key, label in self.names.items())


@dataclass(kw_only=True)
class Tiers(Question):
    """A count for each tier from the first up. One more in a tier costs that tier's number."""

    kind = "tiers"

    tiers: int
    points: int

    def left(self, counts: Sequence[Any]) -> int:
        spent = sum(tier * count for tier, count in enumerate(counts, 1) if type(count) is int)
        return self.points - spent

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
        padded = list(counts) + [0] * (self.tiers - len(counts))
        return [count + 1 if place == tier else count for place, count in enumerate(padded, 1)]

    def guess(self, rng: Random, answers: Answers) -> list[int]:
        counts: list[int] = []
        for _ in range(20):
            fuller = self.with_one_more(counts, rng.randint(1, len(counts) + 1))
            if self.fits(fuller):
                counts = self.clean(fuller)
        return counts

    def describe(self, value: list[int]) -> str:
        return ", ".join(f"{count} of level {tier}" for tier, count in enumerate(value, 1)) or "None"
