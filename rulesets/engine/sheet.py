"""A character as people read it, and who may read which part."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from .figures import Amount, Figure, Origin, folded, numeral, plain
from .rulebook import Row


class Audience(IntEnum):
    """Who may read something. Each audience also reads what the lower ones do."""

    PARTY = 0
    OWNER = 1
    GM = 2


_READERS = {Audience.PARTY: "the party", Audience.OWNER: "its player", Audience.GM: "the GM alone"}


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
    # A few words on a rule that the value breaks.
    warning: str = ""

    @property
    def remarks(self) -> str:
        return "; ".join(remark for remark in (self.aside, self.warning) if remark)

    @property
    def words(self) -> str:
        return f"{self.text} ({self.remarks})" if self.aside or self.warning else self.text

    @property
    def sentences(self) -> list[str]:
        """Its items, if commas would run them together."""
        items = self.value if isinstance(self.value, list) else []
        return items if any(isinstance(item, str) and item.endswith((".", "!", "?")) for item in items) else []

    @property
    def explained(self) -> bool:
        return bool(self.reasons or self.origin)


def reasons(figure: Figure, show: Callable[[Any], str] | None = None) -> tuple[Reason, ...]:
    """A figure's terms, ready to show. `show` turns an amount into text."""
    shown: list[Reason] = []
    for term in folded(figure.terms):
        size = max(term.amount, -term.amount)
        text = (show or numeral)(size).removeprefix("+")
        if term.amount < 0:
            text = f"−{text}"
        elif shown:
            text = f"+{text}"
        shown.append(Reason(term.label, term.amount, text, term.origin, term.faces, term.sides))
    return tuple(shown)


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
    # Of a list: the items that went, and those that came.
    items: tuple[Counter[str], Counter[str]] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of_items(cls, label: str, went: Counter[str], came: Counter[str]) -> "Change":
        return cls(label, ", ".join(went.elements()), ", ".join(came.elements()), (went, came))

    def __str__(self) -> str:
        if self.items and not (self.before and self.after):
            return f"{self.label}: {self.after or self.before} {'added' if self.after else 'taken away'}"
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
        """All that reads differently on the lines that either sheet shows.

        With `common_only`, a line that either sheet lacks is passed over.
        """
        shown_keys = dict.fromkeys(line.key for line in (*self.lines, *earlier.lines) if line.part)
        changes = []
        for key in shown_keys:
            old = earlier.line.get(key)
            new = self.line.get(key)
            if old and new:
                changes += _changes_to_line(old, new)
            elif new and not common_only:
                changes.append(Change(new.label, "", new.words))
            elif old and not common_only:
                changes.append(Change(old.label, old.words, ""))
        return [change for change in changes if change.before != change.after]

    def to_text(self) -> str:
        return _SHEET.dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_text(text: str) -> "Sheet":
        return _SHEET.validate_json(text)


def _changes_to_line(old: Line, new: Line) -> list[Change]:
    if old.label != new.label:
        return [Change(old.label, f"{old.label}: {old.words}", f"{new.label}: {new.words}")]
    return [
        _change_of_value(old, new),
        Change(f"The note on {new.label}", old.note, new.note),
        Change(f"{new.label}: seen by", _READERS[old.audience], _READERS[new.audience]),
    ]


def _change_of_value(old: Line, new: Line) -> Change:
    """Of a list, it gives only the items that went and came. Their order does not count."""
    if not (_lists_items(old) and _lists_items(new)):
        return Change(new.label, old.words, new.words)
    went = Counter(old.value) - Counter(new.value)
    came = Counter(new.value) - Counter(old.value)
    return Change.of_items(new.label, went, came)


def _lists_items(line: Line) -> bool:
    is_texts = isinstance(line.value, list) and all(isinstance(item, str) for item in line.value)
    return is_texts and line.words == ", ".join(line.value)


def _unexplained(line: Line) -> Line:
    """A line as the party gets it: without its terms or note, which may hold secrets."""
    value, text = line.cover or (line.value, line.text)
    return replace(line, value=value, text=text, reasons=(), note="", origin=None, cover=None)


_SHEET = TypeAdapter(Sheet)
