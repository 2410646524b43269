"""Widgets for numbers, options, and lists of texts or entries."""

from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

from rulesets.engine.questions import Number, Option, Pick, Question, Texts, tidy
from rulesets.engine.records import Records
from rulesets.forms.data import Fields

from .base import Widget, filled_texts, grouped, typed_number, with_blanks

# A list with room for no more than this shows all its blanks at once. A longer one shows a few at a time.
SHORT_LIST = 4
SPARE_ROWS = 2


class NumberWidget(Widget[Number]):
    def parse(self, fields: Fields) -> Any:
        return typed_number(fields.get(self.name, ""), blank=None)


class TextsWidget(Widget[Texts]):
    def parse(self, fields: Fields) -> Any:
        return filled_texts(fields.getlist(self.name))

    @property
    def slots(self) -> list[str]:
        texts = list(self.value or [])
        room = self.question.most - len(texts)
        blanks = room if self.question.most <= SHORT_LIST else min(room, SPARE_ROWS)
        return with_blanks(texts, "", blanks, [bool(filled_texts([text])) for text in self.posted.getlist(self.name)])


@dataclass
class OptionRow:
    option: Option
    picked: bool


@dataclass
class OptionGroup:
    label: str
    rows: list[OptionRow]

    @property
    def picked(self) -> bool:
        return any(row.picked for row in self.rows)

    @property
    def chosen(self) -> str:
        return ", ".join(row.option.label for row in self.rows if row.picked)


class PickManyWidget(Widget[Pick]):
    input_type = "checkbox"

    def parse(self, fields: Fields) -> Any:
        keys_by_text = {str(option.key): option.key for option in self.question.options}
        answer = [keys_by_text.get(text, text) for text in fields.getlist(self.name)]
        if self.question.own:
            answer += filled_texts(fields.getlist(f"{self.name}.own"))
        return answer

    @cached_property
    def picked(self) -> list[Any]:
        return list(self.value or [])

    @cached_property
    def groups(self) -> list[OptionGroup]:
        """The open options."""
        rows = [OptionRow(option, option.key in self.picked) for option in self.question.options if not option.closed]
        return [OptionGroup(group.label, group.rows) for group in grouped(rows, lambda row: row.option.group)]

    @cached_property
    def closed(self) -> list[Option]:
        return [option for option in self.question.options if option.closed]

    @property
    def length(self) -> int:
        return len(self.question.options)

    @property
    def written_in(self) -> list[str]:
        return [key for key in self.picked if isinstance(key, str) and key and not self.question.find(key)]

    @property
    def own(self) -> list[str]:
        """The boxes for answers of the player's own: those written in, and a blank for more."""
        return [*self.written_in, ""]

    @cached_property
    def terse(self) -> bool:
        """Whether the options are labels alone, which fit side by side."""
        return not any(option.hint or option.about for option in self.question.options)


class PickOneWidget(PickManyWidget):
    input_type = "radio"

    def parse(self, fields: Fields) -> Any:
        # What was written in comes last, and so wins over a ticked option.
        answers = super().parse(fields)
        return answers[-1] if answers else None

    @cached_property
    def picked(self) -> list[Any]:
        if self.question.own or self.value in self.question.open_keys:
            return [self.value]
        return [self.question.initial]

    @property
    def own(self) -> list[str]:
        return self.written_in or [""]


class RecordsWidget(Widget[Records]):
    def parse(self, fields: Fields) -> Any:
        keys = [field.key for field in self.question.fields]
        return [dict(zip(keys, row, strict=True)) for row in self._rows_in(fields) if _is_filled(row)]

    def _rows_in(self, fields: Fields) -> list[tuple[Any, ...]]:
        return list(zip_longest(*(self._column(fields, field) for field in self.question.fields)))

    def _column(self, fields: Fields, field: Question) -> list[Any]:
        return [_cell(field, text) for text in fields.getlist(f"{self.name}.{field.key}")]

    @property
    def rows(self) -> list[list[tuple[Question, Any]]]:
        """Each entry's fields with their values, then some blank entries."""
        entries = list(self.value or [])
        room = self.question.most - len(entries)
        entries = with_blanks(
            entries, {}, min(room, SPARE_ROWS), [_is_filled(row) for row in self._rows_in(self.posted)]
        )
        return [self._cells(entry) for entry in entries]

    def _cells(self, entry: dict[str, Any]) -> list[tuple[Question, Any]]:
        return [(field, entry.get(field.key)) for field in self.question.fields]


def _is_filled(row: tuple[Any, ...]) -> bool:
    return any(cell not in (None, "") for cell in row)


def _cell(field: Question, text: str) -> Any:
    if isinstance(field, Pick):
        return next((option.key for option in field.options if str(option.key) == text), text)
    if isinstance(field, Number):
        return typed_number(text, blank=None)
    return tidy(text)
