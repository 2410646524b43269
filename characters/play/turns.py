"""An encounter's order, and whose turn it is. Whatever changes them needs the campaign's lock held."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from uuid import UUID

from django.db.models import F, Q

from campaigns.chat import markup
from campaigns.chat.writes import announce, take_back
from campaigns.models import Campaign, Topic
from characters.core.holders import facts_in
from characters.models import Character, Combatant, Encounter, Holder, Phase
from rulesets.engine.companions import companion_health
from rulesets.engine.facts import Condition
from rulesets.engine.fights import STATS, Health
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, Sheet

from .holders import loaded, outlook_of

TURN_FIELDS = ["round", "turn", "actions_taken", "counted", "resumes_at"]
# How many actions in a row an undo can give back.
MOST_COUNTED = 20


@dataclass
class Fighter:
    """A combatant with its whole sheet. That holds secrets, so no player's page is given one."""

    campaign: Campaign
    combatant: Combatant

    @property
    def character(self) -> Character | None:
        return self.combatant.holder.character

    @property
    def id(self) -> UUID:
        """That of its holder."""
        return self.combatant.holder_id

    @property
    def owner(self) -> Character | None:
        return self.combatant.holder.owner

    @property
    def is_a_foe(self) -> bool:
        """The party takes a hidden NPC for one."""
        return not self.owner or self.owner.hidden

    @cached_property
    def conditions(self) -> list[Condition]:
        holder = self.combatant.holder
        facts = facts_in(holder, holder.facts) if self.character else self.outlook.facts
        return list(facts.conditions)

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.combatant.holder)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.from_text(self.character.derived) if self.character else self.outlook.sheet

    @property
    def stats(self) -> list[Line]:
        """A foe's or a companion's stat line. A character has none."""
        return [] if self.character else self.sheet.part.get(STATS, [])

    @property
    def rules(self) -> Rulebook:
        return (self.owner or self.campaign).rules

    @cached_property
    def health(self) -> Health:
        fight = self.campaign.game.play.fight
        if not self.character:
            return health_of(self.outlook)
        if self.character.fate:
            return Health(self.character.fate.capitalize(), out=True)
        return fight.character_health(self.sheet, self.rules)


class Order:
    def __init__(self, campaign: Campaign, encounter: Encounter) -> None:
        self.campaign = campaign
        self.encounter = encounter

    @classmethod
    def under_way(cls, campaign: Campaign) -> "Order | None":
        encounter = campaign.encounters.filter(phase=Phase.UNDER_WAY).first()
        return cls(campaign, encounter) if encounter else None

    @cached_property
    def _combatants(self) -> list[Combatant]:
        return list(self.encounter.combatants.all())

    @cached_property
    def fighters(self) -> list[Fighter]:
        """Those who are in it, in order. One that has been sent back or given away meanwhile is left out."""
        combatants = [combatant for combatant in self._combatants if not combatant.gone]
        found = self.campaign.holders.filter(pk__in=[combatant.holder_id for combatant in combatants])
        holders = {holder.pk: holder for holder in loaded(self.campaign, found.select_related("character__revision"))}
        combatants = [combatant for combatant in combatants if combatant.holder_id in holders]
        for combatant in combatants:
            combatant.holder = holders[combatant.holder_id]
        return [Fighter(self.campaign, each) for each in combatants if _takes_part(each.holder)]

    @property
    def current(self) -> Fighter | None:
        """Whose turn it is. If that one has left, it is the next one's."""
        if not self.encounter.under_way:
            return None
        return next((fighter for fighter in self.fighters if fighter.combatant.place >= self.encounter.turn), None)

    def still_to_act(self) -> list[int]:
        """The places of those whose turn in this round is yet to come."""
        if not self.current:
            return []
        here = self.current.combatant.place
        first = self.places.get(self.encounter.resumes_at, here)
        return [place for place in self._able_places() if place > here or first <= place < here]

    @property
    def places(self) -> dict[UUID | None, int]:
        """By each combatant's id, even if it has gone."""
        return {combatant.pk: combatant.place for combatant in self._combatants}

    def next_turn(self) -> None:
        able = self._able_places()
        if later := self.still_to_act():
            self.go_to(self.encounter.round, later[0])
        else:
            self.go_to(self.encounter.round + 1, min(able, default=0))

    def previous_turn(self) -> None:
        able = self._able_places()
        earlier = [place for place in able if place < self.encounter.turn]
        if earlier or self.encounter.round > 1:
            take_back(self.campaign, [turn_key(self.encounter)])
        if earlier:
            self.go_to(self.encounter.round, earlier[-1])
        elif self.encounter.round > 1:
            self.go_to(self.encounter.round - 1, max(able, default=0))

    def first_turn(self) -> None:
        self.go_to(self.encounter.round, min(self._able_places(), default=0))

    def rearrange(self, fighters: list[Fighter]) -> None:
        """The turn stays with whoever has it. If they now come after some who have yet to act, those go next."""
        current, waiting = self.current, self.still_to_act()
        to_act = [fighter for fighter in fighters if fighter.combatant.place in waiting]
        # They share out the places that they hold, so none takes that of a character who is away for now.
        for place, fighter in zip(sorted(each.combatant.place for each in fighters), fighters, strict=True):
            fighter.combatant.place = place
        Combatant.objects.bulk_update([fighter.combatant for fighter in fighters], ["place", "initiative"])
        self.fighters = fighters
        if not current:
            return
        just_before = reversed(fighters[: fighters.index(current)])
        let_by = list(takewhile(lambda fighter: fighter in to_act or fighter.health.out, just_before))
        self.encounter.resumes_at = let_by[-1].combatant.pk if let_by else None
        self.encounter.turn = current.combatant.place
        # These name places of the old order.
        self.encounter.counted = []
        self.encounter.save(update_fields=TURN_FIELDS)

    def _able_places(self) -> list[int]:
        return [fighter.combatant.place for fighter in self.fighters if not fighter.health.out]

    def go_to(self, round_number: int, place: int) -> None:
        encounter = self.encounter
        encounter.round = round_number
        encounter.turn = place
        encounter.actions_taken = 0
        encounter.counted = []
        encounter.resumes_at = None
        encounter.save(update_fields=TURN_FIELDS)
        self._announce_the_turn()

    def _announce_the_turn(self) -> None:
        current = self.current if Topic.TURNS in self.campaign.chat_topics else None
        if current:
            known = None if current.combatant.is_hidden else current.owner
            page = known or self.campaign
            words = f"⚔️ Round {self.encounter.round}: over to {markup.bold(current.combatant)}"
            words += markup.link("play", page.get_absolute_url())
            about = [known.pk if known else None]
            announce(self.campaign, Topic.TURNS, words, key=turn_key(self.encounter), about=about)


