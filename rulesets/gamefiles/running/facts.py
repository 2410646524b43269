"""What is established about a character of a game that is written in a file."""

from dataclasses import dataclass, field

from rulesets.engine.facts import BaseFacts


@dataclass
class Held:
    """A row that was drawn, picked or found, under the name that its verb gave it."""

    under: str
    table: str
    # For a secret table it is blank, and `number` is what was rolled.
    row: str = ""
    number: int = 0


@dataclass
class Facts(BaseFacts):
    held: list[Held] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    # The keys of the questions that the steps have asked.
    answered: list[str] = field(default_factory=list)
    # The keys of the steps whose conditions do not hold, as far as is known.
    skipped: list[str] = field(default_factory=list)
    finished: bool = False

    def held_under(self, name: str) -> list[Held]:
        return [held for held in self.held if held.under == name]
