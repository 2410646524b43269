"""A character as people read it, and who may read which part."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from .figures import Amount, Figure, Origin, Term, numeral, plain
from .rulebook import Row

# A longer explanation shows its first and last terms, and sums up the rest.
MOST_REASONS = 40


class Audience(IntEnum):
    """Who may read something. Each audience also reads what the lower ones do."""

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
    """One labelled value on a sheet, with its explanation."""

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
    # A value and a text to show the party instead, where the true ones would give away a secret.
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
    """A figure's terms, ready to show. `show` turns an amount into text."""
    shown: list[Reason] = []
    for term in _abridged(figure.terms):
        size = max(term.amount, -term.amount)
        text = (show or numeral)(size).removeprefix("+")
        if term.amount < 0:
            text = f"−{text}"
        elif shown:
            text = f"+{text}"
        shown.append(Reason(term.label, term.amount, text, term.origin, term.faces, term.sides))
    return tuple(shown)


def _abridged(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    if len(terms) <= MOST_REASONS:
        return terms
    kept = MOST_REASONS // 2
    middle = terms[kept:-kept]
    summary = Term(f"{len(middle)} more, in the log", Figure(middle).exact, Origin.PLAY)
    return (*terms[:kept], summary, *terms[-kept:])


def figure_line(
    key: str, label: str, figure: Figure, part: str, show: Callable[[Any], str] | None = None, **fields: Any
) -> Line:
    amount = figure.exact
    text = (show or numeral)(amount)
    return Line(key, label, plain(amount), text, part, reasons=reasons(figure, show), **fields)


def text_line(key: str, label: str, text: str, part: str, **fields: Any) -> Line:
    """A line of words, which stays off the page while it is blank."""
    return Line(key, label, text, text, part if text else "", **fields)


def row_line(key: str, label: str, row: Row, part: str, audience: Audience = Audience.PARTY, note: str = "") -> Line:
    return Line(key, label, row.key, row.label, part, audience, note=note, origin=row.origin)


def list_line(key: str, label: str, items: list[str], part: str, **fields: Any) -> Line:
    """A line that lists things, which stays off the page while it is empty."""
    return Line(key, label, items, ", ".join(items), part if items else "", **fields)


@dataclass(frozen=True)
class Change:
    """How one line differs between two sheets."""

    label: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.label} {_in_a_sentence(self.before)} to {_in_a_sentence(self.after)}"


def _in_a_sentence(text: str) -> str:
    if not text:
        return "nothing"
    return f"“{text}”" if " " in text else text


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

    def only(self, keys: Iterable[str]) -> "Sheet":
        """The lines that have these keys, in the keys' order."""
        return Sheet(tuple(self.line[key] for key in keys if key in self.line))

    def seen_by(self, viewer: Audience) -> "Sheet":
        """The sheet with only what this viewer may read. Secrets are cut here and nowhere else."""
        lines = [line for line in self.lines if line.audience <= viewer]
        if viewer is Audience.PARTY:
            lines = [_unexplained(line) for line in lines]
        return Sheet(tuple(lines))

    def changes_since(self, earlier: "Sheet", common_only: bool = False) -> list[Change]:
        """The shown lines whose words differ. With `common_only`, those that either sheet lacks are passed over."""
        before = {line.key: line for line in earlier.lines if line.part}
        after = {line.key: line for line in self.lines if line.part}
        removed = [line for key, line in before.items() if key not in after]
        changes = []
        for line in [*after.values(), *removed]:
            old = before.get(line.key)
            new = after.get(line.key)
            if common_only and not (old and new):
                continue
            change = Change(line.label, old.words if old else "", new.words if new else "")
            if change.before != change.after:
                changes.append(change)
        return changes

    def to_text(self) -> str:
        return _SHEET.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_text(text: str) -> "Sheet":
        return _SHEET.validate_json(text)


def _unexplained(line: Line) -> Line:
    """A line as the party gets it: without its terms or note, which may hold secrets."""
    value, text = line.cover or (line.value, line.text)
    return replace(line, value=value, text=text, reasons=(), note="", origin=None, cover=None)


_SHEET = TypeAdapter(Sheet)
