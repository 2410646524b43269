"""Copying a character in from another sheet. It takes one step, and no dice.

A game asks for its own part. Its name, money, gear, figures, trackers and story are asked for here.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic

from .ask import Ask
from .facts import DIFFERS, BaseFacts, F
from .figures import Amount, Figure, Origin, nearest, numeral
from .grid import LARGEST, Cell, Grid
from .questions import MISSING, SELECT, Option, PickOne, Question, Text, name_question, yes_or_no
from .rulebook import Column, Row, Rulebook
from .sheet import Audience, Line, Sheet
from .things import MOST_THINGS, Thing, named
from .trackers import readings
from .words import fold

if TYPE_CHECKING:
    from .game import Game

# The key of the step, of the choice that leads to it, and of the line that marks such a sheet.
COPIED = "copied-in"
LABEL = "Copied in"
_LONGEST_NAME = 80
_LONGEST_NOTE = 500
_LONGEST_LIST = 20_000
_BULLET = re.compile(r"^[-*•–] +")
_THING = re.compile(r"(?P<name>.+?)(?: [x×] ?(?P<count>\d{1,4}))?(?: \((?P<details>[^()]*)\))?(?:: (?P<note>.*))?")
_NUMBERED = re.compile(r"(?P<name>.*?[^\s:]):? \+?(?P<number>[0-9]{1,3})")
_LEADING_COUNT = re.compile(r"(?P<count>\d{1,4}) ?[x×] (?P<name>.+)")


def is_copied(choices: dict[str, Any]) -> bool:
    return choices.get(COPIED) is True


class Copy:
    """The page's questions. None holds up the rest, so that the whole page shows from the start."""

    def __init__(self, facts: BaseFacts, ask: Ask) -> None:
        self.facts = facts
        self.ask = ask
        self.rules = ask.rules

    def answer(self, question: Question, meanwhile: Any) -> Any:
        """Its key is given the prefix `copy.`. `meanwhile` stands until it has an answer that fits."""
        return self.ask.wanted(replace(question, key=f"copy.{question.key}"), meanwhile)

    def grid(self, key: str, label: str, cells: Iterable[Cell], **fields: Any) -> dict[str, int]:
        """A value for every cell."""
        question = Grid(key=key, label=label, cells=list(cells), **fields)
        if not question.cells:
            return {}
        return question.filled(self.answer(question, question.nearest_to(self.ask.inputs.choices.get(f"copy.{key}"))))

    def scores(self, key: str, label: str, cells: Iterable[Cell], **fields: Any) -> dict[str, int]:
        """The same, with each cell's key that of a score, which is set to its value."""
        values = self.grid(key, label, cells, **fields)
        self.facts.scores |= {score: Figure.of(LABEL, value) for score, value in values.items()}
        return values

    def pick(self, key: str, label: str, options: Iterable[Option], **fields: Any) -> Any:
        """Until it is answered, the first stands."""
        question = PickOne(key=key, label=label, options=list(options), widget=SELECT, **fields)
        return self.answer(question, question.options[0].key if question.options else None)

    def row(self, key: str, label: str, table: str, **fields: Any) -> Row:
        rows = self.rules[table]
        row: Row = rows[self.pick(key, label, map(Option.of, rows), origin=rows.origin, **fields)]
        return row

    def text(self, key: str, label: str, **fields: Any) -> str:
        return str(self.answer(Text(key=key, label=label, default="", **fields), ""))

    def lines(
        self,
        key: str,
        label: str,
        help: str = "",
        most: int = 100,
        each: Callable[[str], str | None] = lambda line: None,
        **fields: Any,
    ) -> list[str]:
        """A list that is typed or pasted with one item to a line. `each` says what is wrong with a line."""

        def fault(text: str) -> str | None:
            if len(lines := lines_of(text)) > most:
                return f"There is room for {most} lines."
            return next(filter(None, map(each, lines)), None)

        about = f"One to a line. {help}".strip()
        return lines_of(self.text(key, label, help=about, multiline=True, limit=_LONGEST_LIST, check=fault, **fields))

    def names(self, key: str, label: str, help: str = "", **fields: Any) -> list[str]:
        """The same, of items that are no longer than those that play can add."""
        return self.lines(key, label, help, each=_too_long, **fields)

    def numbered(self, key: str, label: str, example: str, **fields: Any) -> dict[str, int]:
        """The same, with a number after each name. Of two lines with one name, the later counts."""

        def fault(line: str) -> str | None:
            return _too_long(line) or (None if _NUMBERED.fullmatch(line) else f"End “{line}” with its number.")

        found = map(_NUMBERED.fullmatch, self.lines(key, label, f"Such as “{example}”.", each=fault, **fields))
        return dict({fold(each["name"]): (each["name"], int(each["number"])) for each in found if each}.values())


