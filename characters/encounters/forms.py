"""The forms that put characters and foes in an encounter."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms

from characters.core.forms import LineField, OnceForm
from characters.models import Holder
from characters.models.holders import NAME_LIMIT
from rulesets.engine.actions.stat_lines import LONGEST_TEXT


class NewcomersForm(OnceForm):
    characters = forms.TypedMultipleChoiceField(
        label="Who is in it", coerce=UUID, required=False, widget=forms.CheckboxSelectMultiple
    )
    foes = forms.CharField(
        label="Foes",
        required=False,
        help_text=(
            "One kind on each line, such as “Wolf × 3” or “1d4 Wolf”, or paste stats as a book prints them. "
            f"Up to {LONGEST_TEXT:,} characters."
        ),
        widget=forms.Textarea({"rows": 3, "dir": "auto", "data-counts": True}),
    )
    keep = forms.BooleanField(label="Keep the new ones in my list of foes", required=False)

    def __init__(self, holders: Sequence[Holder], data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        field = self.fields["characters"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [
            (str(each.pk), f"{each}, with {each.parent}" if each.parent else str(each)) for each in holders
        ]


class EncounterForm(NewcomersForm):
    name = LineField(label="Name", required=False, max_length=NAME_LIMIT, help_text="Optional. Only GMs see it.")
