"""One character, companion or foe at the GM's table."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from characters.encounters.pages import Place
from characters.models import Character, Holder
from characters.play.buttons import form_of
from characters.play.holders import outlook_of
from characters.play.running import Run
from rulesets.engine.actions.conditions import SET_CONDITION
from rulesets.engine.at_hand import WeaponRoll
from rulesets.engine.in_play import CONDITIONS
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.sheet import Audience

from .panels import Panel, ShownCondition, character_panel, conditions_of
from .play_tab import PlayTab
from .stat_blocks import StatBlock, block_of

ROLLS_WITHOUT_A_WEAPON = 3


@dataclass
class Row:
    member: Member
    holder: Holder
    # None outside an encounter.
    place: Place | None = None
    # A foe's or a companion's, if it is at hand.
    outlook: Outlook | None = None

    @property
    def character(self) -> Character | None:
        return self.holder.character

    @cached_property
    def block(self) -> StatBlock | None:
        return None if self.character else block_of(self.member, self.holder, self.outlook)

    @property
    def drawn_from(self) -> object:
        """All but its place."""
        if character := self.character:
            state: object = character.derived, character.urgent, character.pins, character.revision_id
        else:
            state = (self.holder.parent or self.holder).version, (self.holder.owner or self.member.campaign).revision_id
        return self.holder.pk, state, self.member.may_write

    @cached_property
    def panel(self) -> Panel:
        if self.character:
            audience = Audience.GM if self.member.is_gm else Audience.OWNER
            return character_panel(self.member, self.character, self.character.sheet_for(audience))
        assert self.block
        return self.block.panel

    @property
    def conditions(self) -> list[ShownCondition]:
        return conditions_of(
            outlook_of(self.holder).facts.conditions, self.holder.pk if self.member.may_write else None
        )

    @property
    def condition_names(self) -> list[str]:
        """For a character outside the fight. They are on its sheet, so no further query is needed."""
        line = self.character.sheet_for(Audience.GM).line.get(CONDITIONS) if self.character else None
        return line.value if line else []

    @property
    def add_condition(self) -> str:
        return form_of(self.holder, SET_CONDITION) if self.member.may_write else ""

    @property
    def rolls(self) -> list[WeaponRoll]:
        """A stat line's, or a character's main weapon or else its first rolls."""
        if not (self.character and self.member.may_write):
            return self.block.first_rolls if self.block else []
        play = PlayTab(Run(self.member, self.holder), self.character, self.character.sheet_for(Audience.GM))
        if play.weapons:
            return list(play.weapons[0].rolls)
        rolls = [*(roll for _, roll in play.scores if roll), *play.pinned]
        return [WeaponRoll(roll.label, roll.text, roll.tap) for roll in rolls[:ROLLS_WITHOUT_A_WEAPON]]
