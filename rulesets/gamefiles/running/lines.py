"""The sheet of a game that is written in a file: its lines, and the sections that they stand in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Figure, Origin, Term, numeral, signed
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Grant
from rulesets.engine.layout import Section, Style
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, row_line, text_line
from rulesets.engine.things import stacked
from rulesets.gamefiles.blueprint import GEAR, SLOTS, SLOTS_USED, Blueprint, Name, Role

from .facts import Facts
from .rows import meaning_of
from .shopping import money_of
from .terms import explained
from .values import Rows, Values

# More scores than this are too many for a shield each.
_MOST_SHIELDS = 8
_LONGEST_NUMBER = 40
# Every sheet ends with it.
_STORY = Section("Story", "story", "story")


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
        left = [name for name in self.blueprint.names.values() if name.shown and name.key not in self._section_of]

        def place(title: str, style: Style, belongs: Callable[[Name], bool]) -> None:
            keys = [name.key for name in left if belongs(name) and name.key not in self._section_of]
            self._place(keys, Section(title, f"section{len(self.layout) + 1}", style))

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
                place(name.label, "items", name.__eq__)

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
                yield from self._lines_of(name, section, values)
        yield list_line(GEAR, "Gear", [str(thing) for thing in stacked(facts.things)], GEAR)

    def _is_known(self, name: Name, facts: Facts) -> bool:
        """While a character is being built, a line waits for all that it rests on."""
        if name.role is Role.ANSWER:
            return bool(name.key in facts.numbers or facts.texts.get(name.key) or facts.held_under(name.key))
        if facts.finished or name.key in facts.scores:
            return True
        rests_on = [self.blueprint.names[key] for key in self.blueprint.rests_on.get(name.key, ())]
        waits_for = [other for other in rests_on if other.role in (Role.SCORE, Role.ANSWER)]
        return bool(waits_for) and all(self._is_known(other, facts) for other in waits_for)

    def _lines_of(self, name: Name, section: Section, values: Values) -> Iterator[Line]:
        file = self.blueprint.file
        written = file.scores.get(name.key) or file.figures.get(name.key) or file.trackers.get(name.key)
        is_shown = not written or values.holds(written.when)
        if name.role is Role.TRACKER and not is_shown:
            return
        line = replace(self._line(name, section, values), audience=name.audience)
        if (show := getattr(written, "show", "")) and type(line.value) is int:
            line = replace(line, text=values.given(value=line.value).filled_in(show)[:_LONGEST_NUMBER])
        yield line if is_shown else replace(line, part="")
        if name.role is Role.TRACKER:
            tracker = file.trackers[name.key]
            if tracker.full or tracker.most:
                most = values.number(tracker.full or tracker.most)
                yield Line(most_of(name.key), name.label, most, numeral(most), audience=name.audience)

    def _line(self, name: Name, section: Section, values: Values) -> Line:
        value = values[name.key]
        if isinstance(value, Rows):
            return _line_of_rows(name, value, section)
        if isinstance(value, str):
            return text_line(name.key, name.label, value, section.part)
        if name.key == SLOTS_USED:
            return _slots_line(name, section, values)
        return figure_line(name.key, name.label, self._figure(name, values), section.part, self._way_to_show(name.key))

    def _figure(self, name: Name, values: Values) -> Figure:
        file = self.blueprint.file
        changes = values.facts.scores.get(name.key, Figure())
        if name.role is Role.SCORE:
            return changes
        if name.role is Role.FIGURE:
            return explained(file.figures[name.key].formula, values)
        if name.role is Role.TRACKER:
            tracker = file.trackers[name.key]
            start = Term("Full" if tracker.full else "A new character", values.start_of(name.key))
            return Figure((start, *changes.terms))
        return Figure.of("Chosen", values[name.key])

    def _way_to_show(self, key: str) -> Callable[[Any], str]:
        if self.money and key == self.money.key:
            return self.money.show
        written = self.blueprint.file.scores.get(key) or self.blueprint.file.figures.get(key)
        return signed if written and written.signed else numeral


def _line_of_rows(name: Name, rows: Rows, section: Section) -> Line:
    held = [row for row, _ in rows.counted]
    if section.style == "items":
        items = [": ".join(filter(None, [row.label, meaning_of(row)])) for row in held]
        return list_line(name.key, name.label, items, section.part)
    if len(held) == 1 and not name.many:
        return row_line(name.key, name.label, held[0], section.part, note=meaning_of(held[0]))
    return list_line(name.key, name.label, [row.label for row in held], section.part)


def _slots_line(name: Name, section: Section, values: Values) -> Line:
    terms = [Term(row.label, row.get(SLOTS, 1) * count, row.origin) for row, count in values[GEAR].counted]
    line = figure_line(name.key, name.label, Figure(tuple(terms)), section.part)
    warning = "overfull" if line.value > values[SLOTS] else ""
    return replace(line, text=f"{line.text} of {numeral(values[SLOTS])}", warning=warning)


def _secret_line(secret: Secret, section: Section, grants: Sequence[Grant]) -> Line:
    reveal = secret.revealed(grants)
    if reveal is None:
        return Line(
            secret.key, secret.label, None, f"No. {secret.number}, not yet revealed", section.part, Audience.OWNER
        )
    text = ": ".join(filter(None, [reveal.data["text"], reveal.data["cells"].get("about")]))
    origin = Origin(reveal.data["origin"])
    return text_line(secret.key, secret.label, text, section.part, audience=Audience.OWNER, origin=origin)
