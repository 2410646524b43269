"""The question that asks for a list of entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from .questions import MISSING, Answers, Question, Unfit


@dataclass(kw_only=True)
class Records(Question):
    """A list of entries, each of which answers the same few questions."""

    kind = "records"

    fields: Sequence[Question]
    most: int
    noun: str
    # How many a generated character has.
    usual: int = 0

    def read(self, answer: Any) -> list[dict[str, Any]]:
        if not isinstance(answer, list) or not all(isinstance(entry, dict) for entry in answer):
            raise Unfit("This must be a list of entries.")
        if len(answer) > self.most:
            raise Unfit(f"There is room for {self.most}, not {len(answer)}.")
        return [self._entry(number, entry) for number, entry in enumerate(answer, 1)]

    def _entry(self, number: int, entry: dict[str, Any]) -> dict[str, Any]:
        cleaned = {}
        for field in self.fields:
            value = entry.get(field.key, field.default)
            try:
                cleaned[field.key] = field.clean("" if value is MISSING else value)
            except Unfit as fault:
                raise Unfit(f"{self.noun.capitalize()} {number}, {field.label.lower()}: {fault}") from None
        return cleaned

    def guess(self, rng: Random, answers: Answers) -> list[dict[str, Any]]:
        entries = []
        for _ in range(min(self.usual, self.most)):
            entries.append({field.key: field.random(rng, answers) for field in self.fields})
        return entries

    def describe(self, value: list[dict[str, Any]]) -> str:
        return "; ".join(self._describe_entry(entry) for entry in value) or "None"

    def _describe_entry(self, entry: dict[str, Any]) -> str:
        filled = [field for field in self.fields if entry[field.key] not in (None, "")]
        return ", ".join(field.describe(entry[field.key]) for field in filled)
