"""The widget for buying from price lists."""

from dataclasses import dataclass
from typing import Any

from rulesets.engine.questions import tidy
from rulesets.engine.shop import Pool, Purchase, Shop, Ware
from rulesets.forms.data import Fields

from .base import Widget, grouped, typed_number

CLOSED = "Closed to you"


@dataclass
class WareRow:
    ware: Ware
    label: str
    name: str
    id: str
    count: Any
    note: str
    price: str
    too_dear: bool

    @property
    def most(self) -> int:
        """The field's maximum, which never rules out the count that it already shows."""
        if type(self.count) is not int:
            return self.ware.most
        allowed = 0 if self.ware.closed else self.ware.most
        return max(self.count, allowed)


@dataclass
class WareGroup:
    label: str
    rows: list[WareRow]

    @property
    def chosen(self) -> str:
        names = [
            row.ware.label if row.count == 1 else f"{row.ware.label} × {row.count}" for row in self.rows if row.count
        ]
        return ", ".join(names)


@dataclass
class Shelf:
    """One pool, with its totals in words."""

    pool: Pool
    funds: str
    left: str
    over: bool
    groups: list[WareGroup]


def _heading(row: WareRow) -> str:
    return CLOSED if row.ware.closed else row.ware.group


class ShopWidget(Widget[Shop]):
    def _field_name(self, pool: Pool, ware: Ware) -> str:
        return f"{self.name}.{pool.key}.{ware.key}"

    def parse(self, fields: Fields) -> Any:
        purchases = []
        for pool in self.question.pools:
            for ware in pool.wares:
                purchases += self._purchases_of(fields, pool, ware)
        return purchases

    def _purchases_of(self, fields: Fields, pool: Pool, ware: Ware) -> list[Purchase]:
        name = self._field_name(pool, ware)
        notes = iter(fields.getlist(f"{name}.note"))
        purchases = []
        for text in fields.getlist(name):
            note = tidy(next(notes, ""))
            count = typed_number(text, blank=0)
            if count:
                purchases.append(Purchase(pool=pool.key, entry=ware.key, count=count, note=note))
        return purchases

    @property
    def length(self) -> int:
        return sum(len(pool.wares) for pool in self.question.pools)

    @property
    def shelves(self) -> list[Shelf]:
        return [self._shelf(pool) for pool in self.question.pools]

    def _shelf(self, pool: Pool) -> Shelf:
        money = self.question.money
        left = pool.left(self.value or [])
        rows = [row for ware in pool.wares for row in self._rows(pool, ware, left)]
        groups = [WareGroup(group.label, group.rows) for group in grouped(rows, _heading)]
        groups.sort(key=lambda group: group.label == CLOSED)
        return Shelf(pool, funds=money(pool.funds), left=money(abs(left)), over=left < 0, groups=groups)

    def _rows(self, pool: Pool, ware: Ware, left: int) -> list[WareRow]:
        """A row for each purchase of the ware, and an empty one if it can be bought again."""
        purchases = [item for item in self.value or [] if item["pool"] == pool.key and item["entry"] == ware.key]
        # A ware that takes a note can be bought again under another.
        if not purchases or (ware.note and all(purchase["note"] for purchase in purchases)):
            purchases.append(Purchase(pool=pool.key, entry=ware.key, count=0, note=""))
        name = self._field_name(pool, ware)
        return [
            WareRow(
                ware,
                label=f"{ware.label}, another" if place else ware.label,
                name=name,
                id=f"{name}.{place}".replace(".", "-"),
                count=purchase["count"],
                note=purchase["note"],
                price=self.question.money(ware.price),
                too_dear=ware.price > left,
            )
            for place, purchase in enumerate(purchases)
        ]
