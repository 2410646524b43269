"""What all widgets share."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from rulesets.engine.questions import Question, tidy
from rulesets.forms.data import ANSWER_PREFIX, Fields

Q = TypeVar("Q", bound=Question)
R = TypeVar("R")

# A list with more entries than this can be searched.
LONG_LIST = 14


@dataclass
class Widget(Generic[Q]):
    """A question with its present answer, as its template reads it. This plain one serves for text."""

    question: Q
    value: Any = None
    # A digest of the answer that the page first showed, by which a later save tells an edit from a clash.
    seen: str = ""
    error: str = ""
    # Why it cannot be changed here, if it cannot.
    locked: str = ""
    # Keeps its ids apart from those of the same question elsewhere on the page.
    prefix: str = ""
    # Its form's fields, if it is drawn again while they are being filled in.
    posted: Fields = field(default_factory=Fields)

    @property
    def name(self) -> str:
        return ANSWER_PREFIX + self.question.key

    @property
    def id(self) -> str:
        return self.prefix + self.name.replace(".", "-")

    @property
    def template(self) -> str:
        if self.locked:
            return "questions/locked.html"
        return self.question.widget or f"questions/{self.question.kind}.html"

    @property
    def text(self) -> str:
        return self.question.describe(self.value)

    @property
    def length(self) -> int:
        """How many entries its list has."""
        return 0

    @property
    def searchable(self) -> bool:
        return self.length > LONG_LIST

    def parse(self, fields: Fields) -> Any:
        """The posted answer. What makes no sense is passed on as it came, for the question to refuse."""
        return tidy(fields.get(self.name, ""))


def typed_number(text: str, blank: int | None) -> Any:
    """The whole number in a field, `blank` if it is empty, or else its text."""
    text = text.strip().replace("−", "-")
    if not text:
        return blank
    return int(text) if re.fullmatch(r"[-+]?\d{1,12}", text) else text


def with_blanks(entries: list[Any], blank: Any, spare: int, filled: list[bool]) -> list[Any]:
    """`filled` says which rows of the form held anything.

    One that has been cleared keeps its place, or the next would move under the cursor and be lost.
    """
    rows = list(entries)
    cleared = [place for place, is_filled in enumerate(filled) if not is_filled] if sum(filled) == len(entries) else []
    for place in cleared[:spare]:
        rows.insert(place, blank)
    return rows + [blank] * (spare - len(cleared))


def filled_texts(texts: Iterable[str]) -> list[str]:
    tidied = [tidy(text) for text in texts]
    return [text for text in tidied if text]


@dataclass
class Group(Generic[R]):
    """Rows that fold away under one label."""

    label: str
    rows: list[R]


def grouped(rows: Iterable[R], label_of: Callable[[R], str]) -> list[Group[R]]:
    by_label: dict[str, list[R]] = {}
    for row in rows:
        by_label.setdefault(label_of(row), []).append(row)
    return [Group(label, members) for label, members in by_label.items()]
