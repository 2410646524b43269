"""The GM's call for a roll."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms

from characters.core.forms import LineField, OnceForm
from characters.models import Character
from characters.play.calls import rolls_of
from rulesets.engine.figures import signed
from rulesets.engine.rolls import LARGEST_MODIFIER


class CallForm(OnceForm):
    characters = forms.TypedMultipleChoiceField(
        label="Who rolls", coerce=UUID, required=False, widget=forms.CheckboxSelectMultiple
    )
    roll = forms.ChoiceField(label="Roll", required=False)
    dice = LineField(label="Dice", required=False, help_text="Such as 2d6+1, d% or 4d6kh3.")
    modifier = forms.TypedChoiceField(label="Modifier", required=False, coerce=int, initial=0)

    def __init__(self, characters: Sequence[Character], data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        labels = {roll.key: roll.label for character in characters for roll in rolls_of(character).values()}
        self._offer("characters", [(str(character.pk), str(character)) for character in characters])
        rolls = characters[0].game.play.rolls if characters else None
        largest, step = (rolls.largest_modifier, rolls.modifier_step) if rolls else (LARGEST_MODIFIER, 1)
        numbers = [number for number in range(largest, -largest - 1, -1) if number % step == 0]
        self._offer("modifier", [(str(number), signed(number)) for number in numbers])
        if labels:
            self._offer("roll", [("", "The dice below"), *sorted(labels.items(), key=lambda item: item[1])])
        else:
            del self.fields["roll"]

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def clean(self) -> None:
        chosen = [name for name in ("roll", "dice") if self.cleaned_data.get(name)]
        if len(chosen) != 1 and not self.errors:
            self.add_error(None, "Pick a roll or type dice, but not both." if chosen else "Say what is to be rolled.")
