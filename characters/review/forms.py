"""The forms on the review page."""

from typing import Any

from django import forms

from characters.core.forms import Choices, MessageField, OnceForm


class VerdictForm(OnceForm):
    snapshot = forms.UUIDField(widget=forms.HiddenInput)
    text = MessageField("A word to the player", required=False)

    @property
    def approves(self) -> bool:
        return self.data.get("verdict") == "approve"

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if not (self.approves or text):
            raise forms.ValidationError("Say what the player should change.")
        return text


class RerollForm(OnceForm):
    keys = forms.MultipleChoiceField()
    text = MessageField("Reason")

    def __init__(self, rolls: Choices, data: Any = None) -> None:
        super().__init__(data)
        self.fields["keys"] = forms.MultipleChoiceField(
            label="Dice to roll again",
            choices=rolls,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick at least one roll."},
        )


class ReopenForm(OnceForm):
    key = forms.ChoiceField()
    text = MessageField("Reason")

    def __init__(self, choices: Choices, data: Any = None) -> None:
        super().__init__(data)
        self.fields["key"] = forms.ChoiceField(label="Choice to reopen", choices=choices)
