"""The party's hoard, loot and clocks, as one member may see them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from characters.core.holders import look_at_foe_or_party, party_of
from characters.models import Holder
from characters.play.buttons import form_of
from rulesets.engine.actions import clocks, hoard, making
from rulesets.engine.actions.common import MONEY
from rulesets.engine.in_play import HOARD_MONEY, ClockReading, clocks_of, hoard_of, loot_of
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.taps import Tap
from rulesets.engine.things import Thing

from .gear_tab import Dots, ShownThing, shown_things


@dataclass(frozen=True)
class ShownClock:
    reading: ClockReading
    # The id of its holder, if the reader can change it.
    actor: UUID | None

    @property
    def dots(self) -> Dots:
        return Dots(self.reading.value, self.reading.clock.size)

    @property
    def taps(self) -> dict[str, Tap]:
        clock = {"clock": self.reading.clock.id}
        return {
            "back": Tap(clocks.TICK, {**clock, "change": -1}, self.actor),
            "on": Tap(clocks.TICK, {**clock, "change": 1}, self.actor),
            "reveal": Tap(clocks.REVEAL_CLOCK, {**clock}, self.actor),
            "end": Tap(clocks.END_CLOCK, {**clock}, self.actor),
        }


def shown_clocks(facts: Any, member: Member, actor: UUID | None) -> list[ShownClock]:
    return [ShownClock(reading, actor) for reading in clocks_of(facts, with_secrets=member.is_gm)]


@dataclass(frozen=True)
class ShownLoot:
    name: str
    things: list[ShownThing]
    money: str
    hand_out: Tap
    # The path of the form that hands it to one character.
    giving: str


class Hoard:
    def __init__(self, member: Member, taker: Holder | None = None, may_act: bool = True) -> None:
        """Without a character as the `taker`, it is as a GM's table shows it."""
        self.member = member
        self.party = party_of(member.campaign)
        self.taker = taker
        self.actor = taker or self.party
        self.may_act = may_act and member.may_write

    @cached_property
    def outlook(self) -> Outlook:
        return look_at_foe_or_party(self.party)

    @property
    def drawn_from(self) -> object:
        things = [(each.drawer, str(each.thing), each.thing.written, each.has_a_secret) for each in self.things]
        return things, self.money, self.clocks, self.loot, self.may_act

    def _shown(self, things: list[Thing]) -> list[ShownThing]:
        drawers = reverse("hoard-thing", args=[self.party.pk, self.actor.pk, "-"])
        return shown_things(things, drawers, self.member.is_gm)

    @cached_property
    def things(self) -> list[ShownThing]:
        return self._shown(hoard_of(self.outlook.facts))

    def _in_words(self, amount: int) -> str:
        money = self.outlook.game.play.money
        return money.in_words(amount) if money and amount else ""

    @property
    def money(self) -> str:
        return self._in_words(self.outlook.facts[HOARD_MONEY])

    @property
    def forms(self) -> dict[str, str]:
        """The path of each, by its label."""
        has_a_purse = bool(self.outlook.game.play.money)
        forms = {"Split": self.money and form_of(self.actor, hoard.SPLIT)}
        if self.taker:
            forms["Take"] = self.money and form_of(self.taker, hoard.TAKE_MONEY)
            forms["Put money in"] = form_of(self.taker, MONEY, way="give", target="party") if has_a_purse else ""
        else:
            forms["Money"] = form_of(self.party, MONEY) if has_a_purse else ""
            forms["Add a thing"] = form_of(self.party, making.MAKE)
            forms["Prepare loot"] = form_of(self.party, hoard.PREPARE_LOOT)
        return {label: path for label, path in forms.items() if path and self.may_act}

    @property
    def clocks(self) -> list[ShownClock]:
        return shown_clocks(
            self.outlook.facts, self.member, self.party.pk if self.may_act and self.member.is_gm else None
        )

    @property
    def loot(self) -> list[ShownLoot]:
        return [
            ShownLoot(
                loot.name,
                self._shown(loot.things),
                self._in_words(loot.money),
                Tap(hoard.HAND_OUT, {"loot": loot.name}, self.party.pk),
                form_of(self.party, hoard.HAND_OUT, loot=loot.name),
            )
            for loot in (() if self.taker else loot_of(self.outlook.facts))
        ]
