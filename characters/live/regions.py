"""What both live screens have. Each is made of regions, and an open page fetches only those that have changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar
from uuid import UUID

from campaigns.models import Member
from characters.encounters.pages import Place, places
from characters.models import Entry, KeptDice
from characters.play import log
from characters.play.calls import OpenCall, open_calls
from characters.play.results import Feed
from characters.play.turns import Order
from rulesets.engine.actions.common import THROW
from rulesets.engine.taps import Tap
from rulesets.engine.typed_dice import as_typed
from rulesets.engine.words import short_digest


@dataclass(frozen=True)
class KeptButton:
    kept: KeptDice
    tap: Tap


class LiveScreen:
    # The template that draws each region, by the region's id.
    regions: ClassVar[Mapping[str, str]] = {
        "prompts": "characters/live/results.html#prompts",
        "latest": "characters/live/results.html#latest",
        "log": "characters/live/results.html#log",
        "kept": "characters/live/controls.html#kept",
    }

    def __init__(self, member: Member, holder_id: UUID) -> None:
        """Its dice are rolled for the holder."""
        self.member = member
        self.campaign = member.campaign
        self.holder_id = holder_id
        self.feed = Feed(member, holder_id)

    def version(self, region: str) -> str:
        return version_of(self.drawn_from(region))

    def drawn_from(self, region: str) -> object:
        """Something that changes whenever the region would. It holds only what its reader may know."""
        match region:
            case "latest":
                return self.feed.result
            case "log":
                return self.feed.items, self.feed.result
            case "kept":
                return [button.kept.pk for button in self.kept_dice], self.member.may_write
        raise KeyError(region)

    def changed(self, versions: Mapping[str, str]) -> list[str]:
        """The templates of those regions that a page has an older version of. One that names none is given all."""
        if not versions:
            return list(self.regions.values())
        asked = {region: template for region, template in self.regions.items() if region in versions}
        return [template for region, template in asked.items() if versions[region] != self.version(region)]

    @cached_property
    def last_change(self) -> int | None:
        """The id of the reader's latest entry that is more than a roll."""
        entries = log.readable(self.member).exclude(changes=Entry.NO_CHANGES, undoable=True)
        return entries.values_list("pk", flat=True).first()

    @property
    def modifiers(self) -> range:
        rolls = self.campaign.game.play.rolls
        return range(rolls.usual_modifier, -rolls.usual_modifier - 1, -rolls.modifier_step) if rolls else range(0)

    @property
    def has_edges(self) -> bool:
        rolls = self.campaign.game.play.rolls
        return bool(rolls and rolls.has_edges)

    @property
    def throw(self) -> Tap:
        return Tap(THROW, holder=self.holder_id)

    @cached_property
    def kept_dice(self) -> list[KeptButton]:
        buttons = []
        for kept in self.member.kept_dice.all():
            tap = Tap(THROW, {"dice": as_typed(kept.dice), "why": kept.label, "secret": kept.secret})
            buttons.append(KeptButton(kept, tap.by(self.holder_id)))
        return buttons

    @cached_property
    def calls(self) -> list[OpenCall]:
        return open_calls(self.campaign)

    @cached_property
    def order(self) -> Order | None:
        return Order.under_way(self.campaign)

    @cached_property
    def places(self) -> list[Place]:
        return places(self.order, self.member.is_gm) if self.order else []

    @property
    def current(self) -> Place | None:
        return next((place for place in self.places if place.has_the_turn), None)

    @property
    def action_count(self) -> str:
        """How far the turn has got, in a game that counts its actions."""
        actions_a_turn = self.campaign.game.play.fight.actions_a_turn
        if not (self.order and actions_a_turn):
            return ""
        return f"action {self.order.encounter.actions_taken + 1} of {actions_a_turn}"

    @property
    def fight(self) -> object:
        """All that anyone may know of the encounter under way."""
        encounter = self.order.encounter if self.order else None
        return encounter and (encounter.pk, encounter.moment, self.action_count, self.places)


def version_of(drawn_from: object) -> str:
    return short_digest(repr(drawn_from), length=10)
