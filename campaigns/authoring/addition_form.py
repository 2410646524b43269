"""The form for one house addition."""

from random import Random
from typing import Any
from uuid import uuid4

from django import forms

from campaigns.models import Campaign
from rulesets.engine.notation import LONGEST, BadDice, parse
from rulesets.engine.questions import tidy_line
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Addition
from rulesets.engine.sheet import Audience
from rulesets.engine.words import fold

# The fields that each kind has.
FIELDS = {
    "score": ("label", "about", "dice", "start", "private"),
    "tracker": ("label", "about", "start", "most", "private"),
    "text": ("label", "about", "private"),
    "roll": ("label", "dice", "line", "under"),
}
_LARGEST = 9_999
_SURVEYED = 10


def _public_numbers(campaign: Campaign) -> dict[str, str]:
    """The labels of the lines that a roll can use, by key, found by looking at some random characters."""
    rng = Random(0)
    sheets = [generate(campaign.game, campaign.rules, rng).sheet for _ in range(_SURVEYED)]
    lines = [line for sheet in sheets for line in sheet.lines if line.part and type(line.value) is int]
    return {line.key: line.label for line in lines if line.audience is Audience.PARTY}


class AdditionForm(forms.Form):
    label = forms.CharField(label="Name", max_length=40)
    about = forms.CharField(label="What it means, in a line", max_length=200, required=False)
    dice = forms.CharField(label="Dice", max_length=LONGEST, help_text="Such as 3d6, d20 or 4d6kh3.")
    start = forms.IntegerField(label="Starts at", min_value=-_LARGEST, max_value=_LARGEST, initial=0, required=False)
    most = forms.IntegerField(
        label="At most", min_value=1, max_value=_LARGEST, required=False, help_text="Leave it blank for no limit."
    )
    line = forms.ChoiceField(label="With the score", required=False)
    under = forms.BooleanField(label="Roll at or under that score, and do not add it", required=False)
    private = forms.BooleanField(label="Only its player and the GM see it", required=False)

    def __init__(self, campaign: Campaign, kind: Any, existing: Addition | None, data: Any) -> None:
        super().__init__(data, initial=vars(existing) if existing else None)
        self.kind = kind
        self.key = existing.key if existing else uuid4().hex[:8]
        self.others = [addition for addition in campaign.rules.additions if addition.key != self.key]
        self.fields = {name: self.fields[name] for name in FIELDS[kind]}
        if kind == "score":
            self.fields["dice"].required = False
            self.fields["dice"].help_text = "Such as 3d6. Leave it blank if everyone starts with the same."
            self.fields["start"].label = "Starts at, if it is not rolled"
        if isinstance(line := self.fields.get("line"), forms.ChoiceField):
            line.choices = [("", "None"), *_public_numbers(campaign).items()]

    def clean_label(self) -> str:
        label = tidy_line(self.cleaned_data["label"])
        namesakes = [other for other in self.others if fold(other.label) == fold(label)]
        if any((other.kind == "roll") == (self.kind == "roll") for other in namesakes):
            raise forms.ValidationError("Another addition has that name.")
        if not label:
            raise forms.ValidationError("Give it a name.")
        return label

    def clean_about(self) -> str:
        return tidy_line(self.cleaned_data["about"])

    def clean_dice(self) -> str:
        written = self.cleaned_data["dice"]
        try:
            return str(parse(written)) if written else ""
        except BadDice as fault:
            raise forms.ValidationError(str(fault)) from None

    def clean_start(self) -> int:
        return self.cleaned_data["start"] or 0

    def clean(self) -> None:
        answers = self.cleaned_data
        if self.kind == "tracker" and not 0 <= answers.get("start", 0) <= (answers.get("most") or _LARGEST):
            self.add_error("start", "A tracker starts between 0 and its most.")
        if answers.get("under") and not answers.get("line"):
            self.add_error("line", "Choose the score to roll under.")

    @property
    def addition(self) -> Addition:
        return Addition(key=self.key, kind=self.kind, **self.cleaned_data)