def turn_key(encounter: Encounter) -> str:
    return f"turn {encounter.pk} {encounter.round} {encounter.turn}"


def health_of(outlook: Outlook) -> Health:
    """That of a foe or a companion."""
    return companion_health(outlook.game.play.fight, outlook.facts, outlook.sheet, outlook.rules)


def _takes_part(holder: Holder) -> bool:
    """A companion would give its hidden owner away."""
    owner = holder.owner
    return not owner or (owner.in_play and not (holder.parent and owner.hidden))


def count_action(campaign: Campaign, action: UUID, counts_for: UUID | None, changed: Collection[UUID]) -> Order | None:
    """End the turn with its last action, or with one that puts its taker out of the fight. Returns the order if so.

    `counts_for` is the id of the actor, if the action is one of a turn's. One out of turn is not counted.
    """
    actions_a_turn = campaign.game.play.fight.actions_a_turn
    concerned = [*changed, *([counts_for] if counts_for and actions_a_turn else [])]
    on_turn = Combatant.objects.filter(encounter__phase=Phase.UNDER_WAY, place=F("encounter__turn"), gone=False)
    theirs = Q(holder__in=concerned) | Q(holder__parent__in=concerned)
    order = Order.under_way(campaign) if concerned and on_turn.filter(theirs).exists() else None
    if not (order and order.current):
        return None
    counts = bool(actions_a_turn) and order.current.id == counts_for
    is_out = order.current.health.out and any(not fighter.health.out for fighter in order.fighters)
    if not (counts or is_out):
        return None
    encounter = order.encounter
    before = {"action": str(action), "round": encounter.round, "turn": encounter.turn, "taken": encounter.actions_taken}
    counted = [*encounter.counted, before | {"resumes_at": encounter.resumes_at and str(encounter.resumes_at)}]
    encounter.actions_taken += 1
    is_over = is_out or encounter.actions_taken >= actions_a_turn
    if is_over:
        order.next_turn()
    encounter.counted = counted[-MOST_COUNTED:]
    encounter.save(update_fields=TURN_FIELDS)
    return order if is_over else None


def give_back(campaign: Campaign, undone: Collection[UUID]) -> list[str]:
    """Return the turn to before these actions, unless it has since been moved or another action has counted.

    Returns the key of each turn that has then not yet begun.
    """
    order = Order.under_way(campaign)
    if not order:
        return []
    encounter = order.encounter
    left = []
    while encounter.counted and UUID(encounter.counted[-1]["action"]) in undone:
        before = encounter.counted.pop()
        if (before["round"], before["turn"]) != (encounter.round, encounter.turn):
            left.append(turn_key(encounter))
        encounter.round = before["round"]
        encounter.turn = before["turn"]
        encounter.actions_taken = before["taken"]
        encounter.resumes_at = before.get("resumes_at")
    encounter.save(update_fields=TURN_FIELDS)
    take_back(campaign, left)
    return left
