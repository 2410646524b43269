"""A character's live sheet, for its player or a GM."""

from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaigns.feed import news
from characters.core.access import Visit
from characters.core.sheets import fresh
from characters.encounters.pages import Place
from characters.journal.pages import AtHand
from characters.journal.showing import to_open
from characters.kin.pages import open_proposals
from characters.models import Character, EventKind, Showing
from characters.play.buttons import Button
from characters.play.holders import holder_for
from characters.play.nights import attendees
from characters.play.running import Run
from rulesets.engine.actions.common import THROW
from rulesets.engine.at_hand import SLOTS, Weapon
from rulesets.engine.rulebook import FULL_TEXT
from rulesets.engine.sheet import Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.typed_dice import dice_in_text

from .gear_tab import Dots, Group, by_place, room_of
from .hoard import Hoard, ShownClock, shown_clocks
from .lists import ShownList, shown_lists
from .panels import Panel, ShownCondition, character_panel, conditions_of
from .party_sheet import PartOfIt, PartySheet
from .party_tab import Fellow
from .play_tab import PlayTab, ShownAction, stand_in_weapons
from .prompts import Prompt, prompts_for
from .regions import LiveScreen
from .stat_blocks import StatBlock, companions_of

# Each one's label and icon. Find has no place in the bar.
TABS = {
    "play": ("Play", "swords"),
    "full": ("Sheet", "scroll-text"),
    "gear": ("Gear", "backpack"),
    "party": ("Party", "users"),
    "journal": ("Journal", "book-open"),
}
FIND = "find"
MOST_FROM_NOTES = 8


def is_live(visit: Visit) -> bool:
    """Whether the visitor gets the live sheet, and not one that is only to be read."""
    return visit.inside and visit.character.in_play and not (visit.member.gone or visit.member.campaign.game_is_missing)


