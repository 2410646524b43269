"""Widgets for the questions that share out points."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulesets.engine.budgets import Allocate, Assign, Target, Tiers
from rulesets.engine.figures import numeral
from rulesets.forms.data import Fields

from .base import Widget, grouped, typed_number

MOST_BLOCKS = 12


@dataclass
class TargetRow:
    target: Target
    name: str
    id: str
    value: Any
    # Whether its question is a single point, so that the row shows what that point would do.
    single: bool

    @property
    def moved(self) -> bool:
        return type(self.value) is int and self.value != self.target.rest

    @property
    def fixed(self) -> bool:
        return bool(self.target.low == self.target.high == self.value)

    @property
    def result(self) -> int | None:
        """The score with its points added, if that differs from the score."""
        if self.target.base is None:
            return None
        if self.single:
            return self.target.base + 1
        return self.target.base + self.value if self.moved else None

    @property
    def scores(self) -> str:
        return " → ".join(numeral(score) for score in (self.target.base, self.result) if score is not None)


@dataclass
class TargetGroup:
    label: str
    rows: list[TargetRow]
    # Where its points have gone, in words.
    chosen: str


@dataclass
class AllocateWidget(Widget[Allocate]):
    # What the list that shares its points has taken.
    spent_elsewhere: int = 0

    @cached_property
    def single(self) -> bool:
        """Whether it is one point to place, which is shown as a choice."""
        question = self.question
        each_costs_one = all(target.price == 1 and not target.costs for target in question.targets)
        return question.spend_all and question.points == 1 and each_costs_one

    def parse(self, fields: Fields) -> Any:
        if self.single and self.name in fields:
            return {fields[self.name]: 1}
        answer = {}
        for target in self.question.targets:
            value = typed_number(fields.get(f"{self.name}.{target.key}", ""), blank=target.rest)
            if value != target.rest:
                answer[target.key] = value
        return answer

    @cached_property
    def left(self) -> int:
        return self.question.left(self.value or {}) - self.spent_elsewhere

    @property
    def length(self) -> int:
        return len(self.question.targets)

    @property
    def groups(self) -> list[TargetGroup]:
        rows = [self._row(target) for target in self.question.targets]
        groups = grouped(rows, lambda row: row.target.group)
        return [TargetGroup(group.label, group.rows, self._chosen(group.rows)) for group in groups]

    def _chosen(self, rows: list[TargetRow]) -> str:
        moved = {row.target.key: row.value for row in rows if row.moved}
        return self.question.describe(moved) if moved else ""

    def _row(self, target: Target) -> TargetRow:
        answer = self.value or {}
        return TargetRow(
            target,
            name=f"{self.name}.{target.key}",
            id=f"{self.id}-{target.key}",
            value=answer.get(target.key, target.rest),
            single=self.single,
        )


@dataclass
class AssignRow:
    key: str
    label: str
    about: str
    given: Any


class AssignWidget(Widget[Assign]):
    def parse(self, fields: Fields) -> Any:
        values = {key: typed_number(fields.get(f"{self.name}.{key}", ""), blank=None) for key in self.question.names}
        return {key: value for key, value in values.items() if value is not None}

    @property
    def unplaced(self) -> list[int]:
        return self.question.unplaced(self.value or {})

    @property
    def rows(self) -> list[AssignRow]:
        answer = self.value or {}
        about = self.question.about
        return [
            AssignRow(key, label, about.get(key, ""), answer.get(key)) for key, label in self.question.names.items()
        ]

    @property
    def offered(self) -> list[int]:
        """Each of the values once."""
        return list(dict.fromkeys(self.question.values))


@dataclass
class TierRow:
    tier: int
    id: str
    count: int
    # Whether one more can be added.
    open: bool

    @property
    def blocks(self) -> range:
        return range(min(self.count, MOST_BLOCKS))


class TiersWidget(Widget[Tiers]):
    def parse(self, fields: Fields) -> Any:
        return [typed_number(text, blank=0) for text in fields.getlist(self.name)]

    @cached_property
    def left(self) -> int:
        return self.question.left(self.value or [])

    @property
    def rows(self) -> list[TierRow]:
        """From the first tier to one above the highest that has anything."""
        counts = [count if type(count) is int else 0 for count in self.value or []]
        highest = max((tier for tier, count in enumerate(counts, 1) if count), default=0)
        shown = [*counts[:highest], 0]
        rows = []
        for tier, count in enumerate(shown[: self.question.tiers], 1):
            room_for_more = self.question.fits(self.question.with_one_more(counts, tier))
            rows.append(TierRow(tier, f"{self.id}-{tier}", count, room_for_more))
        return rows
