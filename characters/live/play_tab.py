"""The Play tab, which has what a night needs, and Find, which reaches the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.urls import reverse

from characters.models import Character
from characters.play.running import Run
from rulesets.engine.actions.common import THROW
from rulesets.engine.at_hand import Weapon, WeaponRoll
from rulesets.engine.fights import Fight
from rulesets.engine.figures import Origin
from rulesets.engine.layout import body
from rulesets.engine.play import Action, Actor
from rulesets.engine.rolls import Roll
from rulesets.engine.sheet import Line, Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.things import HELD, Thing

FIRST_PINS = 6
MOST_RECENT = 2
# More would push the rolls off a phone's screen. Find has their rolls too.
MOST_WEAPONS = 3
MOST_SCORES = 8


@dataclass(frozen=True)
class ShownRoll:
    key: str
    label: str
    text: str
    value: int
    tap: Tap
    # The key of the line that shows it on the sheet, if any does.
    line: str
    is_in_sight: bool

    @property
    def pin(self) -> str:
        return f"roll {self.key}"


@dataclass(frozen=True)
class ShownAction:
    key: str
    title: str
    group: str
    link: str

    @property
    def pin(self) -> str:
        return f"action {self.key}"


class PlayTab:
    def __init__(self, run: Run, character: Character, sheet: Sheet) -> None:
        """`sheet` is as its reader may see it."""
        self.run = run
        self.character = character
        self.sheet = sheet
        self.game = character.game
        self.at_hand = self.game.play.at_hand

    @cached_property
    def rolls(self) -> list[ShownRoll]:
        """At least those that the tab could show."""
        rolls = self.game.play.rolls
        pins = [pin.removeprefix("roll ") for pin in self.character.pins if pin.startswith("roll ")]
        at_hand = rolls.offered_at_hand if rolls else None
        return self._shown_rolls((lambda me: at_hand(me, pins)) if at_hand else None)

    def _shown_rolls(self, offered: Callable[[Actor[Any]], Sequence[Roll]] | None = None) -> list[ShownRoll]:
        rolls = self.game.play.rolls
        if not (rolls and self.run.open_action(rolls.key)):
            return []
        shown = []
        for roll in (offered or rolls.offered)(self.run.scene.me):
            line = self.sheet.line.get(roll.line or roll.key)
            tap = rolls.tap(roll.key).by(self.character.pk, takes_modifier=True)
            # A button has no room for a remark.
            text = roll.text.partition(" (")[0].strip("()")
            shown_on = line.key if line and line.part else ""
            shown.append(ShownRoll(roll.key, roll.label, text, roll.value, tap, shown_on, roll.is_in_sight))
        return shown

    @cached_property
    def by_line(self) -> dict[str, ShownRoll]:
        return {roll.line: roll for roll in reversed(self.rolls) if roll.line}

    @cached_property
    def weapons(self) -> list[Weapon]:
        return ready_weapons(self.run)[:MOST_WEAPONS]

    @cached_property
    def _main_section(self) -> tuple[str, list[Line]]:
        if self.at_hand.scores:
            return "Scores", [line for key in self.at_hand.scores if (line := self.sheet.line.get(key)) and line.part]
        for section, lines in body(self.sheet, self.game.layout):
            if numbers := [line for line in lines if isinstance(line.value, int)]:
                return section.title, numbers[:MOST_SCORES]
        return "", []

    @property
    def scores_title(self) -> str:
        return self._main_section[0]

    @property
    def scores(self) -> list[tuple[Line, ShownRoll | None]]:
        return [(line, self.by_line.get(line.key)) for line in self._main_section[1]]

    @cached_property
    def _others(self) -> list[ShownRoll]:
        """The rolls that are neither a main score's nor a weapon's."""
        scores = [roll for _, roll in self.scores]
        with_weapons = [roll.tap for weapon in self.weapons for roll in weapon.rolls]
        return [roll for roll in self.rolls if roll not in scores and roll.tap not in with_weapons]

    @cached_property
    def pinned(self) -> list[ShownRoll]:
        suggested = list(self.at_hand.rolls)

        def rank(roll: ShownRoll) -> tuple[int, bool, int]:
            return suggested.index(roll.key) if roll.key in suggested else len(suggested), not roll.line, -roll.value

        ranked = sorted(self._others, key=rank)
        at_first = [roll for roll in ranked if roll.key in suggested or not roll.is_in_sight]
        at_first = at_first[: max(FIRST_PINS, len(suggested))]
        return [roll for roll in ranked if self.character.pins.get(roll.pin, roll in at_first)]

    @cached_property
    def recent(self) -> list[ShownRoll]:
        rolls = self.game.play.rolls
        unpinned = {roll.key: roll for roll in self._others if not (roll.is_in_sight or roll in self.pinned)}
        if not (rolls and unpinned):
            return []
        entries = self.character.entries.filter(key=rolls.key, by=self.run.member.user_id).order_by("-id")
        keys = dict.fromkeys(answers.get(rolls.question) for answers in entries.values_list("answers", flat=True)[:20])
        # In the sheet's order, so that rolling one again does not move it.
        latest = [key for key in keys if key in unpinned][:MOST_RECENT]
        return [roll for key, roll in unpinned.items() if key in latest]

    @cached_property
    def findable(self) -> list[tuple[ShownRoll, bool | None]]:
        """Each roll, with whether it is pinned. None for one that is always on the tab."""
        at_hand, others, pinned = ({roll.key for roll in rolls} for rolls in (self.rolls, self._others, self.pinned))
        by_name = sorted(self._shown_rolls(), key=lambda roll: roll.label)
        always_there = at_hand - others
        return [(roll, None if roll.key in always_there else roll.key in pinned) for roll in by_name]

    @cached_property
    def actions(self) -> list[ShownAction]:
        return [self._shown(action) for action in self.run.open_actions.values() if action.listed]

    @cached_property
    def pinned_actions(self) -> list[ShownAction]:
        pins = self.character.pins
        keys = [*self.at_hand.actions, *(pin.removeprefix("action ") for pin in pins if pin.startswith("action "))]
        actions = (self.run.open_action(key) for key in dict.fromkeys(keys) if pins.get(f"action {key}", True))
        return [self._shown(action) for action in actions if action]

    def _shown(self, action: Action[Any]) -> ShownAction:
        return ShownAction(action.key, action.title, action.group, reverse("act", args=[self.character.pk, action.key]))


def ready_weapons(run: Run) -> list[Weapon]:
    """A character's weapons, with those of their rolls that it can make just now."""
    character = run.holder.character
    assert character
    me = run.scene.me
    at_hand: list[Thing] = [thing for thing in me.before.facts.things if not thing.is_put_away]
    weapons = {weapon.name: weapon for weapon in character.game.play.at_hand.weapons(me)}
    for thing in at_hand:
        if thing.dice:
            listed = weapons.get(thing.name, Weapon(thing.name, []))
            weapons[thing.name] = replace(listed, rolls=[*listed.rolls, throwing(thing.dice, thing.name)])
    held = {thing.name for thing in at_hand if thing.carry == HELD}
    return _ready(run, sorted(weapons.values(), key=lambda weapon: weapon.name not in held))


def throwing(dice: str, why: str, label: str = "Roll") -> WeaponRoll:
    return WeaponRoll(label, dice, Tap(THROW, {"dice": dice, "why": why}))


def plain_blows(fight: Fight[Any], label: str) -> list[WeaponRoll]:
    why = "a blow, by the stand-in rule" if fight.blow_origin is Origin.STAND_IN else "a blow"
    return [throwing(fight.blow, why, label)] if fight.blow and not fight.attack else []


def stand_in_weapons(run: Run) -> list[Weapon]:
    """For a character in a fight that has nothing else to strike with."""
    fight = run.scene.me.before.game.play.fight
    note = "stand-in damage" if fight.blow_origin is Origin.STAND_IN else ""
    return _ready(run, [Weapon("A blow", [blow], note) for blow in plain_blows(fight, "Damage")])


def _ready(run: Run, weapons: list[Weapon]) -> list[Weapon]:
    ready = []
    for weapon in weapons:
        rolls = [roll for roll in weapon.rolls if run.open_action(roll.tap.action)]
        ready.append(
            replace(
                weapon, rolls=[replace(each, tap=each.tap.by(run.holder.pk, takes_modifier=True)) for each in rolls]
            )
        )
    return ready
