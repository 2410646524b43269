"""Sharing out a question's points to a purpose, as a starting point does."""

from collections.abc import Iterable

from rulesets.engine.budgets import Allocate, Target


class Shares:
    """An answer that is built up a step at a time, and never passes a limit."""

    def __init__(self, question: Allocate, keep: int = 0) -> None:
        """`keep` is how many points to leave unspent, for later steps."""
        self._question = question
        self._keep = keep
        self.answer = question.cheapest

    def spread(self, keys: Iterable[str], up_to: int | None = None) -> None:
        """Spend on these targets, always on the lowest, until none can take more. Unknown keys are passed over."""
        targets = [self._question.by_key[key] for key in keys if key in self._question.by_key]
        left = self._question.left(self.answer) - self._keep
        while candidates := [target for target in targets if self._can_take_more(target, left, up_to)]:
            target = min(candidates, key=self._height)
            left -= target.next_price(self._value(target))
            self.answer[target.key] = self._value(target) + target.step

    def spread_the_rest(self) -> None:
        self.spread(self._question.by_key)

    def _value(self, target: Target) -> int:
        return self.answer.get(target.key, target.rest)

    def _height(self, target: Target) -> int:
        """How far it has come in the direction that costs points."""
        return self._value(target) * target.step

    def _can_take_more(self, target: Target, left: int, up_to: int | None) -> bool:
        if up_to is not None and self._height(target) >= up_to:
            return False
        return 0 < target.next_price(self._value(target)) <= left


def spent_on(keys: Iterable[str], question: Allocate) -> dict[str, int]:
    """All the points, spread over these targets, and over the others once these are full."""
    shares = Shares(question)
    shares.spread(keys)
    shares.spread_the_rest()
    return shares.answer
