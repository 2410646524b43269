"""The drawer of one thing or companion."""

from dataclasses import dataclass, replace
from functools import cached_property

from characters.play.buttons import Button, form_of
from characters.play.running import Run
from rulesets.engine.actions import companions, handling, hoard, making
from rulesets.engine.actions.common import SELL, THROW
from rulesets.engine.actions.scene import HOARD
from rulesets.engine.play import Money
from rulesets.engine.rulebook import Column, Row, Rulebook
from rulesets.engine.taps import Tap
from rulesets.engine.things import Thing, contents, row_of, table_and_row
from rulesets.engine.typed_dice import dice_in_text

from .gear_tab import Dots, ShownThing, shown_things
from .lists import OpenActions, ShownItem
from .stat_blocks import StatBlock, companions_of


@dataclass(frozen=True)
class ThingDrawer:
    """All that the one whose `run` it is can do with a thing: its own, or else the hoard's."""

    run: Run
    thing: Thing
    is_own: bool = True

    @cached_property
    def block(self) -> StatBlock | None:
        """A companion in the hoard only waits there."""
        is_in_play = self.thing.is_a_companion and self.is_own and self.run.holder.character
        blocks = companions_of(self.run) if is_in_play else []
        return next((each for each in blocks if each.holder.thing == self.thing.id), None)

    @property
    def carried(self) -> list[ShownThing]:
        """What a companion has."""
        things = contents(self.thing, self.run.scene.me.before.facts.things) if self.block else []
        return shown_things(things, self.block.drawer, self.run.member.is_gm) if self.block else []

    @cached_property
    def details(self) -> list[tuple[str, str]]:
        """What its row says, and what has been written over that."""
        outlook = self.run.scene.me.before
        play, rules = outlook.game.play, outlook.rules
        found = table_and_row(self.thing, play.thing_tables, rules)
        if found and found[0].secret:
            return []
        row = row_of(replace(self.thing, cells={**self.thing.state, **self.thing.cells}), [found[0]] if found else [])
        columns = [
            *(each for each in (found[0].columns if found else ()) if not each.hidden),
            *making.own_columns(play, self.thing, rules),
        ]
        marked = [each.mark.key for each in self.shown.marks] if self.shown else []
        columns = [column for column in columns if column.key not in marked]
        texts = {column.label: _cell_text(column, row, rules, play.money) for column in columns} if row else {}
        return [(label, text) for label, text in texts.items() if text]

    @cached_property
    def shown(self) -> ShownItem | None:
        """Its marks, and the game's own rolls and actions for it."""
        me = self.run.scene.me
        item = me.before.game.play.lists.of_things(me).get(self.thing.id) if self.is_own else None
        return ShownItem.of(item, self.run, OpenActions(self.run)) if item else None

    @property
    def secret(self) -> str:
        return self.thing.secret if self.run.member.is_gm else ""

    @property
    def uses(self) -> Dots | None:
        return Dots(self.thing.uses_left, self.thing.uses) if self.thing.uses else None

    @property
    def dice(self) -> list[Button]:
        # The game's own rolls for it know what its columns' dice are for.
        columns = [] if self.shown and self.shown.rolls else [text for _, text in self.details]
        texts = " · ".join([self.thing.note, *columns])
        found = dict.fromkeys(filter(None, [self.thing.dice, *dice_in_text(texts)]))
        is_loot = self.run.scene.me is self.run.scene.party and bool(self.thing.place)
        taps = {dice: Tap(THROW, {"dice": dice, "why": self.thing.name, "secret": is_loot}) for dice in found}
        can_roll = self.run.open_action(THROW) and not self.block
        return [Button(dice, tap.by(self.run.holder.pk, takes_modifier=True)) for dice, tap in taps.items() if can_roll]

    @property
    def places(self) -> list[tuple[Button, bool]]:
        """Each with whether the thing is there."""
        options = handling.places_for(self.thing, self.run.scene.me) if self._may(handling.PLACE) else []
        return [(self._button(each.label, handling.PLACE, place=each.key), bool(each.closed)) for each in options]

    @property
    def using(self) -> list[Button]:
        offered = {handling.USE: self.thing.uses_left and "Use one", handling.REFILL: self.thing.used and "Refill"}
        return [self._button(label, action) for action, label in offered.items() if label and self._may(action)]

    @property
    def taking(self) -> list[Button]:
        if self.is_own or not self.run.open_action(hoard.TAKE):
            return []
        counts = {"Take one": 1, "Take all": self.thing.count} if self.thing.count > 1 else {"Take it": 1}
        return [self._button(label, hoard.TAKE, count=count) for label, count in counts.items()]

    @property
    def giving(self) -> list[Button]:
        scene = self.run.scene
        if not self._may("give"):
            return []
        receivers = {other.id: other.name for other in scene.others}
        receivers |= {} if scene.me is scene.party else {HOARD: "The hoard"}
        return [self._button(name, "give", count=1, target=key) for key, name in receivers.items()]

    @property
    def forms(self) -> dict[str, str]:
        """The path of each, by its label."""
        actions = {making.EDIT: "Edit", SELL: "Sell", "give": "Give several" if self.thing.count > 1 else ""}
        actions[companions.BRING_TO_LIFE] = "" if self.thing.is_a_companion else "Make it a companion"
        open_ones = {label: action for action, label in actions.items() if label and self._may(action)}
        return {label: form_of(self.run.holder, action, item=self.thing.id) for label, action in open_ones.items()}

    @property
    def losing(self) -> list[Button]:
        if not self._may("lose"):
            return []
        if self.thing.is_a_companion:
            return [self._button("Part with it", "lose", count=1)]
        one, several = ("Drop", "Drop one") if self.thing.uses or self.thing.room else ("Use up or drop", "Use one")
        counts = {several: 1, "Drop all": self.thing.count} if self.thing.count > 1 else {one: 1}
        return [self._button(label, "lose", count=count) for label, count in counts.items()]

    @property
    def revealing(self) -> Button | None:
        return self._button("Reveal it", making.REVEAL) if self.secret and self._may(making.REVEAL) else None

    def _may(self, action: str) -> bool:
        return self.is_own and bool(self.run.open_action(action))

    def _button(self, label: str, action: str, **answers: str | int) -> Button:
        return Button(label, Tap(action, {"item": self.thing.id, **answers}, self.run.holder.pk))


def _cell_text(column: Column, row: Row, rules: Rulebook, money: Money | None) -> str:
    cell = row.get(column.key)
    if money and column.key == "price" and isinstance(cell, int):
        return money.in_words(cell)
    # It may have come from a character under other rules, whose row these lack.
    is_unknown = column.type == "row" and cell not in rules.tables[column.of].by_key
    return "" if is_unknown else rules.cell_text(column, cell)
