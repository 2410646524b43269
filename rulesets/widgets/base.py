import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.http import QueryDict

from rulesets.engine.questions import Question, tidy

Q = TypeVar("Q", bound=Question)


@dataclass
class Widget(Generic[Q]):
    question: Q
    value: Any = None
    # A digest of the answer that the page first showed, by which a later save tells an edit from a clash.
    seen: str = ""
    error: str = ""
    # Why it cannot be changed here, if it cannot.
    locked: str = ""
    # Tells its ids from those of the same question elsewhere on the page.
    prefix: str = ""

    @property
    def name(self) -> str:
        return f"q.{self.question.key}"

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

    def parse(self, data: QueryDict) -> Any:
        """The posted answer. What makes no sense is passed on as it came, for the question to refuse."""
        return tidy(data.get(self.name, ""))


def number(text: str, blank: int | None) -> Any:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[-+]?\d{1,12}", text) else text or blank


def grouped(rows: list[dict[str, Any]]) -> list[tuple[str, list[dict[str, Any]]]]:
    groups: dict[str, list[dict[str, Any]]] = {}
    for row in rows:
        groups.setdefault(row["group"], []).append(row)
    return list(groups.items())
