"""The sheet of a game that is written in a file, and its party's: the lines, and the sections that they stand in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Figure, Origin, Term, numeral, signed
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Grant
from rulesets.engine.layout import Section, Style
from rulesets.engine.outlooks.outlook import DEBTS_PART
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, row_line, text_line
from rulesets.engine.things import stacked
from rulesets.gamefiles.blueprint import GEAR, SLOTS, SLOTS_USED, Blueprint, Name, Role
from rulesets.gamefiles.tables import nearest_band

from .changing import label_of
from .entries import Entry, Rows
from .facts import Facts
from .meter import A_LINE, TOO_MUCH
from .shopping import money_of
from .taking import meaning_of
from .terms import explained
from .values import Values

# The key of the line that says why some others are missing.
TOO_MUCH_WORK = "game.too_much_work"
# More scores than this are too many for a shield each.
_MOST_SHIELDS = 8
_LONGEST_NUMBER = 40
# Every sheet ends with it.
_STORY = Section("Story", "story", "story")
_NOWHERE = Section("", "")
_THE_PARTYS = Section("The party", "party")


def most_of(tracker: str) -> str:
    """The key of the line that holds a tracker's highest value."""
    return f"{tracker}.most"


class SheetPlan:
    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.money = money_of(blueprint.file)
        self.layout: list[Section] = []
        self._section_of: dict[str, Section] = {}
        for number, written in enumerate(blueprint.file.sheet, 1):
            self._place(written.lines, Section(written.title, f"section{number}", written.style))
        self._place_the_rest()
        self.layout.append(Section("Gear", GEAR, "items"))

    def _place(self, keys: Sequence[str], section: Section) -> None:
        if keys:
            self.layout.append(section)
            self._section_of.update(dict.fromkeys(keys, section))

    def _place_the_rest(self) -> None:
        shown = [name for name in self.blueprint.names.values() if name.shown and not name.of_the_party]
        for key in sorted(self.blueprint.hidden - self.blueprint.partys_names):
            self._section_of.setdefault(key, _NOWHERE)
        left = [name for name in shown if name.key not in self._section_of]
        empty = sum(not section.lines for section in self.blueprint.file.sheet)

        def place(title: str, style: Style, belongs: Callable[[Name], bool]) -> None:
            keys = [name.key for name in left if name.key not in self._section_of and belongs(name)]
            self._place(keys, Section(title, f"section{len(self.layout) + empty + 1}", style))

        def is_a_score(name: Name) -> bool:
            return name.role is Role.SCORE and not (self.money and name.key == self.money.key)

        place("Scores", "shields" if len(list(filter(is_a_score, left))) <= _MOST_SHIELDS else "columns", is_a_score)
        place("In play", "tiles", lambda name: name.role is Role.TRACKER)
        place("Figures", "tiles", lambda name: name.role is not Role.ANSWER and name.kind.type == "number")
        place("About", "facts", lambda name: not (name.many or name.long) or name.kind.type == "sealed")
        for name in left:
            if name.long:
                self._section_of[name.key] = _STORY
            else:
                place(name.label, "columns" if self._has_numbers(name) else "items", name.__eq__)

    def section_of(self, key: str) -> Section:
        return self._section_of.get(key, _NOWHERE)

    def _has_numbers(self, name: Name) -> bool:
        return name.role is Role.LIST and bool(self.blueprint.file.lists[name.key].value)

    def secrets(self, facts: Facts) -> list[Secret]:
        return [secret for key in self._section_of for secret in self._secrets_under(key, facts)]

    def _secrets_under(self, key: str, facts: Facts) -> list[Secret]:
        name = self.blueprint.names[key]
        sealed = facts.held_under(key) if name.kind.type == "sealed" else []
        return [
            Secret(f"{key}.{number}" if number > 1 else key, name.label, held.table, held.number)
            for number, held in enumerate(sealed, 1)
        ]

    def lines(self, facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
        values = Values(self.blueprint, rules, facts)
        for key, section in self._section_of.items():
            name = self.blueprint.names[key]
            if name.kind.type == "sealed":
                yield from (_secret_line(secret, section, grants) for secret in self._secrets_under(key, facts))
            elif self._is_known(name, facts):
                yield from self._sound_lines_of(name, section, values)
        yield list_line(GEAR, "Gear", _gear(values), GEAR)
        yield from _why_lines_are_missing(values)

    def party_lines(self, facts: Facts, rules: Rulebook) -> Iterator[Line]:
        values = Values(self.blueprint, rules, Facts(), lambda: facts)
        for name in self.blueprint.names.values():
            yield from self._sound_lines_of(name, _THE_PARTYS, values) if name.of_the_party else ()
        yield from _why_lines_are_missing(values)

    def _is_known(self, name: Name, facts: Facts) -> bool:
        """While a character is being built, a line waits for all that it rests on."""
        if name.role is Role.ANSWER or (name.role is Role.LIST and not facts.finished):
            return bool(name.key in facts.numbers or facts.texts.get(name.key) or facts.held_under(name.key))
        if facts.finished or name.key in facts.scores:
            return True
        rests_on = [self.blueprint.names[key] for key in self.blueprint.rests_on.get(name.key, ())]
        waits_for = [other for other in rests_on if other.role in (Role.SCORE, Role.ANSWER)]
        return bool(waits_for) and all(self._is_known(other, facts) for other in waits_for)

    def _sound_lines_of(self, name: Name, section: Section, values: Values) -> list[Line]:
        """A score needs no formula, and so is there whatever the others have cost."""
        if name.role is Role.SCORE and values.meter.is_spent:
            return [replace(self._line(name, section, values), audience=name.audience)]
        lines = [] if values.meter.is_spent else list(self._lines_of(name, section, values))
        return lines if values.meter.spend(A_LINE * len(lines)) else []

    def _lines_of(self, name: Name, section: Section, values: Values) -> Iterator[Line]:
        file = self.blueprint.file
        written = (
            file.scores.get(name.key)
            or file.figures.get(name.key)
            or file.trackers.get(name.key)
            or file.lists.get(name.key)
        )
        is_shown = not written or values.holds(written.when)
        if name.role in (Role.TRACKER, Role.LIST) and not is_shown:
            return
        lines = [self._line(name, section, values)]
        if self._has_numbers(name):
            has_lines = section.style != "items" and section is not _THE_PARTYS
            numbers = [
                self._entrys_line(entry, section.part if has_lines else "", values)
                for entry in values[name.key].entries
            ]
            lines = [replace(lines[0], part="" if has_lines else lines[0].part), *numbers]
        for line in lines:
            if (show := getattr(written, "show", "")) and type(line.value) is int:
                line.text = values.given(value=line.value).filled_in(show)[:_LONGEST_NUMBER]
            line.audience, line.part = name.audience, line.part if is_shown else ""
            yield line
        if name.role is Role.TRACKER:
            tracker = file.trackers[name.key]
            if tracker.full or tracker.most:
                most = values.number(tracker.full or tracker.most)
                yield Line(most_of(name.key), name.label, most, numeral(most), audience=name.audience)

    def _line(self, name: Name, section: Section, values: Values) -> Line:
        value = values[name.key]
        if isinstance(value, Rows):
            return _line_of_rows(name, value, section, values)
        if isinstance(value, str):
            return text_line(name.key, name.label, value, section.part)
        if name.key == SLOTS_USED:
            return _slots_line(name, section, values)
        line = figure_line(name.key, name.label, self._figure(name, values), section.part, self._way_to_show(name.key))
        tracker = self.blueprint.file.trackers.get(name.key)
        return replace(line, aside=nearest_band(tracker.bands, line.value)) if tracker and tracker.bands else line

    def _entrys_line(self, entry: Entry, part: str, values: Values) -> Line:
        written = self.blueprint.file.lists[entry.among]
        figure = explained(written.value, values.for_entry(entry))
        others = [key for key, mark in written.marks.items() if mark.type == "flag" or f".{key}" not in written.value]
        aside = ", ".join(filter(None, [values.aside(entry), *_marks_in_words(entry, others, values)]))
        show = signed if written.signed else numeral
        return figure_line(entry.line, entry.label, figure, part, show, note=meaning_of(entry.row), aside=aside)

    def _figure(self, name: Name, values: Values) -> Figure:
        file = self.blueprint.file
        if name.role is Role.FIGURE:
            return values.facts_of(name.key).as_written(name.key, explained(file.figures[name.key].formula, values))
        changes = values.facts_of(name.key).scores.get(name.key, Figure())
        if name.role is Role.SCORE:
            return changes
        if name.role is Role.TRACKER:
            start = (
                "Full" if file.trackers[name.key].full else "To start with" if name.of_the_party else "A new character"
            )
            return Figure((Term(start, values.start_of(name.key)), *changes.terms))
        return Figure.of("Chosen", int(values[name.key]))

    def _way_to_show(self, key: str) -> Callable[[Any], str]:
        if self.money and key == self.money.key:
            return self.money.show
        written = self.blueprint.file.scores.get(key) or self.blueprint.file.figures.get(key)
        return signed if written and written.signed else numeral


def _why_lines_are_missing(values: Values) -> Iterator[Line]:
    if values.meter.is_spent:
        yield text_line(TOO_MUCH_WORK, "Some lines are missing", TOO_MUCH, DEBTS_PART)


def _marks_in_words(entry: Entry, keys: Sequence[str], values: Values) -> Iterator[str]:
    for key in keys:
        written, marked = values.blueprint.marks_of(entry.among)[key], values.mark(entry, key)
        label = label_of(key, written).lower()
        if marked and written.options:
            yield written.options[marked.value]
        elif marked and written.type == "flag":
            yield from [label] * marked.value
        elif marked and marked.most is not None:
            yield f"{label} {numeral(marked.value)} of {marked.most}"
        elif marked and marked.value:
            yield f"{label} {numeral(marked.value)}"


def _with_its_marks(label: str, entry: Entry, values: Values) -> str:
    marks = list(values.blueprint.marks_of(entry.among)) if entry.among else []
    places = values.blueprint.file.gear.places if entry.among == GEAR else {}
    place = [each.label.lower() for key, each in list(places.items())[:-1] if values.cell(entry, key)]
    words = ", ".join([*filter(None, [values.aside(entry)]), *place, *_marks_in_words(entry, marks, values)])
    return f"{label} ({words})" if words else label


def _gear(values: Values) -> list[str]:
    things = stacked(values.facts.things)
    gear = values.blueprint.file.gear
    if not (gear.marks or gear.places or gear.aside):
        return [str(thing) for thing in things]
    entries = {entry.id: entry for entry in values[GEAR].entries}
    return [_with_its_marks(str(thing), entries[thing.id], values) for thing in things]


def _line_of_rows(name: Name, rows: Rows, section: Section, values: Values) -> Line:
    entries = rows.entries
    if len(entries) == 1 and not name.many and section.style != "items":
        row = entries[0].row
        line = row_line(name.key, name.label, row, section.part, note=meaning_of(row))
        return line if row.key else replace(line, value=row.label, origin=None)
    items = [_with_its_marks(entry.label, entry, values) for entry in entries]
    if section.style == "items":
        items = [
            ": ".join(filter(None, [item, meaning_of(each.row)])) for item, each in zip(items, entries, strict=True)
        ]
    return list_line(name.key, name.label, items, section.part)


def _slots_line(name: Name, section: Section, values: Values) -> Line:
    entries = values[GEAR].entries
    terms = [Term(each.label, values.cell(each, SLOTS) * each.count, each.row.origin) for each in entries]
    line = figure_line(name.key, name.label, Figure(tuple(terms)), section.part)
    warning = "overfull" if line.value > values[SLOTS] else ""
    return replace(line, text=f"{line.text} of {numeral(int(values[SLOTS]))}", warning=warning)


def _secret_line(secret: Secret, section: Section, grants: Sequence[Grant]) -> Line:
    reveal = secret.revealed(grants)
    if reveal is None:
        return Line(
            secret.key, secret.label, None, f"No. {secret.number}, not yet revealed", section.part, Audience.OWNER
        )
    text = ": ".join(filter(None, [reveal.data["text"], reveal.data["cells"].get("about")]))
    origin = Origin(reveal.data["origin"])
    return text_line(secret.key, secret.label, text, section.part, audience=Audience.OWNER, origin=origin)
