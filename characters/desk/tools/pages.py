"""What the GM's tools can act on, for one character."""

from functools import cached_property
from typing import NamedTuple

from characters.core.forms import Choices
from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.engine.house.exceptions import closed_options
from rulesets.engine.questions import Option
from rulesets.engine.sheet import Audience, Line
from rulesets.engine.shop import Ware


class ClosedOption(NamedTuple):
    question_key: str
    option: Option | Ware


class Tools:
    def __init__(self, character: Character) -> None:
        self.character = character
        self.ledger = Ledger(character)
        self.replayed = self.ledger.replay()

    @cached_property
    def closed(self) -> dict[str, ClosedOption]:
        """The options closed to this character under its own rules or the current ones, by their value in the form."""
        under_current_rules = self.ledger.replay(rules=self.character.campaign.rules)
        closed = {}
        for replayed in (self.replayed, under_current_rules):
            for key, asked in replayed.asked.items():
                for option in closed_options(asked.question):
                    closed[f"{key} {option.key}"] = ClosedOption(key, option)
        return closed

    @property
    def waivable(self) -> Choices:
        return [(value, f"{closed.option.label}: {closed.option.closed}") for value, closed in self.closed.items()]

    @cached_property
    def adjustable(self) -> Choices:
        lines = self.character.sheet_for(Audience.OWNER).line
        labels = {key: lines[key].label for key in self.replayed.facts.scores if key in lines}
        money = self.character.game.play.money
        if money and money.key in labels and len(money.coins) > 1:
            labels[money.key] += f", in {min(money.coins, key=money.coins.__getitem__).lower()}"
        return list(labels.items())

    @cached_property
    def settable(self) -> list[Line]:
        """In the order of the sheet. Money is left out, since it is shown in other coins than it is counted in."""
        money, scores = self.character.game.play.money, self.replayed.facts.scores
        lines = (line for line in self.character.sheet_for(Audience.OWNER).lines if not money or line.key != money.key)
        return [line for line in lines if line.key in scores and line.part and type(line.value) is int]
