"""The layout of the chart of ties: one column by standing, which suits a phone, with each tie in a lane beside it."""

from dataclasses import dataclass

from django.utils.text import Truncator

from characters.models import Character, Tie
from rulesets.engine.kinship import Bond

from .ties import PartyTies, bond_of

# In pixels.
NAME_HEIGHT = 46
LABEL_HEIGHT = 22
LABEL_MIDDLE = 7
LANE_WIDTH = 13
DIE_WIDTH = 24
TEXT_WIDTH = 270

NAME_LIMIT = 22


@dataclass
class Die:
    face: int
    x: int


@dataclass
class Person:
    name: str
    status: int
    dice: list[Die]
    y: int


@dataclass
class TieLine:
    """A tie's bracket, and the place of its label."""

    tie: Tie
    bond: Bond
    path: str
    x: int
    y: int
    # The name at its lower end.
    to: str


@dataclass
class Chart:
    people: list[Person]
    lines: list[TieLine]
    # Where the names begin, to the right of the lanes.
    left: int
    width: int
    height: int


@dataclass
class _Span:
    """A tie between the characters in two rows."""

    tie: Tie
    top: int
    bottom: int
    lane: int = 0
    label_y: int = 0

    def overlaps(self, other: "_Span") -> bool:
        return self.top <= other.bottom and other.top <= self.bottom


def chart(party: PartyTies) -> Chart:
    spans = _spans(party)
    lanes = {span.lane for span in spans}
    left = LANE_WIDTH * (len(lanes) + 1)
    people = []
    y = 0
    for row, character in enumerate(party.rolled):
        people.append(_person(character, left, y))
        y += NAME_HEIGHT
        # Each tie's label goes under the name at its upper end.
        for span in spans:
            if span.top == row:
                span.label_y = y + LABEL_MIDDLE
                y += LABEL_HEIGHT
    lines = [_line(span, bond_of(span.tie, party.campaign), people, left) for span in spans]
    return Chart(people, lines, left, width=left + TEXT_WIDTH, height=y)


def _spans(party: PartyTies) -> list[_Span]:
    """Each tie in the innermost lane that is free. Short ones choose first, so that few lines cross."""
    row_of = {character.pk: row for row, character in enumerate(party.rolled)}
    spans = []
    for tie in party.ties:
        top, bottom = sorted([row_of[tie.first_id], row_of[tie.second_id]])
        spans.append(_Span(tie, top, bottom))
    spans.sort(key=lambda span: (span.bottom - span.top, span.top))
    for place, span in enumerate(spans):
        taken = {earlier.lane for earlier in spans[:place] if earlier.overlaps(span)}
        while span.lane in taken:
            span.lane += 1
    return spans


def _person(character: Character, left: int, top: int) -> Person:
    faces = sorted(character.lineage)
    dice = [Die(face, x=left + DIE_WIDTH * place) for place, face in enumerate(faces)]
    name = Truncator(character.known_as).chars(NAME_LIMIT)
    return Person(name, status=sum(faces), dice=dice, y=top + NAME_HEIGHT // 2)


def _line(span: _Span, bond: Bond, people: list[Person], left: int) -> TieLine:
    upper = people[span.top]
    lower = people[span.bottom]
    x = left - LANE_WIDTH * (span.lane + 1)
    path = f"M{left} {upper.y} H{x} V{lower.y} H{left}"
    return TieLine(span.tie, bond, path, x, span.label_y, to=lower.name)
