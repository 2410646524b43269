"""The form for each kind of part."""

import re
from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.engine.figures import HIGHEST, LOWEST
from rulesets.engine.house.lists import MOST_ENTRIES
from rulesets.engine.notation import LONGEST, BadDice, parse
from rulesets.engine.questions import tidy_line
from rulesets.engine.sheet_parts import SheetPart
from rulesets.gamefiles.limits import LONGEST_LABEL

from .part_form import PartForm
from .sheet_drafts import SheetDraft

_MOST_BOXES = 40
_NAME_AND_NUMBER = re.compile(r"(.+?)(?:\s*[\t:,;=]\s*|\s+)\(?([-+]?[0-9]{1,4})\s*%?\)?")
_STYLES = {
    "shields": "Large numbers, for the main scores",
    "tiles": "Small tiles, for trackers and sums",
    "columns": "Two columns, for many skills",
    "facts": "One to a line",
    "prose": "Paragraphs, for long texts",
    "items": "Each entry on a line, if it has only lists",
}
_USES_OF_A_SCORE = {
    "plus": "Added to the dice",
    "under": "What the dice must be at or under",
    "pool": "How many dice are rolled",
}


def _number(label: str, least: int = LOWEST, most: int = HIGHEST, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=False, **more)


def _flag(label: str, **more: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **more)


def _ways(label: str, **choices: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, initial=next(iter(choices)), widget=forms.RadioSelect)


def _lines(label: str, **more: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, widget=forms.CheckboxSelectMultiple, **more)


def _read_dice(written: str) -> str:
    try:
        return str(parse(written))
    except BadDice as fault:
        raise forms.ValidationError(str(fault) if written else "Give the dice, such as 3d6.") from None


class SectionForm(PartForm):
    purpose = "A heading on the sheet. What is in it is filled in as one step, when a character is made."

    style = forms.ChoiceField(label="Shown as", choices=_STYLES, initial="facts", widget=forms.RadioSelect)
    about = None  # type: ignore[assignment]

    def described(self, part: SheetPart) -> SheetPart:
        lines = [each for each in self.draft.parts if part.key and each.section == part.key]
        if part.style == "items" and any(each.kind not in ("list", "line") for each in lines):
            raise forms.ValidationError({"style": "That way is for a section that has only lists."})
        return part


class LineForm(PartForm):
    private = _flag("Only its player and the GM see it")


class ScoreForm(LineForm):
    purpose = "A number, such as Strength or a skill."
    takes_several = True
    column_help = (
        "One on each line, so you can paste a column. A number after a name is where that one starts: Climb 20."
    )

    way = _ways(
        "When a character is made",
        typed="Its player fills it in",
        rolled="It is rolled",
        fixed="Everyone starts the same",
    )
    dice = forms.CharField(label="Dice", max_length=LONGEST, required=False, help_text="Such as 3d6, 2d6+6 or 4d6kh3.")
    start = _number("Starts at")
    least = _number("Lowest")
    most = _number("Highest")
    signed = _flag("Show it with its sign, as +2")
    by_hand = _flag("Its player can change it in play", initial=True)

    def shown(self, part: SheetPart) -> dict[str, Any]:
        return {**asdict(part), "way": "rolled" if part.dice else "typed" if part.typed else "fixed"}

    def named(self, line: str) -> dict[str, Any]:
        found = _NAME_AND_NUMBER.fullmatch(line.replace("−", "-")) if self.cleaned_data["way"] != "rolled" else None
        return {"label": tidy_line(found[1]), "start": max(LOWEST, int(found[2]))} if found else super().named(line)

    def clean_dice(self) -> str:
        return _read_dice(self.cleaned_data["dice"]) if self.cleaned_data.get("way") == "rolled" else ""

    def described(self, part: SheetPart) -> SheetPart:
        least, most = part.ends
        if least > most:
            raise forms.ValidationError({"least": "The lowest is above the highest."})
        if part.dice:
            return replace(part, typed=False, start=0)
        is_blank = self.cleaned_data["start"] is None and not part.start
        if not (is_blank or least <= part.start <= most):
            raise forms.ValidationError({"start": f"{part.label} must start between its lowest and its highest."})
        return replace(part, typed=self.cleaned_data["way"] == "typed", start=max(least, min(part.start, most)))


class SumForm(LineForm):
    purpose = "A number that is worked out from others, such as Defence. It follows them as they change."

    lines = _lines("Add up", error_messages={"required": "Tick at least one."})
    times = _number("Then times", 1, 999)
    divided_by = _number("Divide by", 1, 999, help_text="It rounds down.")
    plus = _number("Then add", help_text="Or take away: -5.")
    signed = _flag("Show it with its sign, as +2")


