"""Reading a foe's stats as books print them, such as `4 HP, 1 Armor` or `AC 6 [13], HD 1 (4hp)`."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from rulesets.engine.fights import NOTES, NUMERIC_COLUMNS
from rulesets.engine.notation import why_unreadable
from rulesets.engine.questions import Unfit
from rulesets.engine.rulebook import Column, Table
from rulesets.engine.words import fold

LARGEST_STAT = 9_999

_HEALTH = ("hp", "hit points", "hit protection", "health")
_SYNONYMS = (
    _HEALTH,
    ("armour", "armor"),
    ("ac", "armour class", "armor class"),
    ("attack", "attacks", "att", "atk"),
    ("damage", "dmg", "dam"),
)
# These show that a line is one of stats, whether or not the game has a column for them.
_USUAL_STATS = ("hd", "hit dice", "str", "siz", "dex", "wil", "speed", "move", "mv", "level", "lv", "morale")
_AMOUNT = r"\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,4})?|[+-]?\d{1,3}(?:,\d{3})+|[+-]?\d{1,9}"
# A comma in brackets, or in a number such as 1,200, parts nothing.
_PARTS = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?<![\d,])\d{1,3},\d{3}\b|[^,;|])+")
_PROSE = re.compile(r"[a-z]+ (?!.*\bd\d|.*\dd\d)[^:]+")
# Stats that only spaces part, such as `SIZ 14 DEX 10`.
_RUN_OF_STATS = re.compile(r"[A-Z][A-Za-z ]{1,20}:? [+-]?\d")


class StatReader:
    def __init__(self, table: Table, needed: Sequence[str]) -> None:
        """`needed` has the keys of the columns that a foe's trackers count down from, its health first."""
        self.columns = _columns_by_name(table, needed)
        self.health = needed[0] if needed else ""
        labels = _any_of(self.columns)
        known = _any_of({*self.columns, *_USUAL_STATS, *(name for names in _SYNONYMS for name in names)})
        health = _any_of(name for name, column in self.columns.items() if column.key == self.health) or "(?!)"
        self._label_first = re.compile(rf"(?P<label>{labels})(?![^\W\d])\.? ?[:=]? ?(?P<cell>.+)", re.I)
        self._number_first = re.compile(rf"(?P<cell>{_AMOUNT}) ?(?P<label>{labels})(?!\w)\.?(?P<rest>.*)", re.I)
        self._next_number = re.compile(rf" (?:{labels}) ?[:=]? ?[+-]?\d", re.I)
        self._health = re.compile(rf"\b(?:{health}) ?[:=]? ?({_AMOUNT})|(?<![\w-])(\d{{1,4}}) ?(?:{health})\b", re.I)
        self._healths = re.compile(
            rf"\b(?:{health}) ?[:=]? ?(\d{{1,4}}(?:,(?!\d{{3}}) ?\d{{1,4}})+)(?= ?(?:[,;|)]|\.(?!\d)|$))", re.I | re.M
        )
        # Where a line's stats begin.
        self.first_stat = re.compile(
            rf"(?<!\w)(?:(?:{known})(?: ?[:=]| ?[+-]?d?\d)|\d{{1,4}} ?(?:{known})\b(?! ?[:=]| ?[+-]?d?\d))", re.I
        )
        self.label = re.compile(rf"(?:{known})(?!\w)", re.I)

    def gives_health(self, line: str) -> bool:
        """In a game whose foes have no such number, any stat will do."""
        return bool((self._health if self.health else self.first_stat).search(line))

    def healths_in(self, lines: Sequence[str]) -> tuple[list[int], list[str]]:
        """The numbers of such as `hp 4, 5, 6`, which has one for each foe, and the lines with only the first."""
        text = "\n".join(lines)
        match = self._healths.search(text)
        if not match:
            return [], list(lines)
        healths = [int(number) for number in match[1].split(",")]
        return healths, f"{text[: match.start(1)]}{healths[0]}{text[match.end(1) :]}".split("\n")

    def read(self, lines: Sequence[str]) -> dict[str, Any]:
        """A number may be dice that are still to be rolled. Whatever has no column is kept in the notes."""
        stats: dict[str, Any] = {}
        for line in lines:
            carried_on = NOTES
            for part in filter(None, map(str.strip, _PARTS.findall(line))):
                carried_on = self._read_part(part, stats, carried_on)
        return stats

    def _read_part(self, part: str, stats: dict[str, Any], carried_on: str) -> str:
        """Returns the key of the text that a part with no label would carry on."""
        match = self._label_first.fullmatch(part) or self._number_first.fullmatch(part)
        column = self.columns[fold(match["label"])] if match else None
        # A note may well go on with such as “attacks at night”.
        is_prose = column and column.type not in NUMERIC_COLUMNS and NOTES in stats and _PROSE.fullmatch(part)
        if not match and (further := self._next_number.search(part)) and _RUN_OF_STATS.match(part):
            _add_text(stats, NOTES, part[: further.start()])
            return self._read_part(part[further.start() + 1 :], stats, NOTES)
        if not (match and column) or is_prose:
            if health := self._health.search(part):
                stats.setdefault(self.health, _number(health[1] or health[2], "Its health"))
            key = NOTES if self.first_stat.match(part) else carried_on
            _add_text(stats, key, part)
            return key
        if column.type not in NUMERIC_COLUMNS:
            cell = match["cell"]
            end = next_stat.start() if (next_stat := self._next_number.search(cell)) else len(cell)
            _add_text(stats, column.key, cell[:end].strip())
            return self._read_part(cell[end:].strip(), stats, NOTES) if next_stat else column.key
        amount = re.match(_AMOUNT, re.sub("[−–]", "-", match["cell"]), re.I)
        if not amount and column.key == self.health and self.health not in stats:
            raise Unfit(f"{column.label} must be a whole number or dice, and not “{match['cell'][:40]}”.")
        if not amount or column.key in stats:
            _add_text(stats, NOTES, part)
            return NOTES
        stats[column.key] = _number(amount[0], column.label)
        rest = (match.groupdict().get("rest") or match["cell"][amount.end() :]).strip(" .")
        if self.first_stat.match(rest) or (_RUN_OF_STATS.match(rest) and self._next_number.search(rest)):
            return self._read_part(rest, stats, NOTES)
        if rest:
            _add_text(stats, NOTES, part)
        return NOTES


def _columns_by_name(table: Table, needed: Sequence[str]) -> dict[str, Column]:
    own = {fold(name): column for column in table.columns for name in (column.key.replace("_", " "), column.label)}
    others = {other: own[name] for names in _SYNONYMS for name in names if name in own for other in names}
    health = {name: column for column in table.columns if column.key in needed[:1] for name in _HEALTH}
    return health | others | own


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))


def _add_text(stats: dict[str, Any], key: str, text: str) -> None:
    earlier = stats.get(key, "")
    stats[key] = f"{earlier}{' ' if earlier.endswith('.') else ', '}{text}" if earlier else text


def _number(written: str, label: str) -> int | str:
    if "d" in written.lower():
        if fault := why_unreadable(written):
            raise Unfit(f"{label}: {fault}")
        return written.lower().replace(" ", "")
    number = int(written.replace(",", ""))
    if abs(number) > LARGEST_STAT:
        raise Unfit(f"{label} must be a whole number up to {LARGEST_STAT:,}, and not “{written}”.")
    return number