def _too_long(line: str) -> str | None:
    return f"Keep “{line[:20]}…” to {_LONGEST_NAME} characters." if len(line) > _LONGEST_NAME else None


def lines_of(text: str) -> list[str]:
    lines = (_BULLET.sub("", " ".join(line.split())) for line in text.split("\n"))
    return [line for line in lines if line]


def _gain(facts: BaseFacts, thing: Thing, rules: Rulebook) -> Thing:
    return facts.gain(thing)


@dataclass(frozen=True)
class Copying(Generic[F]):
    """A game's part of the page."""

    # Asks for all of the facts that its steps would set, but for those that this module asks for.
    fill: Callable[[F, Copy], object]
    # The keys of the figures that can be set to differ, each after those that it rests on. The game passes each of
    # them through `facts.as_written`.
    figures: Callable[[F, Rulebook], Sequence[str]] = lambda facts, rules: ()
    # Gives the character a thing from its list of gear, in whatever place the game keeps such a thing.
    gain: Callable[[F, Thing, Rulebook], Thing] = _gain
    # Tells the player what `gain` understands.
    gear_help: str = ""
    # What else the brackets after a thing can give. It is for `gain` to take these out of the thing's cells.
    gear_columns: Sequence[Column] = ()
    # The names in a thing's brackets that `gain` reads itself. No column is known by one.
    gear_marks: Collection[str] = ()
    # Such as the units of a figure that the sheet does not show as a plain number.
    figures_help: str = ""


def copy_in(game: "Game[Any]", facts: BaseFacts, ask: Ask) -> None:
    assert game.copying
    copy = Copy(facts, ask)
    ask.given(yes_or_no(COPIED, "Dice", yes="None are rolled"), True, "copied in")
    facts.name = ask.wanted(name_question(ask.rules), "")
    game.copying.fill(facts, copy)
    _money(game, copy)
    _gear(game, copy)
    _figures(game, copy)
    _in_play(game, copy)


def _money(game: "Game[Any]", copy: Copy) -> None:
    if money := game.play.money:
        cells = (Cell(str(worth), coin.capitalize(), low=0) for coin, worth in money.coins.items())
        total = sum(int(worth) * count for worth, count in copy.grid("money", "Money", cells).items())
        copy.facts.scores[money.key] = Figure.of(LABEL, total)


def _gear(game: "Game[Any]", copy: Copy) -> None:
    assert game.copying
    columns = _columns(game, copy.rules)
    about = "Such as “Torch x3”, or “Old key (uses 2): it hums”."
    if shown := dict.fromkeys(each.key for each in columns.values() if not each.hidden):
        about += f" The brackets can also give {', '.join(shown)}."
    containers: dict[str, str] = {}
    for line in copy.lines("gear", "Gear", f"{about} {game.copying.gear_help}", most=MOST_THINGS):
        thing = _thing(line, game.play.thing_tables, copy.rules, columns, containers)
        gained = game.copying.gain(copy.facts, thing, copy.rules) if thing.count else thing
        containers |= {fold(gained.name): gained.id} if gained.room else {}


def _columns(game: "Game[Any]", rules: Rulebook) -> dict[str, Column]:
    """Those that a thing can have cells of its own in, by their keys and their labels."""
    assert game.copying
    of_tables = (column for key in game.play.thing_tables if game.public_form for column in rules[key].columns)
    own = (*game.play.thing_columns, *game.copying.gear_columns)
    columns = [each for each in (*of_tables, *own) if each.type in ("text", "integer")]
    columns = [each for each in columns if each.key not in ("about", "give")]
    by_name = {fold(name): each for each in columns for name in (each.label, each.key)}
    return {name: each for name, each in by_name.items() if name not in game.copying.gear_marks}


