"""The forms on the GM's tools page."""

from collections.abc import Sequence
from typing import Any

from django import forms

from characters.core.forms import Choices, LineField, OnceForm
from rulesets.engine.sheet import Line

LARGEST_ADJUSTMENT = 1_000_000
_SCORE = "score."


class ReasonField(LineField):
    def __init__(self) -> None:
        super().__init__(label="Reason", max_length=200, help_text="It shows on the sheet. Up to 200 characters.")


class WaiverForm(OnceForm):
    option = forms.ChoiceField()
    reason = ReasonField()

    def __init__(self, closed: Choices, data: Any = None) -> None:
        super().__init__(data)
        self.fields["option"] = forms.ChoiceField(label="Closed option", choices=closed)


class AdjustmentForm(OnceForm):
    score = forms.ChoiceField()
    amount = forms.IntegerField(
        label="Change by", min_value=-LARGEST_ADJUSTMENT, max_value=LARGEST_ADJUSTMENT, help_text="Such as 2 or -1."
    )
    reason = ReasonField()

    def __init__(self, scores: Choices, data: Any = None) -> None:
        super().__init__(data)
        self.fields["score"] = forms.ChoiceField(label="Score", choices=scores)

    def clean_amount(self) -> int:
        amount: int = self.cleaned_data["amount"]
        if not amount:
            raise forms.ValidationError("Give a change other than 0.")
        return amount


class ScoresForm(OnceForm):
    reason = ReasonField()

    def __init__(self, lines: Sequence[Line], data: Any = None) -> None:
        super().__init__(data)
        for line in lines:
            self.fields[_SCORE + line.key] = forms.IntegerField(
                label=line.label,
                required=False,
                min_value=-LARGEST_ADJUSTMENT,
                max_value=LARGEST_ADJUSTMENT,
                widget=forms.NumberInput({"placeholder": str(line.value)}),
            )

    @property
    def scores(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(_SCORE)]

    @property
    def wanted(self) -> dict[str, int]:
        typed = ((field.name, self.cleaned_data.get(field.name)) for field in self.scores)
        return {name.removeprefix(_SCORE): value for name, value in typed if value is not None}

    def clean(self) -> None:
        if not (self.errors or self.wanted):
            raise forms.ValidationError("Type a new value for at least one.")
