"""The form for a comment."""

from typing import Any

from django import forms

from characters.core.forms import MessageField, OnceForm
from characters.models import Character


class CommentForm(OnceForm):
    step = forms.ChoiceField()
    text = MessageField("Comment")

    def __init__(self, character: Character, data: Any = None, step: str = "") -> None:
        """Given a `step`, the form is about that step, and offers no other."""
        super().__init__(data, auto_id="comment-%s", initial={"step": step})
        steps = [(step.key, step.title) for step in character.game.steps_of(character.copied_in)]
        self.fields["step"] = forms.ChoiceField(
            label="About",
            required=False,
            choices=[("", "The whole character"), *steps],
            widget=forms.HiddenInput if step else forms.Select,
        )
