"""What the features' Django forms share."""

from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID, uuid4

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import QueryDict

from characters.models import Character
from common.requests import one_use_id
from rulesets.engine.questions import tidy, tidy_line

from .history import already_recorded

TEXT_LIMIT = 4_000

# Each option's value and label.
Choices = Sequence[tuple[str, str]]


class MessageField(forms.CharField):
    """A person's own words. It has no `maxlength`, with which a browser would silently cut a long paste short."""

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


class LineField(forms.CharField):
    """One line of a person's own words, cleaned of what a paste can bring."""

    def to_python(self, value: Any) -> str:
        return tidy_line(super().to_python(value) or "")


class OnceForm(forms.Form):
    """A form with a one-use token, so that sending it twice has its effect once."""

    token = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    def __init__(self, data: Any = None, **options: Any) -> None:
        # Several forms share a page, so each class has ids of its own.
        options.setdefault("auto_id", f"{type(self).__name__.lower()}-%s")
        super().__init__(data, label_suffix="", **options)

    def clean_token(self) -> UUID:
        return one_use_id(self.cleaned_data["token"], cast(QueryDict, self.data))

    def is_repeat(self, character: Character) -> bool:
        """Whether this form has had its effect. A repeat may be invalid, if the first took its option off the list."""
        return "token" in self.cleaned_data and already_recorded(character, self.cleaned_data["token"])
