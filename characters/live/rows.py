"""One character or foe at the GM's table."""

from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from campaigns.models import Member
from characters.encounters.pages import Place
from characters.models import Character
from characters.play.buttons import form_of
from characters.play.holders import holder_for, outlook_of
from characters.play.running import Run
from characters.play.turns import Fighter
from rulesets.engine.actions.conditions import SET_CONDITION
from rulesets.engine.at_hand import WeaponRoll
from rulesets.engine.fights import BLOW, NOTES
from rulesets.engine.in_play import CONDITIONS
from rulesets.engine.sheet import Audience, Line
from rulesets.engine.typed_dice import dice_in_text

from .panels import Panel, ShownCondition, character_panel, conditions_of, foe_panel
from .play_tab import PlayTab, throwing

ROLLS_WITHOUT_A_WEAPON = 3
# Of a foe's rolls. Its drawer has them all.
MOST_IN_A_ROW = 3


@dataclass
class Row:
    member: Member
    subject: Character | Fighter
    # None outside an encounter.
    place: Place | None = None

    @property
    def character(self) -> Character | None:
        return self.subject if isinstance(self.subject, Character) else None

    @property
    def holder_id(self) -> UUID:
        return self.subject.id

    @property
    def drawn_from(self) -> object:
        """All but its place."""
        if isinstance(self.subject, Fighter):
            state: object = self.subject.combatant.holder.version, self.member.campaign.revision_id
        else:
            state = self.subject.derived, self.subject.urgent, self.subject.pins, self.subject.revision_id
        return self.holder_id, state, self.member.may_write

    @cached_property
    def panel(self) -> Panel:
        if isinstance(self.subject, Fighter):
            return foe_panel(self.member, self.subject)
        return character_panel(self.member, self.subject, self.subject.sheet_for(Audience.GM))

    @property
    def stats(self) -> list[Line]:
        return self.subject.stats if isinstance(self.subject, Fighter) else []

    @property
    def conditions(self) -> list[ShownCondition]:
        held = outlook_of(holder_for(self.member, self.holder_id)).facts.conditions
        return conditions_of(held, self.holder_id if self.member.may_write else None)

    @property
    def condition_names(self) -> list[str]:
        """For a character outside the fight. They are on its sheet, so no further query is needed."""
        line = self.character.sheet_for(Audience.GM).line.get(CONDITIONS) if self.character else None
        return line.value if line else []

    @property
    def add_condition(self) -> str:
        return form_of(holder_for(self.member, self.holder_id), SET_CONDITION) if self.member.may_write else ""

    @property
    def rolls(self) -> list[WeaponRoll]:
        """A foe's rolled stats, and a character's main weapon or else its first rolls."""
        if not self.member.may_write:
            return []
        if isinstance(self.subject, Fighter):
            return self.stat_rolls[:MOST_IN_A_ROW]
        run = Run(self.member, holder_for(self.member, self.holder_id))
        play = PlayTab(run, self.subject, self.subject.sheet_for(Audience.GM))
        if play.weapons:
            return list(play.weapons[0].rolls)
        rolls = [*(roll for _, roll in play.scores if roll), *play.pinned]
        return [WeaponRoll(roll.label, roll.text, roll.tap) for roll in rolls[:ROLLS_WITHOUT_A_WEAPON]]

    @cached_property
    def stat_rolls(self) -> list[WeaponRoll]:
        """A foe's: each stat that the game has a rule for, and all the dice that its texts name."""
        play = self.member.campaign.game.play
        if not (isinstance(self.subject, Fighter) and self.member.may_write):
            return []
        by_rule = [
            WeaponRoll(line.label, line.text, play.rolls.tap(line.key))
            for line in self.stats
            if play.rolls and line.key in play.fight.rolled_columns
        ]
        texts = [line for line in self.stats if isinstance(line.value, str)]
        written = [throwing(dice, line.label, line.label) for line in texts for dice in dice_in_text(line.text)]
        if not (play.fight.attack or any(line.key != NOTES and dice_in_text(line.text) for line in texts)):
            written.insert(0, throwing(BLOW, "a blow, by the stand-in rule", "Stand-in blow"))
        return [replace(roll, tap=roll.tap.by(self.holder_id, takes_modifier=True)) for roll in (*by_rule, *written)]
