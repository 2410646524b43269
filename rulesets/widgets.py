"""Each kind of question as form fields: how it is shown, and how what was posted reads as an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, TypeVar

from django.http import QueryDict

from .engine.budgets import Allocate, Assign
from .engine.questions import Number, Pick, Question, Texts, tidy
from .engine.shop import Pool, Purchase, Shop, Ware

Q = TypeVar("Q", bound=Question)


@dataclass
class Widget(Generic[Q]):
    question: Q
    value: Any = None
    # A digest of the answer that the page first showed, by which a later save tells an edit from a clash.
    seen: str = ""
    error: str = ""
    locked: bool = False
    # Tells its ids from those of the same question elsewhere on the page.
    prefix: str = ""

    kind = "question"

    @property
    def name(self) -> str:
        return f"q.{self.question.key}"

    @property
    def id(self) -> str:
        return self.prefix + self.name.replace(".", "-")

    @property
    def template(self) -> str:
        if self.locked:
            return "questions/locked.html"
        return self.question.widget or f"questions/{self.question.kind}.html"

    @property
    def text(self) -> str:
        return self.question.describe(self.value)

    def parse(self, data: QueryDict) -> Any:
        """The posted answer. What makes no sense is passed on as it came, for the question to refuse."""
        return tidy(data.get(self.name, ""))


def number(text: str, blank: int | None) -> Any:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[-+]?\d{1,12}", text) else text or blank


def grouped(rows: list[dict[str, Any]]) -> list[tuple[str, list[dict[str, Any]]]]:
    order = list(dict.fromkeys(row["group"] for row in rows))
    rows = sorted(rows, key=lambda row: order.index(row["group"]))
    return [(group, list(members)) for group, members in groupby(rows, lambda row: row["group"])]


class NumberWidget(Widget[Number]):
    def parse(self, data: QueryDict) -> Any:
        return number(data.get(self.name, ""), None)


class TextsWidget(Widget[Texts]):
    def parse(self, data: QueryDict) -> Any:
        return [text for item in data.getlist(self.name) if (text := tidy(item))]

    @property
    def slots(self) -> list[str]:
        texts = list(self.value or [])
        return texts + [""] * min(4 if self.question.most < 5 else 2, self.question.most - len(texts))


class PickManyWidget(Widget[Pick]):
    def parse(self, data: QueryDict) -> Any:
        keys = {str(option.key): option.key for option in self.question.options}
        return [keys.get(text, text) for text in data.getlist(self.name)]

    @cached_property
    def picked(self) -> list[Any]:
        return list(self.value or [])

    @property
    def groups(self) -> list[dict[str, Any]]:
        rows = [
            {"option": option, "group": option.group, "picked": not option.closed and option.key in self.picked}
            for option in self.question.options
        ]
        return [
            {
                "label": label,
                "rows": members,
                "picked": any(row["picked"] for row in members),
                "open": sum(not row["option"].closed for row in members),
            }
            for label, members in grouped(rows)
        ]

    @property
    def terse(self) -> bool:
        return not any(option.hint or option.closed for option in self.question.options)


class PickOneWidget(PickManyWidget):
    def parse(self, data: QueryDict) -> Any:
        return next(iter(super().parse(data)), None)

    @cached_property
    def picked(self) -> list[Any]:
        return [self.value if self.value in self.question.open_keys else self.question.initial]


class AllocateWidget(Widget[Allocate]):
    def parse(self, data: QueryDict) -> Any:
        values = {
            target.key: (number(data.get(f"{self.name}.{target.key}", ""), target.rest), target.rest)
            for target in self.question.targets
        }
        return {key: value for key, (value, rest) in values.items() if value != rest}

    @cached_property
    def left(self) -> int:
        return self.question.left(self.value or {})

    @property
    def groups(self) -> list[tuple[str, list[dict[str, Any]]]]:
        rows = []
        for target in self.question.targets:
            value = (self.value or {}).get(target.key, target.rest)
            moved = type(value) is int and value != target.rest
            rows.append(
                {
                    "target": target,
                    "name": f"{self.name}.{target.key}",
                    "id": f"{self.id}-{target.key}",
                    "group": target.group,
                    "value": value,
                    "moved": moved,
                    "result": target.base + value if moved and target.base is not None else None,
                    "fixed": target.low == target.high == value,
                }
            )
        return grouped(rows)


class AssignWidget(Widget[Assign]):
    def parse(self, data: QueryDict) -> Any:
        values = {key: number(data.get(f"{self.name}.{key}", ""), None) for key in self.question.names}
        return {key: value for key, value in values.items() if value is not None}

    @property
    def unplaced(self) -> list[int]:
        return self.question.unplaced(self.value or {})

    @property
    def rows(self) -> list[tuple[str, str, Any]]:
        return [(key, label, (self.value or {}).get(key)) for key, label in self.question.names.items()]

    @property
    def offered(self) -> list[int]:
        return list(dict.fromkeys(self.question.values))


class ShopWidget(Widget[Shop]):
    def _field(self, pool: Pool, ware: Ware) -> str:
        return f"{self.name}.{pool.key}.{ware.key}"

    def parse(self, data: QueryDict) -> Any:
        return [item for pool in self.question.pools for ware in pool.wares for item in self._posted(data, pool, ware)]

    def _posted(self, data: QueryDict, pool: Pool, ware: Ware) -> Iterator[Purchase]:
        field = self._field(pool, ware)
        notes = iter(data.getlist(f"{field}.note"))
        for text in data.getlist(field):
            note = tidy(next(notes, ""))
            if count := number(text, 0):
                yield Purchase(pool=pool.key, entry=ware.key, count=count, note=note)

    @property
    def pools(self) -> list[dict[str, Any]]:
        money, shown = self.question.money, []
        for pool in self.question.pools:
            left = pool.left(self.value or [])
            groups = grouped([row for ware in pool.wares for row in self._rows(pool, ware, left)])
            shown.append(
                {
                    "pool": pool,
                    "funds": money(pool.funds),
                    "left": money(abs(left)),
                    "over": left < 0,
                    "groups": [(label, rows, sum(bool(row["count"]) for row in rows)) for label, rows in groups],
                }
            )
        return shown

    def _rows(self, pool: Pool, ware: Ware, left: int) -> Iterator[dict[str, Any]]:
        bought = [item for item in self.value or [] if (item["pool"], item["entry"]) == (pool.key, ware.key)]
        # A ware that takes a note can be bought again under another.
        spare = not bought or (ware.note and all(item["note"] for item in bought))
        for place, item in enumerate([*bought, *([{"count": 0, "note": ""}] if spare else [])]):
            yield {
                "ware": replace(ware, label=f"{ware.label}, another") if place else ware,
                "group": ware.group,
                "name": self._field(pool, ware),
                "id": f"{self._field(pool, ware)}.{place}".replace(".", "-"),
                "count": item["count"],
                "most": max(item["count"], 0 if ware.closed else ware.most)
                if type(item["count"]) is int
                else ware.most,
                "note": item["note"],
                "price": self.question.money(ware.price),
                "too_dear": ware.price > left,
            }


WIDGETS: dict[str, type[Widget[Any]]] = {
    "text": Widget,
    "texts": TextsWidget,
    "number": NumberWidget,
    "pick_one": PickOneWidget,
    "pick_many": PickManyWidget,
    "allocate": AllocateWidget,
    "assign": AssignWidget,
    "shop": ShopWidget,
}
