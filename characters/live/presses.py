"""What a button of the live screens sends."""

from typing import Self
from uuid import UUID

from django.core.exceptions import BadRequest
from pydantic import BaseModel, ConfigDict, ValidationError

from rulesets.engine.taps import Tap
from rulesets.forms.data import FormData


class Press(BaseModel):
    """A tap, and whose it is: a character's, a foe's, or else the party's. The write judges whether it is allowed."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    character: UUID | None = None
    foe: UUID | None = None
    action: str = ""
    answers: dict[str, str | int | bool] = {}
    # Whether the modifier that is set on the screen goes with it.
    takes_modifier: bool = False
    # The GM's call that it answers, which then says what is rolled.
    call: UUID | None = None

    def __str__(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise BadRequest("The form has no tap.") from None

    def doing(self, tap: Tap) -> Self:
        return self.model_copy(update={"action": tap.action, "answers": dict(tap.answers)})

    def rolling(self, tap: Tap) -> Self:
        return self.doing(tap).model_copy(update={"takes_modifier": True})

    def answering(self, key: str, answer: str | int | bool) -> Self:
        return self.model_copy(update={"answers": {**self.answers, key: answer}})

    def with_fields(self, typed: FormData) -> FormData:
        """All that its action is told: its own answers, and whatever was typed beside the button."""
        return {**typed, **self.answers}


FOR_THE_PARTY = Press()


class Button(BaseModel):
    label: str
    press: Press
