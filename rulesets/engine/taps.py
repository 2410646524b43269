"""What a button does in play."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from pydantic import ConfigDict, TypeAdapter


@dataclass(frozen=True)
class Tap:
    """An action, with some or all of its answers given. Whoever performs it judges whether it is allowed."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    action: str = ""
    answers: dict[str, str | int | bool] = field(default_factory=dict)
    # Whose it is. A game leaves that to the page.
    holder: UUID | None = None
    # Whether the modifier that is set on the screen goes with it.
    takes_modifier: bool = False
    # The GM's call that it answers, which then says what is rolled.
    call: UUID | None = None

    def __str__(self) -> str:
        return _TAP.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_text(text: str) -> "Tap":
        return _TAP.validate_json(text)

    def answering(self, key: str, answer: str | int | bool) -> "Tap":
        return replace(self, answers={**self.answers, key: answer})

    def by(self, holder: UUID, *, takes_modifier: bool = False) -> "Tap":
        return replace(self, holder=holder, takes_modifier=takes_modifier)


_TAP = TypeAdapter(Tap)
