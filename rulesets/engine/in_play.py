"""The lines that play gives a sheet in any game, and the party's hoard and loot.

No name in a game file has a full stop, so none has their keys.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from .facts import BaseFacts, Clock
from .figures import Origin
from .money import Money
from .sheet import Audience, Line, figure_line, list_line
from .things import Thing, stacked
from .words import counted

PART = "in_play"
GEAR_PART = "about_the_gear"
COMPANIONS_PART = "companions_in_play"
HOARD_PART = "hoard"
CONDITIONS = "play.conditions"
HOARD_MONEY = "hoard.money"
# Only GMs may know of a score or a field whose name starts with one of these.
SECRET = ("secret.", "secret_clocks")
_LOOT = "secret.loot"


@dataclass(frozen=True)
class ClockReading:
    clock: Clock
    is_secret: bool
    value: int

    @property
    def field(self) -> str:
        return "secret_clocks" if self.is_secret else "clocks"

    @property
    def score(self) -> str:
        return f"secret.clock.{self.clock.id}" if self.is_secret else f"clock.{self.clock.id}"

    @property
    def text(self) -> str:
        return f"{self.value} of {self.clock.size}" if self.clock.size else str(self.value)

    def at(self, value: int) -> "ClockReading":
        """Held to its ends."""
        return ClockReading(self.clock, self.is_secret, max(0, min(value, self.clock.size or value)))


def clocks_of(facts: BaseFacts, with_secrets: bool) -> list[ClockReading]:
    at_nought = [ClockReading(clock, False, 0) for clock in facts.clocks]
    at_nought += [ClockReading(clock, True, 0) for clock in facts.secret_clocks if with_secrets]
    return [reading.at(facts[reading.score]) for reading in at_nought]


def lines_of_play(facts: BaseFacts, gear_audience: Audience = Audience.PARTY) -> Iterator[Line]:
    if facts.conditions:
        yield list_line(CONDITIONS, "Conditions", [str(condition) for condition in facts.conditions], PART)
    for each in clocks_of(facts, with_secrets=True):
        audience = Audience.GM if each.is_secret else Audience.PARTY
        yield Line(each.score, each.clock.name, each.value, each.text, PART, audience)
    names = {thing.id: thing.name for thing in facts.things if thing.room and not thing.is_a_companion}
    gear = [thing for thing in facts.things if not thing.is_a_companion]
    if details := [f"{thing} ({about})" for thing in gear if (about := _about(thing, names))]:
        yield list_line("play.things", "About the gear", details, GEAR_PART, audience=gear_audience)
    if secrets := [f"{thing.name} ({thing.secret})" for thing in facts.things if thing.secret]:
        yield list_line("secret.things", "The gear’s secrets", secrets, PART, audience=Audience.GM)


def _about(thing: Thing, names: dict[str, str]) -> str:
    parts = [
        f"in {names[thing.inside]}" if thing.inside in names else thing.carry,
        thing.dice,
        thing.uses and f"{thing.uses_left} of {counted(thing.uses, 'use')} left",
        thing.room and f"room for {thing.room}",
        *(f"{key.replace('_', ' ').replace('armor', 'armour')} {cell}" for key, cell in thing.cells.items()),
        thing.note,
    ]
    return "; ".join(str(part) for part in parts if part)


def purse_line(facts: BaseFacts, money: Money) -> Line:
    """That of a stand-in purse, which stays off the page while it is empty."""
    purse = facts.tally(money.key, origin=Origin.STAND_IN)
    note = "The source has no rule for money. This purse is Kinroll’s stand-in."
    label = next(iter(money.coins))
    return figure_line(money.key, label, purse, PART if purse.value else "", note=note, origin=Origin.STAND_IN)


def harm_line(facts: BaseFacts) -> Line:
    harm = facts.tally("harm", origin=Origin.STAND_IN)
    note = "The source has no count of harm. This one is Kinroll’s stand-in."
    return figure_line("harm", "Harm", harm, PART if harm.value else "", note=note, origin=Origin.STAND_IN)


def hoard_of(party: BaseFacts) -> list[Thing]:
    return [thing for thing in party.things if not thing.place]


@dataclass(frozen=True)
class Loot:
    """What a GM has prepared in secret. Its things are the party's, with its name as their place."""

    name: str
    things: list[Thing]
    money: int

    @property
    def score(self) -> str:
        return f"{_LOOT}.{self.name}"


def loot_of(party: BaseFacts) -> list[Loot]:
    money = {name: figure.value for name, figure in party.family(_LOOT).items() if figure.value}
    names = sorted({*money, *(thing.place for thing in party.things if thing.place)})
    return [Loot(name, [each for each in party.things if each.place == name], money.get(name, 0)) for name in names]


def lines_of_the_party(party: BaseFacts, money: Money | None) -> Iterator[Line]:
    hoard = hoard_of(party)
    yield list_line("hoard.things", "The hoard", [str(thing) for thing in stacked(hoard)], HOARD_PART)
    if money:
        yield figure_line(HOARD_MONEY, "The hoard’s money", party.tally(HOARD_MONEY), HOARD_PART, money.show)
    for loot in loot_of(party):
        items = [*map(str, loot.things), *([money.in_words(loot.money)] if money and loot.money else [])]
        yield list_line(loot.score, loot.name, items, HOARD_PART, audience=Audience.GM)
    yield from lines_of_play(
        BaseFacts(things=hoard, scores=party.scores, clocks=party.clocks, secret_clocks=party.secret_clocks)
    )
