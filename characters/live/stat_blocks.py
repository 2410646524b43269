"""A foe or a companion, with all that can be tapped about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from characters.core.holders import companion_holders, facts_in
from characters.models import Holder
from characters.play.buttons import Button, form_of
from characters.play.holders import outlook_of
from characters.play.running import Run
from characters.play.turns import health_of
from rulesets.engine.actions import companions
from rulesets.engine.actions.common import THROW
from rulesets.engine.actions.conditions import SET_CONDITION
from rulesets.engine.at_hand import WeaponRoll
from rulesets.engine.fights import NOTES, STATS, Health
from rulesets.engine.figures import Origin
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.sheet import Line
from rulesets.engine.taps import Tap
from rulesets.engine.things import Thing
from rulesets.engine.typed_dice import dice_in_text

from .panels import Panel, ShownCondition, conditions_of, foe_panel
from .play_tab import plain_blows, throwing

# Of its rolls. Its drawer has them all.
MOST_IN_A_ROW = 3
LONGEST_NAME = 20


@dataclass
class StatBlock:
    """For a GM, or for a companion's player."""

    member: Member
    holder: Holder
    outlook: Outlook
    # What a companion is to its owner.
    thing: Thing | None = None

    @property
    def actor(self) -> UUID | None:
        return self.holder.pk if self.member.may_write and not self.outlook.facts.fate else None

    @cached_property
    def panel(self) -> Panel:
        return foe_panel(self.member, self.holder, self.outlook, self.actor)

    @property
    def stats(self) -> list[Line]:
        return self.outlook.sheet.part.get(STATS, [])

    @cached_property
    def health(self) -> Health:
        return health_of(self.outlook)

    @property
    def conditions(self) -> list[ShownCondition]:
        return conditions_of(self.outlook.facts.conditions, self.actor)

    @property
    def add_condition(self) -> str:
        return form_of(self.holder, SET_CONDITION) if self.actor else ""

    @cached_property
    def rolls(self) -> list[WeaponRoll]:
        """Each stat that the game has a rule for, and all the dice that its texts name."""
        play = self.outlook.game.play
        if not self.actor:
            return []
        by_rule = [
            WeaponRoll(roll.label, roll.text, play.rolls.tap(roll.key))
            for roll in play.fight.rolls_on(self.outlook.sheet)
            if play.rolls
        ]
        texts = {line.label: line.text for line in self.stats if isinstance(line.value, str) and line.key != NOTES}
        texts |= {"Its dice": self.thing.dice} if self.thing else {}
        blows = [throwing(dice, label, label) for label, text in texts.items() for dice in dice_in_text(text)]
        noted = list(_rolls_in(self.thing.note if self.thing else str(self.outlook.sheet.values[NOTES])))
        if not (blows or noted):
            blows = plain_blows(play.fight, "Stand-in blow" if play.fight.blow_origin is Origin.STAND_IN else "A blow")
        return [replace(roll, tap=roll.tap.by(self.actor, takes_modifier=True)) for roll in (*by_rule, *blows, *noted)]

    @property
    def first_rolls(self) -> list[WeaponRoll]:
        """Its first blow is among them, however many stats it rolls."""
        blows = [roll for roll in self.rolls if roll.tap.action == THROW]
        first = self.rolls[:MOST_IN_A_ROW]
        return first if not blows or blows[0] in first else [*first[:-1], blows[0]]

    @property
    def drawer(self) -> str:
        """A companion's."""
        return reverse("thing", args=[self.holder.parent_id, self.holder.thing])

    @property
    def fate(self) -> Button | None:
        """What ends a companion's life, or gives it back."""
        if not (self.thing and self.member.may_write):
            return None
        label, action = (
            ("It lives again", companions.REVIVE) if self.outlook.facts.fate else ("It dies", companions.DIE)
        )
        return Button(label, Tap(action, holder=self.holder.pk))

    @property
    def forms(self) -> dict[str, str]:
        """A foe's, by their labels."""
        return (
            {"Make it a companion": form_of(self.holder, companions.BEFRIEND)} if self.actor and not self.thing else {}
        )


def _rolls_in(notes: str) -> Iterator[WeaponRoll]:
    """Each is named by the words that its clause begins with. The dice of its health were for making it."""
    for clause in re.split(r"[;\n]|[,.] ", notes):
        name = re.split(r"[(:+]|\b\d*d\d|\d", clause.strip())[0].strip()[:LONGEST_NAME] or "Notes"
        if not re.match(r"(?i)(hp|hd|hit (points|dice))\b", name):
            yield from (throwing(dice, name, name.capitalize()) for dice in dice_in_text(clause))


def block_of(member: Member, holder: Holder, outlook: Outlook | None = None) -> StatBlock:
    things = facts_in(holder.parent, holder.parent.facts).things if holder.parent else []
    thing = next((each for each in things if each.id == holder.thing), None)
    return StatBlock(member, holder, outlook or outlook_of(holder), thing)


def companions_of(run: Run) -> list[StatBlock]:
    """Those of the character whose run it is."""
    owner = run.scene.me.before
    things = {thing.id: thing for thing in owner.facts.things}
    return [
        StatBlock(run.member, each, owner.of_companion(each.thing), things[each.thing])
        for each in companion_holders(run.holder, owner.facts)
    ]
