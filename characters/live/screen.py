"""The GM's table: a row for everyone at it, the encounter under way, and the calls for a roll."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member
from characters.journal.pages import Tonight
from characters.models import Call, Character, Encounter, Entry, Holder, Night, Phase
from characters.play.buttons import Button
from characters.play.holders import loaded
from characters.play.nights import Expected, attendees, expected, planned_for_now
from characters.play.running import Run
from characters.play.tables import roll_table_titles
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import ROLL_ON_TABLE, actions_of
from rulesets.engine.play import Action
from rulesets.engine.taps import Tap

from .hoard import Hoard
from .party_sheet import PartySheet
from .prompts import Prompt, prompts_for
from .regions import LiveScreen
from .rows import Row


@dataclass(frozen=True)
class CallAnswer:
    character: Character
    # None until it has rolled.
    entry: Entry | None
    tap: Tap


@dataclass(frozen=True)
class ShownCall:
    call: Call
    answers: list[CallAnswer]


class Screen(LiveScreen):
    regions = {
        **LiveScreen.regions,
        **{name: f"characters/live/screen.html#{name}" for name in ("rows", "calls", "tools", "stores", "night")},
        "tonight": "characters/journal/live.html#tonight",
    }

    def __init__(self, member: Member) -> None:
        super().__init__(member, member.campaign_id)

    def drawn_from(self, region: str) -> object:
        match region:
            case "rows":
                return self.fight, self._rows_state
            case "prompts":
                return self.fight, self.last_change, self.member.may_write
            case "calls":
                answers = [[(one.pk, one.status) for one in called.answers.values()] for called in self.calls]
                return [called.call.pk for called in self.calls], answers, self.calls and self.last_change
            case "tonight":
                return self.tonight.drawn_from
            case "night":
                expected = [(each.character.pk, each.character.name, *each[1:]) for each in self.expected]
                return self.night and (self.night.pk, self.night.present), expected, self.member.may_write
            case "stores":
                return self.hoard.drawn_from
            case "tools":
                prepared = [(encounter.pk, str(encounter)) for encounter in self.prepared]
                actions = [action.key for action in self.party_actions]
                state = bool(self.order), self.campaign.revision_id, self.night and self.night.number
                return prepared, self.party_sheet.drawn_from, actions, state
        return super().drawn_from(region)

    @property
    def _rows_state(self) -> object:
        return [row.drawn_from for row in (*self.fight_rows, *self.other_rows)]

    @cached_property
    def characters(self) -> list[Character]:
        return [holder.character for holder in self._holders if holder.character]

    @cached_property
    def _holders(self) -> list[Holder]:
        holders = self.campaign.holders.filter(character__in=attendees(self.campaign))
        return loaded(self.campaign, holders.order_by("character__created_at"))

    @cached_property
    def fight_rows(self) -> list[Row]:
        fighters = self.order.fighters if self.order else []
        pairs = zip(fighters, self.places, strict=True)
        return [
            Row(self.member, fighter.combatant.holder, place, None if fighter.character else fighter.outlook)
            for fighter, place in pairs
        ]

    @cached_property
    def other_rows(self) -> list[Row]:
        fighting = {place.character_id for place in self.places}
        return [Row(self.member, holder) for holder in self._holders if holder.pk not in fighting]

    @cached_property
    def foes_options(self) -> list[Button]:
        """Whom the foe whose turn it is can attack, if the game has a rule for that."""
        foe = self.order.current if self.order else None
        if not foe or foe.owner or not self.member.may_write:
            return []
        attack = self.campaign.game.play.fight.attack
        if not attack:
            return []
        targets = [place for place in self.places if place.owner_id and not place.health.out]
        return [
            Button(label=f"Attack {target.name}", tap=attack(str(target.holder_id)).by(foe.id, takes_modifier=True))
            for target in targets
        ]

    @cached_property
    def prompts(self) -> list[Prompt]:
        """Those of the characters that have no player. The answer to a call is offered beside the call."""
        npcs = [character for character in self.characters if character.npc]
        return [prompt for npc in npcs for prompt in prompts_for(self.member, npc, calls=[])]

    @property
    def shown_calls(self) -> list[ShownCall]:
        shown = []
        for called in self.calls:
            asked = [character for character in self.characters if str(character.pk) in called.call.asked]
            answers = [
                CallAnswer(one, called.answers.get(str(one.pk)), Tap(holder=one.pk, call=called.call.pk))
                for one in asked
            ]
            shown.append(ShownCall(called.call, answers))
        return shown

    @cached_property
    def prepared(self) -> QuerySet[Encounter]:
        return self.campaign.encounters.filter(phase=Phase.PREPARED)

    @cached_property
    def tonight(self) -> Tonight:
        return Tonight(self.member)

    @cached_property
    def night(self) -> Night | None:
        return self.campaign.nights.first()

    @cached_property
    def expected(self) -> list[Expected]:
        """Who is coming, if a planned night is about to begin and has not been opened."""
        return expected(self.campaign, self.night) if planned_for_now(self.campaign, self.night) else []

    @cached_property
    def hoard(self) -> Hoard:
        return Hoard(self.member)

    @cached_property
    def party_sheet(self) -> PartySheet:
        return PartySheet(Run(self.member, self.hoard.party))

    @property
    def party_actions(self) -> list[Action[Any]]:
        """Those that have no control of their own on the screen."""
        actions = actions_of(self.campaign.game, Kind.PARTY).values()
        return [
            each for each in actions if each.listed and (not each.rule or self.party_sheet.run.open_action(each.key))
        ]

    @cached_property
    def tables(self) -> dict[str, str]:
        """The title of each that can be rolled on, by its key."""
        return roll_table_titles(self.campaign)

    @property
    def open_table_roll(self) -> Tap:
        return Tap(ROLL_ON_TABLE, {"secret": False}, self.holder_id)

    @property
    def secret_table_roll(self) -> Tap:
        return Tap(ROLL_ON_TABLE, {"secret": True}, self.holder_id)