class TrackerForm(LineForm):
    purpose = "A number that goes up and down in play, such as Hit points, Stress or Coins."

    most_from = forms.ChoiceField(label="Its most is", required=False)
    most = _number("At most", 1, help_text="Blank for no limit.")
    way = _ways("It starts", full="Full, and harm lowers it", number="At a number")
    start = _number("Starts at", 0)

    def shown(self, part: SheetPart) -> dict[str, Any]:
        return {**asdict(part), "way": "full" if part.full else "number", "most_from": "".join(part.lines)}

    def described(self, part: SheetPart) -> SheetPart:
        line, full = self.cleaned_data["most_from"], self.cleaned_data.get("way") == "full"
        part = replace(part, lines=(line,) if line else (), most=None if line else part.most, full=full)
        if not (line or part.most) and (full or part.kind == "boxes"):
            words = (
                "Say how many." if part.kind == "boxes" else "To start full, it needs a most. Or start it at a number."
            )
            raise forms.ValidationError({"most": words})
        if not full and part.most and part.start > part.most:
            raise forms.ValidationError({"start": "A tracker starts between 0 and its most."})
        return replace(part, start=0) if full else part


class BoxesForm(TrackerForm):
    purpose = "A row of boxes to tick in play, such as Wounds."

    most_from = forms.ChoiceField(label="The number of boxes is", required=False)
    most = _number("How many", 1, _MOST_BOXES)
    way = _ways("They start", number="Empty", full="Ticked")
    start = None  # type: ignore[assignment]


class TextForm(LineForm):
    purpose = "Words that each player writes, and can rewrite in play, such as a class or a motto."
    takes_several = True

    long = _flag("It can run to several lines")

    def described(self, part: SheetPart) -> SheetPart:
        return part if part.key else replace(part, by_hand=True)


class ListForm(LineForm):
    purpose = "Entries that a player adds and removes in play, each with a note, such as Spells or Contacts."

    most = _number("Room for", 1, MOST_ENTRIES, help_text="Blank if the game sets no limit.")


class RollForm(PartForm):
    purpose = (
        "A button on the sheet. With several scores, each gets its own: “Strength check”, if this is named “check”."
    )

    dice = forms.CharField(label="Dice", max_length=LONGEST, help_text="Such as d20, 2d6, d100 or 4dF.")
    lines = _lines("With the scores", required=False, help_text="Tick none for dice alone.")
    way = _ways("The score is", **_USES_OF_A_SCORE)
    hits = _number("Count each die that shows at least", 1, 1_000, help_text="Leave it blank to keep the highest die.")
    target = _number("Succeeds from", help_text="Blank if the GM judges.")
    partial = _number("Partly succeeds from", help_text="Blank if it never does.")
    advantage = _flag("It can be rolled with advantage or disadvantage")
    damage = _flag("It is damage, which can be dealt to a foe")

    def __init__(self, draft: SheetDraft, *args: Any, **kwargs: Any) -> None:
        super().__init__(draft, *args, **kwargs)
        if "pool" in draft.lacks and isinstance(way := self.fields["way"], forms.ChoiceField):
            way.choices = {key: words for key, words in _USES_OF_A_SCORE.items() if key != "pool"}

    def shown(self, part: SheetPart) -> dict[str, Any]:
        return {**asdict(part), "way": "pool" if part.pool else "under" if part.under else "plus"}

    def clean_dice(self) -> str:
        dice: str = self.cleaned_data["dice"]
        return dice if dice == self.part.dice else _read_dice(dice)

    def described(self, part: SheetPart) -> SheetPart:
        way = self.cleaned_data["way"]
        if way != "plus" and not part.lines:
            raise forms.ValidationError({"lines": "Choose the score to roll with."})
        if way == "under":
            return replace(part, under=True, pool=False, hits=None, target=None, partial=None)
        if part.partial is not None and (part.target is None or part.partial >= part.target):
            raise forms.ValidationError({"partial": "This must be below the number from which it succeeds."})
        if way == "plus":
            return replace(part, under=False, pool=False, hits=None)
        if not (die := re.fullmatch(r"1?(d[0-9]+)", part.dice)):
            raise forms.ValidationError({"dice": "Give one die, such as d6. The score says how many."})
        return replace(part, under=False, pool=True, dice=die[1])


FORMS: dict[str, type[PartForm]] = {
    "score": ScoreForm,
    "sum": SumForm,
    "tracker": TrackerForm,
    "boxes": BoxesForm,
    "text": TextForm,
    "list": ListForm,
    "roll": RollForm,
    "section": SectionForm,
}


def form_for(draft: SheetDraft, part: SheetPart, data: QueryDict | None = None, section: str = "") -> PartForm:
    return (PartForm if part.in_the_file else FORMS[part.kind])(draft, part, data, section)


class TitleForm(forms.Form):
    title = forms.CharField(label="The game’s name", max_length=LONGEST_LABEL, label_suffix="")

    def clean_title(self) -> str:
        if not (title := tidy_line(self.cleaned_data["title"])):
            raise forms.ValidationError("Give it a name.")
        return title
