"""What is stored about a character, and the ways in which a replay draws on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any

from .dice import Dice, Faces
from .questions import MISSING, Question, Text

# A character file need not name its dice, so faces kept under this name stand for whichever are asked for.
ANY_DICE = ""


class GrantKind(StrEnum):
    # The dice under the grant's key are to be rolled again.
    REROLL = "reroll"
    # A secret table's row is now known to the player.
    REVEAL = "reveal"
    # The GM's answer to a petition.
    RULING = "ruling"
    # A closed option is open to this character.
    WAIVER = "waiver"
    # An amount is added to a score.
    ADJUSTMENT = "adjustment"
    # An imported character keeps a tie to someone who is not in this campaign.
    TIE = "tie"
    # What an heir has from its place in the family tree.
    FAMILY = "family"


@dataclass(frozen=True)
class Grant:
    """Something that the GM has allowed or decided for one character, and that its sheet depends on."""

    kind: str
    key: str
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Draw:
    """The row that a roll on a table gave, with those dice and that bonus."""

    table: str
    row: str
    dice: str
    plus: int = 0


@dataclass
class Inputs:
    # Faces by key, then by dice: a changed choice can call for other dice under the same key.
    rolls: dict[str, dict[str, Faces]] = field(default_factory=dict)
    choices: dict[str, Any] = field(default_factory=dict)
    links: dict[str, Any] = field(default_factory=dict)
    grants: list[Grant] = field(default_factory=list)
    # By each roll's key, what it drew under earlier rules. It keeps that row, whatever has become of the table.
    drawn: dict[str, Draw] = field(default_factory=dict)


class Stored:
    """Answers from what is stored and nothing else, as the builder does."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs

    def reach_step(self, key: str, facts: Any) -> None:
        """Called as each step begins, with the facts that it is about to add to."""

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        return [self.inputs.choices.get(question.key, MISSING) for question in questions]

    def faces(self, key: str, dice: Dice) -> Faces | None:
        by_dice = self.inputs.rolls.get(key, {})
        return by_dice.get(str(dice), by_dice.get(ANY_DICE))

    def server_faces(self, key: str, dice: Dice) -> Faces | None:
        """The faces of dice that nobody can type in."""
        return self.faces(key, dice)


class WithDefaults(Stored):
    """Falls back on each question's default, as a character file does."""

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        return [self.inputs.choices.get(question.key, question.default) for question in questions]


class AtRandom(Stored):
    """Makes up whatever is missing, and adds it to the inputs."""

    def __init__(self, inputs: Inputs, rng: Random) -> None:
        super().__init__(inputs)
        self.rng = rng

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        choices = self.inputs.choices
        # Texts go last, so that a name can suit the sex that is asked beside it.
        for question in sorted(questions, key=lambda question: isinstance(question, Text)):
            if question.fits(choices.get(question.key, MISSING)):
                continue
            answer = self.made_up(question)
            if answer is not MISSING:
                choices[question.key] = answer
        return super().answers(questions)

    def made_up(self, question: Question) -> Any:
        return question.random(self.rng, self.inputs.choices)

    def faces(self, key: str, dice: Dice) -> Faces | None:
        if super().faces(key, dice) is None:
            by_dice = self.inputs.rolls.setdefault(key, {})
            by_dice[str(dice)] = dice.roll(self.rng)
        return super().faces(key, dice)
