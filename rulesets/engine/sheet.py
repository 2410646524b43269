"""A character as people read it, and who may read which part."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from .figures import Amount, Figure, Origin, Term, numeral, plain
from .rulebook import Row

MOST_REASONS = 40


class Audience(IntEnum):
    """Each sees all that those before it see."""

    PARTY = 0
    OWNER = 1
    GM = 2


@dataclass(slots=True)
class Reason:
    """A term of a figure, ready to show."""

    label: str
    amount: Amount
    text: str
    origin: Origin
    faces: tuple[int, ...] = ()
    sides: int = 6


@dataclass(slots=True)
class Line:
    key: str
    label: str
    # `value` is for programs and `text` for people.
    value: Any
    text: str
    # Where the game's template shows it. A line in no part is only a value.
    part: str = ""
    audience: Audience = Audience.PARTY
    reasons: tuple[Reason, ...] = ()
    note: str = ""
    origin: Origin | None = None
    # The value and text that the party gets, where the true ones would betray a secret.
    cover: tuple[Any, str] | None = None
    # A few words shown beside the value, and not counted in it.
    aside: str = ""

    @property
    def words(self) -> str:
        return f"{self.text} ({self.aside})" if self.aside else self.text

    @property
    def explained(self) -> bool:
        return bool(self.reasons or self.origin)


def reasons(figure: Figure, show: Callable[[Any], str] | None = None) -> tuple[Reason, ...]:
    terms = figure.terms
    if len(terms) > MOST_REASONS:
        half = MOST_REASONS // 2
        middle = Term(f"{len(terms) - 2 * half} more, in the log", Figure(terms[half:-half]).exact, Origin.PLAY)
        terms = (*terms[:half], middle, *terms[-half:])
    shown: list[Reason] = []
    for term in terms:
        sign = "−" if term.amount < 0 else "+" if shown else ""
        text = sign + (show or numeral)(-term.amount if term.amount < 0 else term.amount).removeprefix("+")
        shown.append(Reason(term.label, term.amount, text, term.origin, term.faces, term.sides))
    return tuple(shown)


def figure_line(
    key: str, label: str, figure: Figure, part: str, show: Callable[[Any], str] | None = None, **rest: Any
) -> Line:
    amount = figure.exact
    return Line(key, label, plain(amount), (show or numeral)(amount), part, reasons=reasons(figure, show), **rest)


def text_line(key: str, label: str, text: str, part: str, **rest: Any) -> Line:
    """A line of words, which stays off the page while it is blank."""
    return Line(key, label, text, text, part if text else "", **rest)


def row_line(key: str, label: str, row: Row, part: str, audience: Audience = Audience.PARTY, note: str = "") -> Line:
    return Line(key, label, row.key, row.label, part, audience, note=note, origin=row.origin)


def list_line(key: str, label: str, items: list[str], part: str, **rest: Any) -> Line:
    return Line(key, label, items, ", ".join(items), part if items else "", **rest)


@dataclass(frozen=True)
class Change:
    label: str
    before: str
    after: str

    def __str__(self) -> str:
        before, after = (f"“{text}”" if " " in text else text or "nothing" for text in (self.before, self.after))
        return f"{self.label} {before} to {after}"


@dataclass(frozen=True)
class Sheet:
    lines: tuple[Line, ...] = ()

    @cached_property
    def line(self) -> dict[str, Line]:
        return {line.key: line for line in self.lines}

    @cached_property
    def part(self) -> dict[str, list[Line]]:
        parts: dict[str, list[Line]] = {}
        for line in self.lines:
            if line.part:
                parts.setdefault(line.part, []).append(line)
        return parts

    @cached_property
    def values(self) -> dict[str, Any]:
        return {line.key: line.value for line in self.lines}

    def seen_by(self, viewer: Audience) -> "Sheet":
        """The one place where secrets are cut. Whatever shows a sheet starts from this."""
        lines: Iterable[Line] = (line for line in self.lines if line.audience <= viewer)
        return Sheet(tuple(map(_bare, lines) if viewer is Audience.PARTY else lines))

    def changes_since(self, earlier: "Sheet", common_only: bool = False) -> list[Change]:
        before, after = ({line.key: line for line in sheet.lines if line.part} for sheet in (earlier, self))
        changes = [
            Change(line.label, before[key].words if key in before else "", after[key].words if key in after else "")
            for key, line in (after | before | after).items()
            if not common_only or (key in before and key in after)
        ]
        return [change for change in changes if change.before != change.after]

    def to_text(self) -> str:
        return _SHEET.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_text(text: str) -> "Sheet":
        return _SHEET.validate_json(text)


def _bare(line: Line) -> Line:
    value, text = line.cover or (line.value, line.text)
    return replace(line, value=value, text=text, reasons=(), note="", origin=None, cover=None)


_SHEET = TypeAdapter(Sheet)
