"""What the forms for a sheet's parts share, in a game of the GM's own or among the house additions."""

import re
from dataclasses import asdict, fields, replace
from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.engine.questions import tidy, tidy_line
from rulesets.engine.sheet_parts import SheetPart
from rulesets.engine.words import fold
from rulesets.gamefiles.limits import LONGEST_LABEL, LONGEST_TEXT, MOST_VERBS_IN_A_ROW

from .arranging import resting_on, with_new_parts, with_part
from .sheet_drafts import SheetDraft

_ALL_OF = "all of "
_BULLET = re.compile(r"^(?:[-*•·☐□○]|\d+[.)])\s+")
_LEADERS = re.compile(r"\s*(?:\.{3,}|_{3,}|…+)\s*")
# That of the section to which each kind goes, if none has that kind yet.
_USUAL_STYLES = {"score": "shields", "sum": "tiles", "tracker": "tiles", "boxes": "tiles"}


class PartForm(forms.Form):
    """As it is, it serves for a part whose workings only the game's file can change."""

    purpose = "How it works is written in the game’s file, and stays as it is there."
    # A new one's form takes a column of names.
    takes_several = False
    column_help = "One on each line."
    # These come after a kind's own fields.
    _LAST = ("section", "about", "private")

    label = forms.CharField(label="Name", max_length=LONGEST_LABEL, widget=forms.TextInput({"dir": "auto"}))
    section = forms.ChoiceField(label="In the section", required=False)
    about = forms.CharField(label="What it means (optional)", max_length=LONGEST_TEXT, required=False)

    def __init__(self, draft: SheetDraft, part: SheetPart, data: QueryDict | None = None, section: str = "") -> None:
        """A part with no key is a new one."""
        super().__init__(data, initial=self.shown(part) if part.key else {}, label_suffix="")
        self.draft, self.part = draft, part
        self.takes_several &= not part.key
        self.order_fields([name for name in self.fields if name not in self._LAST])
        if self.takes_several:
            self.fields["label"] = forms.CharField(
                label="Names",
                help_text=self.column_help,
                max_length=20_000,
                widget=forms.Textarea({"rows": 4, "dir": "auto"}),
            )
        if part.kind == "line":
            del self.fields["label"], self.fields["about"]
        for name in (*draft.lacks, *(["section"] if part.kind in ("roll", "section") else [])):
            self.fields.pop(name, None)
        self._offer_sections(section)
        self._offer_numbers()

    def shown(self, part: SheetPart) -> dict[str, Any]:
        return asdict(part)

    def _offer_sections(self, wanted: str) -> None:
        if not isinstance(field := self.fields.get("section"), forms.ChoiceField):
            return
        sections = [part for part in self.draft.parts if part.kind == "section"]
        if self.part.kind not in ("list", "line"):
            sections = [each for each in sections if each.style != "items"]
        # Out of its section, a line that no form makes could not be found here again.
        none = [] if self.part.kind == "line" and self.part.section else [("", "None: after the others")]
        field.choices = [*((each.key, each.label) for each in sections), *none]
        alike = [part.section for part in self.draft.parts if part.kind == self.part.kind][-1:]
        suited = [each.key for each in sections if each.style == _USUAL_STYLES.get(self.part.kind, "facts")]
        field.initial = wanted or next(iter([*alike, *suited]), None)

    def _offer_numbers(self) -> None:
        draft = self.draft
        self.groups: dict[str, dict[str, str]] = {}
        if not {"lines", "most_from"} & self.fields.keys():
            return
        titles = {part.key: part.label for part in draft.parts if part.kind == "section"}
        circular = resting_on(self.part, draft.parts, draft.name_of)
        for part in draft.numbers():
            if draft.name_of(part) not in circular:
                self.groups.setdefault(titles.get(part.section, draft.unplaced), {})[draft.name_of(part)] = part.label
        if others := draft.other_numbers():
            self.groups[draft.member.campaign.game_title] = others
        if isinstance(field := self.fields.get("lines"), forms.MultipleChoiceField):
            field.choices = [
                (
                    title,
                    [*([(_ALL_OF + title, "All of these")] if len(its) > 2 and its != others else []), *its.items()],
                )
                for title, its in self.groups.items()
            ]
            field.help_text = field.help_text if self.groups else "There are no scores yet. Add some first."
        if isinstance(field := self.fields.get("most_from"), forms.ChoiceField):
            field.choices = [
                ("", "The same for everyone"),
                *((title, list(its.items())) for title, its in self.groups.items()),
            ]

    def clean_label(self) -> str:
        written = self.cleaned_data["label"]
        if not (label := tidy(written) if self.takes_several else tidy_line(written)):
            raise forms.ValidationError("Give it a name.")
        return label

    def clean_about(self) -> str:
        about: str = self.cleaned_data["about"]
        # A text box drops the line breaks that a file can have.
        return self.part.about if about == self.part.about.replace("\n", "") else tidy_line(about)

    def clean_lines(self) -> tuple[str, ...]:
        ticked = self.cleaned_data["lines"]
        keys = [key for title, its in self.groups.items() for key in its if key in ticked or _ALL_OF + title in ticked]
        return self.part.lines if set(keys) == set(self.part.lines) else tuple(keys)

    def described(self, part: SheetPart) -> SheetPart:
        """Finishes a part that has each answer whose name is one of its own. Raises ValidationError."""
        return part

    def named(self, line: str) -> dict[str, Any]:
        """What one line of a pasted column says."""
        return {"label": tidy_line(line)}

    def clean(self) -> None:
        if self.errors:
            return
        answers = {
            each.name: self.cleaned_data.get(each.name) for each in fields(SheetPart) if each.name in self.fields
        }
        blank = SheetPart("", self.part.kind, "")
        part = replace(
            self.part, **{name: getattr(blank, name) if each is None else each for name, each in answers.items()}
        )
        lines = [_BULLET.sub("", _LEADERS.sub(" ", line).strip()) for line in part.label.splitlines()]
        # In a column, one that ends in a colon is its heading.
        lines = [line for line in lines if line and not (lines[1:] and line.endswith(":"))]
        if len(lines) > MOST_VERBS_IN_A_ROW:
            raise forms.ValidationError(
                {"label": f"Add {MOST_VERBS_IN_A_ROW} at a time at most. This has {len(lines)}."}
            )
        made = [replace(part, **self.named(line)) for line in lines] if self.takes_several else [part]
        self.made = self._without_repeats([self.described(each) for each in made])

    def _without_repeats(self, made: list[SheetPart]) -> list[SheetPart]:
        """A new part that is there already was sent twice, and is passed over."""

        def group(part: SheetPart) -> str:
            return part.kind if part.kind in ("roll", "section") else ""

        others = {(group(each), fold(each.label)): each for each in self.draft.parts if each.key != self.part.key}
        new = []
        for part in made:
            other = others.setdefault((group(part), fold(part.label)), part)
            if len(part.label) > LONGEST_LABEL:
                words = (
                    f"“{part.label[:30]}…” is longer than {LONGEST_LABEL} characters. Put each name on its own line."
                )
                raise forms.ValidationError({"label": words})
            if other is part or (part.key and part.label == self.part.label):
                new.append(part)
            elif part.key or replace(other, key="") != part:
                is_here = (
                    f"There is a “{other.label}” already" if other.key else f"“{other.label}” is in this list twice"
                )
                raise forms.ValidationError({"label": f"{is_here}. Give this another name."})
        return new

    def applied(self) -> SheetDraft:
        """The draft with what the form says. Raises Unplayable."""
        draft = self.draft
        if self.part.key:
            return draft.with_parts(with_part(draft.parts, self.made[0]))
        return draft.with_parts(with_new_parts(draft.parts, draft.keyed(self.made), draft.name_of))
