from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from django import forms
from django.core.validators import MaxLengthValidator

from characters.core.history import already_recorded
from rulesets.engine.questions import tidy

from .models import Character

TEXT_LIMIT = 4_000


class Words(forms.CharField):
    """A message. It has no `maxlength`, with which a browser would cut a long paste short without a word."""

    def __init__(self, label: str, required: bool = True) -> None:
        super().__init__(
            label=label,
            required=required,
            help_text=f"Up to {TEXT_LIMIT:,} characters.",
            validators=[MaxLengthValidator(TEXT_LIMIT)],
            widget=forms.Textarea({"rows": 3, "dir": "auto"}),
        )

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class ActForm(forms.Form):
    """Several of these share a page, so each has its own ids. The token makes a repeat harmless."""

    token = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, auto_id=f"{type(self).__name__.lower()}-%s", label_suffix="", **kwargs)

    def repeats(self, character: Character) -> bool:
        """A form sent twice may be invalid the second time, since the first took its option off the list."""
        return "token" in self.cleaned_data and already_recorded(character, self.cleaned_data["token"])


class CommentForm(ActForm):
    step = forms.ChoiceField(label="About", required=False)
    text = Words("Comment")

    def __init__(self, character: Character, data: Any) -> None:
        super().__init__(data)
        steps = [("", "The whole character"), *((one.key, one.title) for one in character.game.all_steps)]
        self.fields["step"] = forms.ChoiceField(label="About", required=False, choices=steps)


class VerdictForm(ActForm):
    snapshot = forms.UUIDField(widget=forms.HiddenInput)
    text = Words("A word to the player", required=False)

    def clean_text(self) -> str:
        if self.data.get("verdict") != "approve" and not self.cleaned_data["text"]:
            raise forms.ValidationError("Say what the player should change.")
        return str(self.cleaned_data["text"])


class RerollForm(ActForm):
    keys = forms.MultipleChoiceField()
    text = Words("Reason")

    def __init__(self, rolls: Sequence[tuple[str, str]], data: Any = None) -> None:
        super().__init__(data)
        self.fields["keys"] = forms.MultipleChoiceField(
            label="Dice to roll again",
            choices=rolls,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick at least one roll."},
        )


class ReopenForm(ActForm):
    key = forms.ChoiceField()
    text = Words("Reason")

    def __init__(self, choices: Sequence[tuple[str, str]], data: Any = None) -> None:
        super().__init__(data)
        self.fields["key"] = forms.ChoiceField(label="Choice to reopen", choices=choices)


class NoteForm(ActForm):
    text = Words("Private note")


class Reason(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label="Reason", max_length=200, help_text="It shows on the sheet. Up to 200 characters.")


class WaiverForm(ActForm):
    option = forms.ChoiceField()
    reason = Reason()

    def __init__(self, closed: Sequence[tuple[str, str]], data: Any = None) -> None:
        super().__init__(data)
        self.fields["option"] = forms.ChoiceField(label="Closed option", choices=closed)


class AdjustmentForm(ActForm):
    score = forms.ChoiceField()
    amount = forms.IntegerField(
        label="Change by", min_value=-1_000_000, max_value=1_000_000, help_text="Such as 2 or -1."
    )
    reason = Reason()

    def __init__(self, scores: Sequence[tuple[str, str]], data: Any = None) -> None:
        super().__init__(data)
        self.fields["score"] = forms.ChoiceField(label="Score", choices=scores)

    def clean_amount(self) -> int:
        amount: int = self.cleaned_data["amount"]
        if not amount:
            raise forms.ValidationError("Give a change other than 0.")
        return amount


class SeatForm(ActForm):
    name = forms.CharField(label="The player’s name", max_length=80)