def _thing(
    line: str, tables: Sequence[str], rules: Rulebook, columns: dict[str, Column], held: dict[str, str]
) -> Thing:
    """Whatever is not understood stays part of its name."""
    if (whole := named(line, tables, rules, origin=Origin.SOURCE)).table:
        return whole
    found = _THING.fullmatch(line)
    assert found
    name, count = found["name"], found["count"]
    if not count and (leading := _LEADING_COUNT.fullmatch(name)):
        name, count = leading["name"], leading["count"]
    details = _details(found["details"], columns, held) if found["details"] else {}
    if details is None:
        name = f"{name} ({found['details']})"
    note = " ".join(filter(None, [name[_LONGEST_NAME:], found["note"]]))[:_LONGEST_NOTE]
    thing = named(name[:_LONGEST_NAME], tables, rules, int(count or 1), Origin.SOURCE)
    return replace(thing, note=note, **(details or {}))


def _details(text: str, columns: dict[str, Column], containers: dict[str, str]) -> dict[str, Any] | None:
    """The fields that such as `damage d8, uses 2` give a thing. None unless every part is understood."""
    fields: dict[str, Any] = {}
    for part in text.split(","):
        word, _, value = part.strip().rpartition(" ")
        word, number = fold(word), int(value) if re.fullmatch(r"-?[0-9]{1,3}", value) else None
        if (column := columns.get(word)) and (column.type == "text" or number is not None):
            fields.setdefault("cells", {})[column.key] = value if column.type == "text" else number
        elif word in ("uses", "room") and number is not None and number >= 0:
            fields[word] = min(number, 99) if word == "uses" else number
        elif fold(part).startswith("in ") and fold(part)[3:] in containers:
            fields["inside"] = containers[fold(part)[3:]]
        else:
            return None
    return fields


def _sheet(game: "Game[Any]", copy: Copy) -> Sheet:
    return game.sheet(copy.facts.copy(), copy.rules, ()).seen_by(Audience.OWNER)


def _numbers(sheet: Sheet, keys: Iterable[str], types: Sequence[type] = (int,)) -> list[Line]:
    return [line for line in sheet.only(keys).lines if type(line.value) in types]


def _figures(game: "Game[Any]", copy: Copy) -> None:
    assert game.copying
    sheet = _sheet(game, copy)
    keys = game.copying.figures(copy.facts, copy.rules)
    lines = [line for line in _numbers(sheet, keys, (int, float)) if line.part]
    about = "These are worked out from the rest. Fill in only one that differs on your sheet."
    about = f"{about} {game.copying.figures_help}".strip()
    cells = [Cell(each.key, each.label, nearest(each.value)) for each in lines]
    typed = copy.answer(Grid(key="figures", label="Figures", help=about, cells=cells), {}) if lines else {}
    for place, line in enumerate(lines):
        if not isinstance(worked_out := sheet.values.get(line.key), int | float):
            continue
        # Its grey number follows any figure that it rests on. A box takes a whole number, so to round is not to differ.
        exact = _exactly(worked_out)
        cells[place] = replace(cells[place], usual=nearest(exact))
        if line.key in typed and typed[line.key] != nearest(exact):
            label = f"Why is {line.label} {numeral(typed[line.key])}, and not {numeral(exact)}?"
            why = copy.answer(Text(key=f"why.{line.key}", label=label, limit=200, default=MISSING), LABEL)
            copy.facts.scores[DIFFERS + line.key] = Figure.of(why, typed[line.key] - exact, Origin.PLAY)
            sheet = _sheet(game, copy)


def _exactly(value: float) -> Amount:
    return value if isinstance(value, int) else Fraction(value).limit_denominator()


def _in_play(game: "Game[Any]", copy: Copy) -> None:
    """Trackers, and the scores that only play changes."""
    sheet, play = _sheet(game, copy), game.play
    cells = {}
    for each in readings(play.trackers, sheet):
        low = -LARGEST if each.tracker.least is None else each.tracker.least
        label = sheet.line[each.tracker.key].label
        high = LARGEST if each.full is None else each.full
        cells[each.tracker.key] = Cell(each.tracker.key, label, each.value, low, max(low, high))
    floors = {bound.key: bound.least for bound in play.bounds if bound.least is not None}
    for line in _numbers(sheet, play.tallies):
        if line.part and line.key not in cells and line.key not in copy.facts.scores:
            cells[line.key] = Cell(line.key, line.label, line.value, floors.get(line.key, -LARGEST))
    for key, value in copy.grid("now", "As things stand", cells.values()).items():
        copy.facts.add(key, LABEL, value - (cells[key].usual or 0))
