"""A game's money. It is counted in its smallest coin."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from .figures import Origin, numeral
from .words import fold, singular

_COINS = re.compile(
    r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d{1,3})?) ?([^\W\d][^\d,.+]{0,40}?)\.?(?:(?:,| and| \+)? ?(?=\d)|$)"
)


@dataclass(frozen=True)
class Money:
    key: str
    show: Callable[[int], str]
    # Each coin's name, and its worth in the smallest.
    coins: Mapping[str, int]
    # The key of the action that buys from the game's price list, if it has one.
    shop: str = ""
    origin: Origin = Origin.SOURCE

    def in_words(self, amount: int) -> str:
        """For a sentence, where a bare number would not say what it counts."""
        shown, coin = self.show(amount), next(iter(self.coins))
        if self.origin is Origin.STAND_IN:
            coin = coin.lower()
        return f"{shown} {singular(coin) if abs(amount) == 1 else coin}" if shown == numeral(amount) else shown

    def read(self, text: str) -> int | None:
        """The worth of such as "1 gp, 3 sp". None unless it is all in this money's coins, and comes out whole."""
        written = fold(text)
        if not written or _COINS.sub("", written):
            return None
        total = Fraction()
        for count, name in _COINS.findall(written):
            worths = [worth for coin, worth in self.coins.items() if name in self._names_of(coin)]
            if len(worths) != 1:
                return None
            total += Fraction(count.replace(",", "")) * worths[0]
        return int(total) if total.denominator == 1 else None

    def _names_of(self, coin: str) -> set[str]:
        """Its name, its last word, and how the sheet writes one of it, each with or without a plural's ending."""
        on_the_sheet = self.show(self.coins[coin]).removeprefix("1")
        names = {fold(coin), fold(coin).rpartition(" ")[2], fold(on_the_sheet)}
        return names | {name.removesuffix("s") for name in names} | set(map(singular, names))


def stand_in_purse(coin: str) -> Money:
    """For a game whose source has prices or treasure, and no rule for money."""
    return Money("purse", numeral, {coin: 1}, origin=Origin.STAND_IN)
