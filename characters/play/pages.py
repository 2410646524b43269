"""An action, arranged for its own form."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulesets.engine.ask import Asked, Thrown
from rulesets.engine.play import Action
from rulesets.forms.screens import Block, ShownRoll, blocks

from .log import readable_among
from .running import Done, Refusal, Result, Run


@dataclass
class ActionPage:
    """An action that has been run as far as its form's answers take it, without dice."""

    run: Run
    action: Action[Any]
    result: Result
    # A quiet page is fresh or a preview, and so points out no faults.
    quiet: bool
    # The keys of the questions that the button which opened it has answered.
    given_keys: Collection[str] = ()

    @cached_property
    def given(self) -> list[Asked]:
        asked = [item for item in self.run.scene.ask.items if isinstance(item, Asked)]
        return [item for item in asked if item.question.key in self.given_keys and item.settled]

    @property
    def title(self) -> str:
        subject = self.given[0].text.strip() if self.given else ""
        return f"{self.action.title}: {subject}" if subject else self.action.title

    @cached_property
    def blocks(self) -> list[Block]:
        items = [item for item in self.run.scene.ask.items if item not in self.given]
        return blocks(items, self.run.form, self.quiet, self._shown_roll)

    @cached_property
    def unrolled(self) -> list[ShownRoll]:
        """The dice that are still to be thrown, and that could be typed in."""
        thrown = [item for item in self.run.scene.ask.items if isinstance(item, Thrown)]
        return [self._shown_roll(item) for item in thrown if item.faces is None and not item.throw.by_server]

    def _shown_roll(self, thrown: Thrown) -> ShownRoll:
        return ShownRoll.of(thrown, self.run.form)

    @property
    def refusal(self) -> str:
        return self.result.reason if isinstance(self.result, Refusal) else ""

    @property
    def stuck(self) -> bool:
        """Whether it asks nothing, so that no other answer could lift a refusal."""
        return not any(isinstance(item, Asked) for item in self.run.scene.ask.items)

    @property
    def outcome(self) -> str:
        """What the log will say, if the action needs nothing more."""
        entries = readable_among(self.run.member, self.result.entries) if isinstance(self.result, Done) else []
        return " ".join(dict.fromkeys(entry.text for entry in entries))

    @property
    def waits(self) -> bool:
        return self.run.waits(self.action)

    @property
    def button(self) -> str:
        """It says what is about to happen."""
        if self.unrolled:
            return "Roll the dice"
        return "Ask the GM" if self.waits else self.action.button or self.action.title
