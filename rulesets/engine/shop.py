"""The question that buys from price lists."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, TypedDict

from .figures import Origin
from .questions import Answers, Question, Unfit, prose, whole
from .words import counted

NOTE_LIMIT = 120
MOST_PURCHASES = 200


class Purchase(TypedDict):
    pool: str
    entry: str
    count: int
    note: str


@dataclass(slots=True)
class Ware:
    """An entry on a price list."""

    key: str
    label: str
    price: int
    most: int = 99
    group: str = ""
    hint: str = ""
    closed: str = ""
    # What a purchase's note must say. Such a ware is bought once for each different note.
    note: str = ""
    examples: Sequence[str] = ()
    # It may be bought only once, even if it is on several lists.
    once: bool = False
    origin: Origin = Origin.SOURCE
    # What it means at the table.
    about: str = ""


@dataclass
class Pool:
    """A purse, and the list that it can be spent on."""

    key: str
    label: str
    funds: int
    wares: Sequence[Ware]
    hint: str = ""

    @cached_property
    def by_key(self) -> dict[str, Ware]:
        return {ware.key: ware for ware in self.wares}

    def purchase_of(self, entry: str, note: str = "") -> Purchase:
        return Purchase(pool=self.key, entry=entry, count=1, note=note)

    def left(self, purchases: Iterable[Purchase]) -> int:
        """The funds unspent. A purchase that makes no sense costs nothing, so a half-filled form has a total."""
        spent = 0
        for purchase in purchases:
            ware = self.by_key.get(purchase["entry"])
            if ware and purchase["pool"] == self.key and type(purchase["count"]) is int:
                spent += ware.price * purchase["count"]
        return self.funds - spent


def points(amount: int) -> str:
    return counted(amount, "point")


@dataclass(kw_only=True)
class Shop(Question):
    kind = "shop"

    pools: Sequence[Pool]
    money: Callable[[int], str] = points

    @cached_property
    def _order(self) -> dict[tuple[str, str], int]:
        """Each ware's place on the lists, by its pool's key and its own."""
        keys = [(pool.key, ware.key) for pool in self.pools for ware in pool.wares]
        return {key: place for place, key in enumerate(keys)}

    def ware(self, purchase: Purchase) -> Ware:
        return self._pool(purchase["pool"]).by_key[purchase["entry"]]

    def read(self, answer: Any) -> list[Purchase]:
        if not isinstance(answer, list) or not all(isinstance(item, dict) for item in answer):
            raise Unfit("This must be a list of purchases.")
        if len(answer) > MOST_PURCHASES:
            raise Unfit(f"A list holds {MOST_PURCHASES} purchases at most.")
        purchases = [self._purchase(item) for item in answer]
        self._require_once_each(purchases)
        purchases = _merged(purchases)
        # In the lists' order, as a form sends them, so that saving an untouched form changes nothing.
        purchases.sort(key=lambda purchase: self._order[purchase["pool"], purchase["entry"]])
        self._require_within_limits(purchases)
        return purchases

    def _require_once_each(self, purchases: list[Purchase]) -> None:
        bought = set()
        for purchase in purchases:
            ware = self.ware(purchase)
            note = purchase["note"].casefold() if ware.note else ""
            if ware.once and (ware.key, note) in bought:
                raise Unfit(f"{self.title(purchase)} can be bought only once.")
            bought.add((ware.key, note))

    def _require_within_limits(self, purchases: list[Purchase]) -> None:
        for purchase in purchases:
            ware = self.ware(purchase)
            if purchase["count"] > ware.most:
                raise Unfit(f"{ware.label}: {ware.most} at most.")
        for pool in self.pools:
            left = pool.left(purchases)
            if left < 0:
                raise Unfit(f"{pool.label}: that is {self.money(-left)} more than you have.")

    def _pool(self, key: Any) -> Pool:
        # A file may leave the pool out if there is only one.
        if key is None and len(self.pools) == 1:
            return self.pools[0]
        for pool in self.pools:
            if pool.key == key:
                return pool
        raise Unfit(f"You have nothing to spend on the list “{str(key)[:40]}”.")

    def _purchase(self, item: dict[str, Any]) -> Purchase:
        pool = self._pool(item.get("pool"))
        entry = str(item.get("entry"))
        ware = pool.by_key.get(entry)
        if not ware:
            raise Unfit(f"{pool.label}: “{entry[:40]}” is not on this list.")
        if ware.closed:
            raise Unfit(f"{ware.label}: {ware.closed}.")
        count = whole(item.get("count", 1), 1, 999, f"The number of “{ware.label}”")
        note = prose(item.get("note") or "", NOTE_LIMIT)
        if ware.note and not note:
            raise Unfit(f"{ware.label} needs a note: {ware.note[0].lower()}{ware.note[1:]}")
        return Purchase(pool=pool.key, entry=entry, count=count, note=note)

    def guess(self, rng: Random, answers: Answers) -> list[Purchase]:
        basket: list[Purchase] = []
        for pool in self.pools:
            for ware in rng.sample(pool.wares, min(12, len(pool.wares))):
                note = rng.choice(ware.examples) if ware.examples else ""
                basket = self.with_more(basket, pool.purchase_of(ware.key, note))
        return basket

    def with_more(self, basket: list[Purchase], *more: Purchase) -> list[Purchase]:
        """The basket with all these added, or the basket itself if that would break a rule."""
        fuller = [*basket, *more]
        return fuller if self.fits(fuller) else basket

    def title(self, purchase: Purchase) -> str:
        label = self.ware(purchase).label
        return f"{label} ({purchase['note']})" if purchase["note"] else label

    def name(self, purchase: Purchase) -> str:
        title = self.title(purchase)
        return f"{title} × {purchase['count']}" if purchase["count"] > 1 else title

    def describe(self, value: list[Purchase]) -> str:
        return ", ".join(map(self.name, value)) or "Nothing"


def _merged(purchases: list[Purchase]) -> list[Purchase]:
    """The purchases, with those of the same ware and note added together."""
    merged: dict[tuple[str, str, str], Purchase] = {}
    for purchase in purchases:
        identity = (purchase["pool"], purchase["entry"], purchase["note"].casefold())
        if identity in merged:
            purchase["count"] += merged[identity]["count"]
        merged[identity] = purchase
    return list(merged.values())
