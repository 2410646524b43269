"""One character or foe at the GM's table."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from characters.encounters.pages import Place
from characters.models import Character
from characters.play.holders import holder_for, outlook_of
from characters.play.running import Run
from characters.play.turns import Fighter
from rulesets.engine.actions.common import THROW
from rulesets.engine.actions.conditions import SET_CONDITION
from rulesets.engine.at_hand import WeaponRoll
from rulesets.engine.in_play import CONDITIONS
from rulesets.engine.notation import why_unreadable
from rulesets.engine.sheet import Audience, Line
from rulesets.engine.taps import Tap

from .panels import Panel, ShownCondition, character_panel, conditions_of, foe_panel
from .play_tab import PlayTab

ROLLS_WITHOUT_A_WEAPON = 3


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

    def link_to(self, action: str) -> str:
        if self.character:
            back = reverse("screen", args=[self.member.campaign_id])
            return reverse("act", args=[self.holder_id, action], query={"next": back})
        return reverse("act-for-foe", args=[self.member.campaign_id, self.holder_id, action])

    @property
    def add_condition(self) -> str:
        return self.link_to(SET_CONDITION) if self.member.may_write else ""

    @property
    def rolls(self) -> list[WeaponRoll]:
        """A foe's rolled stats, and a character's main weapon or else its first rolls."""
        if not self.member.may_write:
            return []
        if isinstance(self.subject, Fighter):
            return [WeaponRoll(line.label, line.text, tap) for line in self.stats if (tap := self._rolling(line))]
        run = Run(self.member, holder_for(self.member, self.holder_id))
        play = PlayTab(run, self.subject, self.subject.sheet_for(Audience.GM))
        if play.weapons:
            return list(play.weapons[0].rolls)
        rolls = [*(roll for _, roll in play.scores if roll), *play.pinned]
        return [WeaponRoll(roll.label, roll.text, roll.tap) for roll in rolls[:ROLLS_WITHOUT_A_WEAPON]]

    def _rolling(self, line: Line) -> Tap | None:
        """A stat is rolled by the game's rule, or as it stands if it is written as dice."""
        play = self.member.campaign.game.play
        if play.rolls and line.key in play.fight.rolled_columns:
            return play.rolls.tap(line.key).by(self.holder_id, takes_modifier=True)
        if isinstance(line.value, str) and not why_unreadable(line.value):
            return Tap(THROW, {"dice": line.value, "why": line.label}, self.holder_id)
        return None
