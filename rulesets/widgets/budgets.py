from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.http import QueryDict

from rulesets.engine.budgets import Allocate, Assign, Tiers
from rulesets.engine.questions import tidy
from rulesets.engine.shop import Pool, Purchase, Shop, Ware

from .base import Widget, grouped, number


class AllocateWidget(Widget[Allocate]):
    @cached_property
    def single(self) -> bool:
        """Whether it is one point to place, which is shown as a choice."""
        question = self.question
        return question.spend_all and question.points == 1 and all(one.price == 1 for one in question.targets)

    def parse(self, data: QueryDict) -> Any:
        if self.single and self.name in data:
            return {data[self.name]: 1}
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
        rows, single = [], self.single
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
                    "result": target.base + (1 if single else value)
                    if (moved or single) and target.base is not None
                    else None,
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


class TiersWidget(Widget[Tiers]):
    def parse(self, data: QueryDict) -> Any:
        return [number(text, 0) for text in data.getlist(self.name)]

    @cached_property
    def left(self) -> int:
        return self.question.left(self.value or [])

    @property
    def rows(self) -> list[dict[str, Any]]:
        """From the first tier to one above the highest that has anything."""
        counts = [count if type(count) is int else 0 for count in self.value or []]
        top = max((tier for tier, count in enumerate(counts, 1) if count), default=0)
        return [
            {
                "tier": tier,
                "id": f"{self.id}-{tier}",
                "count": count,
                "blocks": range(min(count, 12)),
                "open": self.question.fits(self.question.with_one_more(counts, tier)),
            }
            for tier, count in enumerate([*counts[:top], 0][: self.question.tiers], 1)
        ]
