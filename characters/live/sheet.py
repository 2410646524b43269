"""A character's live sheet, for its player or a GM."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.core.access import Visit
from characters.encounters.pages import Place
from characters.play.holders import holder_for
from characters.play.pages import by_group
from characters.play.running import Run
from rulesets.engine.play import Action
from rulesets.engine.rolls import Roll
from rulesets.engine.sheet import Sheet
from rulesets.engine.taps import Tap

from .buttons import Button
from .dock import Dock
from .panels import Panel, character_panel
from .prompts import Prompt, prompts_for


def is_live(visit: Visit) -> bool:
    """Whether the visitor gets the live sheet, and not one that is only to be read."""
    return visit.inside and visit.character.in_play and not (visit.member.gone or visit.member.campaign.game_is_missing)


@dataclass(frozen=True)
class Opponent:
    place: Place
    attack: Tap | None


class LiveSheet(Dock):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.member, visit.character.pk)
        self.visit = visit
        self.character = visit.character
        self.run = Run(self.member, holder_for(self.member, self.holder_id))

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
    def _rolls(self) -> dict[Roll, Tap]:
        rolls = self.character.game.play.rolls
        if not (rolls and self.run.open_action(rolls.key)):
            return {}
        offered = rolls.offered(self.run.scene.me)
        return {roll: rolls.tap(roll.key).by(self.holder_id, takes_modifier=True) for roll in offered}

    @cached_property
    def line_taps(self) -> dict[str, str]:
        """What a tap on a line of the sheet sends, by the line's key."""
        return {roll.line or roll.key: str(tap) for roll, tap in self._rolls.items() if self._is_drawn(roll)}

    @property
    def other_rolls(self) -> list[Button]:
        """Those that have no line to tap, such as untrained skills."""
        unlisted = {roll: tap for roll, tap in self._rolls.items() if not self._is_drawn(roll)}
        return [Button(label=f"{roll.label} {roll.text}", tap=tap) for roll, tap in unlisted.items()]

    def _is_drawn(self, roll: Roll) -> bool:
        line = self.sheet.line.get(roll.line or roll.key)
        return bool(line and line.part)

    @property
    def action_groups(self) -> list[tuple[str, list[Action[Any]]]]:
        return by_group(list(self.run.open_actions.values()))

    @cached_property
    def prompts(self) -> list[Prompt]:
        return prompts_for(self.member, self.character, self.calls) if self.visit.may_act else []

    @property
    def has_the_turn(self) -> bool:
        return bool(self.current and self.current.character_id == self.character.pk)

    @cached_property
    def lineup(self) -> list[Opponent]:
        """The order, with an attack on each foe that is still in the fight, if the game has a rule for one."""
        is_in_it = any(place.character_id == self.character.pk for place in self.places)
        attack = self.campaign.game.play.fight.attack if is_in_it else None
        lineup = []
        for place in self.places:
            tap = attack(str(place.holder_id)) if attack and not (place.character_id or place.health.out) else None
            is_open = tap and self.run.open_action(tap.action)
            lineup.append(Opponent(place, tap.by(self.holder_id, takes_modifier=True) if tap and is_open else None))
        return lineup
