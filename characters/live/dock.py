"""The controls that both live screens keep at hand."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.models import Member
from characters.encounters.pages import Place, places
from characters.models import KeptDice
from characters.play.calls import OpenCall, open_calls
from characters.play.turns import Order
from rulesets.engine.actions.common import THROW
from rulesets.engine.taps import Tap

from .feed import Feed


@dataclass(frozen=True)
class KeptButton:
    kept: KeptDice
    tap: Tap


class Dock:
    """Its dice are rolled for the holder."""

    def __init__(self, member: Member, holder_id: UUID) -> None:
        self.member = member
        self.campaign = member.campaign
        self.holder_id = holder_id
        self.feed = Feed(member)

    @property
    def modifiers(self) -> range:
        rolls = self.campaign.game.play.rolls
        return range(rolls.usual_modifier, -rolls.usual_modifier - 1, -1) if rolls else range(0)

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
            tap = Tap(THROW, {"dice": kept.dice, "why": kept.label, "secret": kept.secret})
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
        return places(self.order) if self.order else []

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
