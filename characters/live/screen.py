"""The GM's screen: a card for everyone at the table, the encounter under way, and the calls for a roll."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.rules.pages import TableOutline, outline
from characters.core.holders import look_at_foe_or_party, party_of
from characters.core.sheets import fresh
from characters.encounters.pages import Place
from characters.models import Call, Character, Encounter, Entry, Phase
from characters.play.nights import attendees
from characters.play.turns import Fighter
from rulesets.engine.actions.common import ROLL_ON_TABLE, THROW, actions_of
from rulesets.engine.actions.scene import Kind
from rulesets.engine.notation import why_unreadable
from rulesets.engine.play import Action
from rulesets.engine.sheet import Audience, Line
from rulesets.engine.taps import Tap

from .buttons import Button
from .dock import Dock
from .panels import Panel, character_panel, foe_panel
from .prompts import Prompt, prompts_for


@dataclass(frozen=True)
class Stat:
    line: Line
    # None if it is not rolled.
    tap: Tap | None


@dataclass(frozen=True)
class Card:
    panel: Panel
    # None for a foe.
    character: Character | None
    # None outside an encounter.
    place: Place | None = None
    stats: tuple[Stat, ...] = ()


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


class Screen(Dock):
    def __init__(self, member: Member) -> None:
        super().__init__(member, member.campaign_id)

    @cached_property
    def characters(self) -> list[Character]:
        return [fresh(character) for character in attendees(self.campaign).select_related("owner", "revision")]

    @cached_property
    def fight_cards(self) -> list[Card]:
        fighters = self.order.fighters if self.order else []
        return [self._fighters_card(fighter, place) for fighter, place in zip(fighters, self.places, strict=True)]

    @cached_property
    def other_cards(self) -> list[Card]:
        fighting = {place.character_id for place in self.places}
        return [self._card(character) for character in self.characters if character.pk not in fighting]

    def _card(self, character: Character, place: Place | None = None) -> Card:
        panel = character_panel(self.member, character, character.sheet_for(Audience.GM))
        return Card(panel, character, place)

    def _fighters_card(self, fighter: Fighter, place: Place) -> Card:
        if fighter.character:
            return self._card(fighter.character, place)
        return Card(foe_panel(self.member, fighter), None, place, self._stats(fighter))

    def _stats(self, foe: Fighter) -> tuple[Stat, ...]:
        return tuple(Stat(line, self._rolling(foe, line)) for line in foe.stats)

    def _rolling(self, foe: Fighter, line: Line) -> Tap | None:
        """A stat is rolled by the game's rule, or as it stands if it is written as dice."""
        play = self.campaign.game.play
        if not self.member.may_write:
            return None
        if play.rolls and line.key in play.fight.rolled_columns:
            return play.rolls.tap(line.key).by(foe.id, takes_modifier=True)
        if isinstance(line.value, str) and not why_unreadable(line.value):
            return Tap(THROW, {"dice": line.value, "why": line.label}, foe.id)
        return None

    @cached_property
    def foes_options(self) -> list[Button]:
        """What the foe whose turn it is can do with one tap: attack someone or, without a rule for that, roll."""
        foe = self.order.current if self.order else None
        if not foe or foe.character or not self.member.may_write:
            return []
        attack = self.campaign.game.play.fight.attack
        if not attack:
            stats = self._stats(foe)
            return [Button(label=f"{stat.line.label} {stat.line.text}", tap=stat.tap) for stat in stats if stat.tap]
        targets = [place for place in self.places if place.character_id and not place.health.out]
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

    @property
    def prepared(self) -> QuerySet[Encounter]:
        return self.campaign.encounters.filter(phase=Phase.PREPARED)

    @cached_property
    def party_lines(self) -> tuple[Line, ...]:
        return look_at_foe_or_party(party_of(self.campaign)).sheet.lines

    @property
    def party_actions(self) -> list[Action[Any]]:
        """Those that have no control of their own on the screen."""
        actions = actions_of(self.campaign.game, Kind.PARTY).values()
        return [action for action in actions if action.key not in (THROW, ROLL_ON_TABLE)]

    @property
    def tables(self) -> list[TableOutline]:
        """Those with dice of their own come first."""
        tables = [outline(table) for table in self.campaign.rules.tables.values() if table.live]
        return sorted(tables, key=lambda table: (not table.dice, table.title))

    @property
    def open_table_roll(self) -> Tap:
        return Tap(ROLL_ON_TABLE, {"secret": False}, self.holder_id)

    @property
    def secret_table_roll(self) -> Tap:
        return Tap(ROLL_ON_TABLE, {"secret": True}, self.holder_id)
