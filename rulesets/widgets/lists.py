from functools import cached_property
from itertools import zip_longest
from typing import Any

from django.http import QueryDict

from rulesets.engine.questions import Number, Pick, Question, Texts, tidy
from rulesets.engine.records import Records

from .base import Widget, grouped, number


class NumberWidget(Widget[Number]):
    def parse(self, data: QueryDict) -> Any:
        return number(data.get(self.name, ""), None)


class TextsWidget(Widget[Texts]):
    def parse(self, data: QueryDict) -> Any:
        return [text for item in data.getlist(self.name) if (text := tidy(item))]

    @property
    def slots(self) -> list[str]:
        texts = list(self.value or [])
        return texts + [""] * min(4 if self.question.most < 5 else 2, self.question.most - len(texts))


class PickManyWidget(Widget[Pick]):
    def parse(self, data: QueryDict) -> Any:
        keys = {str(option.key): option.key for option in self.question.options}
        own = [text for item in data.getlist(f"{self.name}.own") if self.question.own and (text := tidy(item))]
        return [keys.get(text, text) for text in data.getlist(self.name)] + own

    @cached_property
    def picked(self) -> list[Any]:
        return list(self.value or [])

    @cached_property
    def groups(self) -> list[dict[str, Any]]:
        rows = [
            {"option": option, "group": option.group, "picked": not option.closed and option.key in self.picked}
            for option in self.question.options
        ]
        return [
            {
                "label": label,
                "rows": members,
                "picked": any(row["picked"] for row in members),
                "open": sum(not row["option"].closed for row in members),
            }
            for label, members in grouped(rows)
        ]

    @property
    def own(self) -> list[str]:
        """What the player wrote in, and a blank for more."""
        written = [key for key in self.picked if isinstance(key, str) and key and not self.question.find(key)]
        return written if written and self.question.kind == "pick_one" else [*written, ""]

    @cached_property
    def terse(self) -> bool:
        return not any(option.hint or option.closed for option in self.question.options)


class PickOneWidget(PickManyWidget):
    def parse(self, data: QueryDict) -> Any:
        return next(reversed(super().parse(data)), None)

    @cached_property
    def picked(self) -> list[Any]:
        return [self.value if self.question.own or self.value in self.question.open_keys else self.question.initial]


class RecordsWidget(Widget[Records]):
    def parse(self, data: QueryDict) -> Any:
        fields = self.question.fields
        columns = [[self._cell(field, text) for text in data.getlist(f"{self.name}.{field.key}")] for field in fields]
        entries = [dict(zip((field.key for field in fields), row, strict=True)) for row in zip_longest(*columns)]
        return [entry for entry in entries if any(entry[field.key] not in (None, "") for field in fields)]

    @staticmethod
    def _cell(field: Question, text: str) -> Any:
        if isinstance(field, Pick):
            return next((option.key for option in field.options if str(option.key) == text), text)
        return number(text, None) if isinstance(field, Number) else tidy(text)

    @property
    def rows(self) -> list[list[tuple[Question, Any]]]:
        entries = list(self.value or [])
        entries += [{}] * max(0, min(2, self.question.most - len(entries)))
        return [[(field, entry.get(field.key)) for field in self.question.fields] for entry in entries]