class LiveSheet(LiveScreen):
    regions = {
        **LiveScreen.regions,
        **{name: f"characters/live/sheet.html#{name}" for name in ("head", "turn", "news", "unread", "heard")},
        **{name: f"characters/live/tabs.html#{name}" for name in (*TABS, FIND)},
        **{name: f"characters/journal/live.html#{name}" for name in ("journal", "shown")},
    }
    tabs = TABS

    def __init__(self, visit: Visit, tab: str = "") -> None:
        super().__init__(visit.member, visit.character.pk)
        self.visit = visit
        self.character = visit.character
        self.tab = tab if tab in (*TABS, FIND) else "play"

    def drawn_from(self, region: str) -> object:
        match region:
            case "head" | "full":
                return self._own_state
            case "play":
                own = (item.entry.pk for item in self.feed.items if item.entry.holder_id == self.holder_id)
                fight = (
                    self.fight if self.campaign.game.play.fight.attack else bool(self.place),
                    self.is_a_companions_turn,
                )
                return (
                    self._own_state,
                    next(own, None),
                    fight,
                    self.character.game.play.reads_the_party and self.last_change,
                )
            case "gear" | "find":
                return self._own_state, self.last_change, self.campaign.revision_id
            case "party":
                fellows = self._fellows.values_list("pk", "name", "revision", "portrait_tag", "owner", "snapshot")
                return self.fight, self.last_change, list(fellows), self.hoard.drawn_from, self.party_sheet.drawn_from
            case "turn":
                return self.fight, self.visit.may_act
            case "unread":
                return self.unread
            case "news":
                return self._own_state, self._proposals, self.character.open_claims, self.campaign.family_writes
            case "prompts":
                waiting = [called.call.pk for called in self.calls if called.waits_for(self.character)]
                return waiting, self.character.urgent and (self._own_state, self.last_change, self.fight)
            case "journal":
                return self.journal.drawn_from
            case "shown":
                return self.showing and (self.showing.pk, self.showing.at, self.showing.page.title)
            case "heard":
                return self.feed.others_latest
        return super().drawn_from(region)

    @cached_property
    def _own_state(self) -> str:
        character = self.character
        lines = [(line.key, line.words) for line in self.sheet.lines]
        marks = character.revision_id, character.urgent, character.pins, character.portrait_tag, self.visit.may_act
        return repr((lines, marks))

    @cached_property
    def run(self) -> Run:
        return Run(self.member, holder_for(self.member, self.holder_id))

    @property
    def may_play(self) -> bool:
        return self.visit.may_act and not self.character.fate

    @cached_property
    def sheet(self) -> Sheet:
        return self.character.sheet_for(self.visit.audience)

    @cached_property
    def panel(self) -> Panel:
        return character_panel(self.member, self.character, self.sheet)

    @cached_property
    def play(self) -> PlayTab:
        return PlayTab(self.run, self.character, self.sheet)

    @property
    def conditions(self) -> list[ShownCondition]:
        return conditions_of(self.run.scene.me.before.facts.conditions, self.holder_id if self.may_play else None)

    @cached_property
    def line_taps(self) -> dict[str, str]:
        """What a tap on a line of the sheet sends, by the line's key."""
        return {line: str(roll.tap) for line, roll in self.play.by_line.items()}

    @cached_property
    def gear(self) -> list[Group]:
        return by_place(self.run)

    @property
    def slots(self) -> Dots | None:
        return room_of(self.run).get(SLOTS)

    @cached_property
    def hoard(self) -> Hoard:
        return Hoard(self.member, self.run.holder, self.may_play)

    @cached_property
    def party_sheet(self) -> PartySheet:
        return PartySheet(self.run)

    @cached_property
    def journal(self) -> AtHand:
        return AtHand(self.member)

    @cached_property
    def showing(self) -> Showing | None:
        return to_open(self.member)

    @property
    def partys_at_hand(self) -> PartOfIt | None:
        return PartOfIt(self.party_sheet, at_hand=True) if self.character.game.play.at_hand.of_the_party else None

    @property
    def partys_others(self) -> PartOfIt:
        return PartOfIt(self.party_sheet, at_hand=False)

    @property
    def lists(self) -> list[ShownList]:
        return shown_lists(list(self.character.game.play.lists.own(self.run.scene.me)), self.run, self.sheet)

    @property
    def tables_to_read(self) -> dict[str, str]:
        """The title of each that holds a publisher's words, by its key."""
        tables = (table for table in self.campaign.rules.tables.values() if not table.secret)
        return {table.key: table.title for table in tables if any(each.key == FULL_TEXT for each in table.columns)}

    @property
    def clocks(self) -> list[ShownClock]:
        return shown_clocks(self.run.scene.me.before.facts, self.member, self.holder_id if self.may_play else None)

    @property
    def weapons(self) -> list[Weapon]:
        return self.play.weapons or (stand_in_weapons(self.run) if self.place else [])

    @property
    def dice_in_notes(self) -> list[Button]:
        found = dice_in_text("\n".join(self.sheet.values.get("notes", []))) if self.may_play else []
        taps = {dice: Tap(THROW, {"dice": dice}, self.holder_id, takes_modifier=True) for dice in found}
        return [Button(dice, tap) for dice, tap in taps.items()][-MOST_FROM_NOTES:]

    @property
    def gear_actions(self) -> list[ShownAction]:
        """Those that are about no one thing, and have no other control."""
        elsewhere = ("note", "strike")
        money = self.character.game.play.money
        shop = money.shop if money else ""
        actions = [action for action in self.play.actions if action.group == "Belongings" or action.key == shop]
        return [action for action in actions if action.key not in elsewhere]

    @property
    def _fellows(self) -> QuerySet[Character]:
        return attendees(self.campaign).exclude(pk=self.holder_id)

    @property
    def fellows(self) -> list[Fellow]:
        return [Fellow.of(fresh(character)) for character in self._fellows.select_related("owner")]

    @cached_property
    def unread(self) -> int:
        """How many comments and notices wait. What others did in play is in the log, so it counts as read here."""
        unread = list(news.unread(self.member).filter(character=self.character).only("pulse", "character", "act"))
        others = [item for item in unread if item.act != EventKind.PLAY]
        if not others:
            news.mark_read(self.member, unread)
        return len(others)

    @property
    def _proposals(self) -> list[object]:
        return [each.tie.pk for each in open_proposals([self.campaign])]

    @cached_property
    def prompts(self) -> list[Prompt]:
        return prompts_for(self.member, self.character, self.calls) if self.visit.may_act else []

    @cached_property
    def place(self) -> Place | None:
        return next((place for place in self.places if place.character_id == self.character.pk), None)

    @property
    def next_up(self) -> Place | None:
        able = [place for place in self.places if not (place.health.out or place.has_the_turn)]
        if not (self.order and self.current and able):
            return None
        coming = self.order.still_to_act()
        return next((place for place in able if self.order.places[place.combatant_id] in coming), able[0])

    @property
    def targets(self) -> list[tuple[Place, Tap]]:
        """An attack on each foe that is still in the fight, if the game has a rule for one."""
        taps = self._attacks(self.holder_id) if self.place else []
        return [(foe, tap) for foe, tap in taps if self.run.open_action(tap.action)]

    def _attacks(self, attacker: UUID) -> list[tuple[Place, Tap]]:
        attack = self.campaign.game.play.fight.attack
        foes = [place for place in self.places if not (place.owner_id or place.health.out)]
        return [(foe, attack(str(foe.holder_id)).by(attacker, takes_modifier=True)) for foe in foes] if attack else []

    @property
    def companions(self) -> list[tuple[StatBlock, list[tuple[Place, Tap]]]]:
        """Each with its attacks, while it has the turn or has no place of its own in the fight."""
        has_the_turn = {place.holder_id: place.has_the_turn for place in self.places}
        shown = []
        for block in companions_of(self.run):
            strikes = has_the_turn.get(block.holder.pk, has_the_turn.get(self.holder_id)) and not block.health.out
            shown.append((block, self._attacks(block.actor) if strikes and block.actor else []))
        return shown

    @property
    def is_a_companions_turn(self) -> bool:
        return self.has_the_turn and not (self.place and self.place.has_the_turn)

    @property
    def has_the_turn(self) -> bool:
        """Whether the character has it, or one of its companions."""
        return bool(self.current and self.current.owner_id == self.holder_id)
