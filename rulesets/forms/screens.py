"""Questions, dice and remarks, arranged for a page. Steps and play actions share this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from rulesets.engine.ask import Asked, Item, Throw, Thrown
from rulesets.engine.dice import Faces
from rulesets.engine.fortune import Fortune
from rulesets.engine.sheet import Line, figure_line

from .posted import Posted
from .widgets import Widget
from .widgets.budgets import AllocateWidget

# An outcome no longer than this is a number, and fits beside its dice.
_SHORT_OUTCOME = 3


@dataclass
class ShownRoll:
    throw: Throw
    faces: Faces | None
    outcome: str
    # What was typed in for it, and what is wrong with that.
    typed: str
    error: str
    # How its dice came, unless the server rolled them.
    method: str = ""
    just_rolled: bool = False

    @classmethod
    def of(cls, thrown: Thrown, form: Posted) -> "ShownRoll":
        throw = thrown.throw
        return cls(throw, thrown.faces, thrown.outcome, form.typed_text(throw), form.dice_errors.get(throw.key, ""))

    @property
    def waiting(self) -> bool:
        return self.faces is None

    @property
    def wordy(self) -> bool:
        return bool(self.throw.chance) or len(self.outcome) > _SHORT_OUTCOME

    @property
    def fortune(self) -> Fortune | None:
        return self.throw.fortune(self.throw.dice, self.faces) if self.faces else None

    @property
    def chance(self) -> Line | None:
        """A check's chance, as a line that explains itself."""
        if not self.throw.chance:
            return None
        return figure_line(f"chance.{self.throw.key}", self.throw.label, self.throw.chance, "", "{}%".format)


@dataclass
class Block:
    """Neighbouring items of one kind: questions, rolls or remarks."""

    kind: str
    items: list[Any]


def blocks(items: Iterable[Item], form: Posted, quiet: bool, show_roll: Callable[[Thrown], ShownRoll]) -> list[Block]:
    def shown(item: Item) -> Any:
        if isinstance(item, Asked):
            return _widget(item, form, quiet)
        if isinstance(item, Thrown):
            return show_roll(item)
        return item

    runs = groupby(items, lambda item: item.kind)
    arranged = [Block(kind, [shown(item) for item in run]) for kind, run in runs]
    _count_shared_points([widget for block in arranged if block.kind == Asked.kind for widget in block.items])
    return arranged


def _count_shared_points(widgets: list[Widget[Any]]) -> None:
    """It goes by what the page shows, since a replay stops at a list that overspends."""
    lists = {widget.question.key: widget.value for widget in widgets if isinstance(widget.value, list)}
    for widget in widgets:
        if isinstance(widget, AllocateWidget):
            widget.spent_elsewhere = len(lists.get(widget.question.shared_with, []))


def _widget(asked: Asked, form: Posted, quiet: bool) -> Widget[Any]:
    widget = form.widget(asked.question, quiet)
    if asked.given:
        return replace(widget, value=asked.answer, locked=asked.given, error="")
    return widget
