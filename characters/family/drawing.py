"""A tree as the cards and lines that `tree.svg` draws. Lengths are in pixels."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import copysign, sqrt
from textwrap import wrap
from typing import NamedTuple
from uuid import UUID

from characters.kin.chart import COLOURS
from characters.models import BondKind
from rulesets.engine.family import Person

from .generations import families_in
from .layout import CARD_WIDTH, PARTNER_GAP, Brood, Layout, Node
from .tree import Edge, Tree
from .words import about, year_of, years_of

# The template draws a card to this height, with its portrait's centre so far down.
CARD_HEIGHT = 116
PORTRAIT_Y = 34
MARGIN = 12
_FAMILY_GAP = 36
# The room above and below the lanes between two rows, and that of each lane.
_CLEARANCE = 15
_LANE = 9
# Between lines that meet one edge of a card.
_PORT = 14
# In letters.
_NAME_LINE = 13
# The width for each unit of height that several families are packed to.
_SHAPE = 1.5


class Style(NamedTuple):
    """`name` is a class, by which a page gives it the look's own colour."""

    name: str
    colour: str
    dashes: str = ""
    meaning: str = ""


BIRTH = Style("birth", "#5b4a36")
WED = Style("wed", "#a77b22", meaning="Wed")
PARTED = Style("wed parted", WED.colour, meaning="Parted")
UNWED = Style("unwed", BIRTH.colour, "2 4", "Not wed")
FOSTERED = Style("fostered", "#22602f", "1 5", "Fostered")
SECRET = Style("secret", "#a12718", "7 4", "Known only to GMs")
RULE = Style("rule", "#d8ccb4")
_KIN_OF_KIN = "Each coloured line is one tie, between two characters alone: kin of kin are not kin."


class Line(NamedTuple):
    path: str
    style: Style


class Mark(NamedTuple):
    """Rings between two partners, or the dot of a generation that has no name."""

    x: float
    y: float
    style: Style
    words: str = ""


@dataclass
class Card:
    person: Person
    # Its top centre.
    x: float
    y: float
    portrait: str
    # It has a sheet, is hidden from players, or has relatives who are not drawn.
    is_played: bool
    is_secret: bool
    has_more: bool
    # Of a tie's ancestor.
    colour: str
    has_a_page: bool

    @property
    def name_lines(self) -> list[str]:
        first, *rest = wrap(self.person.name, _NAME_LINE) or [""]
        return [first, f"{rest[0][: _NAME_LINE - 1]}…"] if rest[1:] else [first, *rest]

    @property
    def years(self) -> str:
        return years_of(self.person)

    @property
    def label(self) -> str:
        return ", ".join(filter(None, [self.person.name, about(self.person)]))


def _style_of(edge: Edge) -> Style:
    if edge.tie:
        bond = edge.tie.bond
        return Style("thread", COLOURS[bond.face], meaning=f"{bond.line} line")
    if edge.bond.is_secret:
        return SECRET
    if edge.is_partner:
        return PARTED if edge.bond.parted else WED
    return FOSTERED if edge.bond.kind == BondKind.FOSTERER else BIRTH


class _Family:
    """One family's lines, from its own top left corner."""

    def __init__(self, people: list[Person], edges: list[Edge]) -> None:
        self.layout = layout = Layout(people, edges)
        self.lines: list[Line] = []
        self.rings: list[Mark] = []
        self.dots: list[Mark] = []
        self._left = self._top = 0.0
        self._partners = {frozenset((edge.person, edge.other)): edge for edge in edges if edge.is_partner}
        self._brackets = self._far_couples()
        self._stems = self._find_stems()
        self._drops = self._find_drops()
        self._lanes = self._find_lanes()
        lanes = [0] * len(layout.rows)
        for brood, lane in self._lanes.items():
            lanes[brood.parents[0].row] = max(lanes[brood.parents[0].row], lane)
        self._below = [0] * len(layout.rows)
        for couple, depth in self._brackets.items():
            row = next(iter(couple)).row
            self._below[row] = max(self._below[row], depth)
        heights = [
            CARD_HEIGHT + below + 2 * _CLEARANCE + _LANE * most for below, most in zip(self._below, lanes, strict=True)
        ]
        self.tops = [0, *accumulate(heights)]
        self.width = layout.width
        self.height = self.tops[-2] + CARD_HEIGHT + self._below[-1]

    def _far_couples(self) -> dict[frozenset[Node], int]:
        """Those with someone between them are joined under the cards, each at a depth of its own."""
        count: dict[int, int] = defaultdict(int)
        depths = {}
        for first, second in sorted(self.layout.couples, key=lambda couple: abs(couple[0].x - couple[1].x)):
            if abs(first.x - second.x) > CARD_WIDTH + PARTNER_GAP + 1:
                count[first.row] += 1
                depths[frozenset((first, second))] = 4 + _LANE * count[first.row]
        return depths

    def _find_stems(self) -> dict[Brood, float]:
        """Where each brood's line leaves its parents."""
        stems = {}
        alone = defaultdict(list)
        for brood in sorted(self.layout.broods, key=lambda brood: brood.offset):
            stems[brood] = brood.x
            if len(brood.parents) == 1:
                alone[brood.parents[0]].append(brood)
            elif frozenset(brood.parents) in self._brackets:
                stems[brood] += _PORT * 1.5
        for parent, broods in alone.items():
            stems |= zip(broods, _ports(parent, len(broods)), strict=True)
        return stems

    def _find_drops(self) -> dict[tuple[Brood, Node], float]:
        """Where each brood's line meets each child."""
        born_in, stems_above = defaultdict(list), defaultdict(list)
        for brood in sorted(self.layout.broods, key=self._stems.__getitem__):
            stems_above[brood.parents[0].row + 1].append(self._stems[brood])
            for child in brood.children:
                born_in[child].append(brood)
        drops = {}
        for child, broods in born_in.items():
            for brood, x in zip(broods, _ports(child, len(broods)), strict=True):
                stem = self._stems[brood]
                has_room = child.width == CARD_WIDTH
                # A small kink would only look like a slip, and a drop right under another's stem would seem to be its.
                is_over_it = len(brood.children) == 1 and abs(stem - child.x) < 2.5 * _PORT
                if has_room and (is_over_it or abs(stem - x) < _PORT / 2):
                    x = stem
                elif has_room and any(abs(x - other) < _PORT / 2 for other in stems_above[child.row]):
                    x -= copysign(_PORT, brood.offset)
                drops[brood, child] = x
        return drops

    def _span(self, brood: Brood) -> tuple[float, float]:
        xs = [self._stems[brood], *(self._drops[brood, child] for child in brood.children)]
        return min(xs), max(xs)

    def _find_lanes(self) -> dict[Brood, int]:
        """Lines that run side by side are stepped, so that none crosses the next one's stem."""
        lanes: dict[Brood, int] = {}
        taken: dict[int, list[tuple[float, float, int]]] = defaultdict(list)
        for brood in sorted(
            self.layout.broods, key=lambda each: (each.offset > 0, -each.x if each.offset > 0 else each.x)
        ):
            left, right = self._span(brood)
            row = taken[brood.parents[0].row]
            under = [lane + 1 for start, end, lane in row if start < right + _LANE and left < end + _LANE]
            lanes[brood] = max(under, default=0) if left < right else 0
            if left < right:
                row.append((left, right, lanes[brood]))
        return lanes

    def draw_at(self, left: float, top: float) -> None:
        self._left, self._top = left, top
        for edge in self.layout.direct:
            ends = [self.layout.nodes[person] for person in (edge.other, edge.person)]
            self.lines.append(
                Line("M" + "L".join(self._at(end.x, end.row, PORTRAIT_Y) for end in ends), _style_of(edge))
            )
        for first, second in self.layout.couples:
            self._draw_couple(*sorted((first, second), key=lambda node: node.x))
        for brood in self.layout.broods:
            self._draw_brood(brood)

    def spot(self, x: float, row: int, down: float = 0) -> tuple[float, float]:
        return round(self._left + x), round(self._top + self.tops[row] + down)

    def _at(self, x: float, row: int, down: float = 0) -> str:
        return "{} {}".format(*self.spot(x, row, down))

    def _draw_couple(self, left: Node, right: Node) -> None:
        edge = self._partners.get(frozenset((left.person, right.person)))  # type: ignore[arg-type]
        style, row = _style_of(edge) if edge else UNWED, left.row
        if depth := self._brackets.get(frozenset((left, right))):
            start, end, down = left.x + 2.5 * _PORT, right.x - 2.5 * _PORT, CARD_HEIGHT + depth
            corners = [(start, CARD_HEIGHT), (start, down), (end, down), (end, CARD_HEIGHT)]
            middle = (left.x + right.x) / 2 + _PORT * 1.5
        else:
            down, middle = PORTRAIT_Y, (left.x + right.x) / 2
            corners = [(left.x, down), (right.x, down)]
        self.lines.append(Line("M" + "L".join(self._at(x, row, y) for x, y in corners), style))
        if edge:
            self.rings.append(Mark(*self.spot(middle, row, down), style, "" if depth else year_of(edge.bond.year)))

    def _draw_brood(self, brood: Brood) -> None:
        parent, style, stem = brood.parents[0], _style_of(brood.edge), self._stems[brood]
        row = parent.row
        if len(brood.parents) == 2:
            depth = self._brackets.get(frozenset(brood.parents))
            start = CARD_HEIGHT + depth if depth else PORTRAIT_Y
        else:
            start = CARD_HEIGHT if parent.width == CARD_WIDTH else 0
        lane = CARD_HEIGHT + self._below[row] + _CLEARANCE + _LANE * self._lanes[brood]
        left, right = self._span(brood)
        strokes = [((stem, row, start), (stem, row, lane)), ((left, row, lane), (right, row, lane))]
        strokes += [((x, row, lane), (x, row + 1, 0)) for child in brood.children for x in [self._drops[brood, child]]]
        self.lines.append(Line("".join(f"M{self._at(*start)}L{self._at(*end)}" for start, end in strokes), style))
        if parent.person and not parent.person.name:
            self.dots.append(Mark(*self.spot(stem, row, CARD_HEIGHT / 2), style))


def _ports(node: Node, count: int) -> Iterator[float]:
    step = min(_PORT, node.width * 0.6 / count)
    return (node.x + step * (number - (count - 1) / 2) for number in range(count))


class Drawing:
    def __init__(self, tree: Tree, people: list[Person], portraits: Mapping[UUID, str]) -> None:
        """Of these people, and the edges between them. Families that nothing joins are set side by side."""
        self.tree = tree
        self._drawn = set(people)
        edges = [edge for edge in tree.edges if edge.person in self._drawn and edge.other in self._drawn]
        families = [
            _Family(family, [edge for edge in edges if edge.person in members])
            for family in families_in(people, edges)
            for members in [set(family)]
        ]
        self.width = self.height = 2 * MARGIN
        self.lines = self._pack(families) + [line for family in families for line in family.lines]
        self.rings = [mark for family in families for mark in family.rings]
        self.dots = [mark for family in families for mark in family.dots]
        colours = {kin.ancestor: COLOURS[kin.bond.face] for kin in tree.ties}
        self.cards = [
            self._card(person, family.spot(node.x, node.row), portraits, colours.get(person, ""))
            for family in families
            for person, node in sorted(family.layout.nodes.items(), key=lambda each: (each[1].row, each[1].x))
            if person.name
        ]

    def _pack(self, families: list[_Family]) -> list[Line]:
        """Returns the rules between its shelves, without which a lower one would seem to be a further generation."""
        rules = []
        area = sum((each.width + _FAMILY_GAP) * (each.height + _FAMILY_GAP) for each in families)
        room = max([sqrt(area * _SHAPE), *(each.width for each in families)])
        left = top = bottom = 0.0
        for family in families:
            if left + family.width > room:
                rules.append(MARGIN + round(bottom + _FAMILY_GAP))
                left, top = 0, bottom + 2 * _FAMILY_GAP
            family.draw_at(MARGIN + left, MARGIN + top)
            bottom = max(bottom, top + family.height)
            self.width = max(self.width, round(left + family.width) + 2 * MARGIN)
            left += family.width + _FAMILY_GAP
        self.height += round(bottom)
        return [Line(f"M{MARGIN} {y}H{self.width - MARGIN}", RULE) for y in rules]

    def _card(self, person: Person, spot: tuple[float, float], portraits: Mapping[UUID, str], colour: str) -> Card:
        page = self.tree.pages.get(person.id)
        return Card(
            person,
            *spot,
            portrait=portraits.get(person.id, ""),
            is_played=bool(page and page.character),
            is_secret=bool(page and not page.is_shared),
            has_more=any(edge.beyond(person) not in self._drawn for edge in self.tree.edges_of[person]),
            colour=colour,
            has_a_page=bool(page),
        )

    @property
    def key(self) -> list[Style]:
        """The kinds of line that it has, and that need explaining."""
        return sorted(
            {line.style for line in self.lines if line.style.meaning}, key=lambda each: each.name, reverse=True
        )

    @property
    def notes(self) -> list[str]:
        notes = {
            "A heavy frame marks a character with a sheet.": any(card.is_played for card in self.cards),
            "†\N{NO-BREAK SPACE}marks the dead.": any(card.person.dead for card in self.cards),
            "A dot is a generation with no name.": bool(self.dots),
            _KIN_OF_KIN: any(line.style.name == "thread" for line in self.lines),
        }
        return [note for note, applies in notes.items() if applies]


def around(tree: Tree, person: Person) -> list[Person]:
    """Their grandparents down to their grandchildren, their siblings, and the other end of each of their ties."""
    near = {person, *(edge.beyond(person) for edge in tree.edges_of[person]), *person.siblings}
    near.update(each for parent in person.parents for each in parent.parents)
    grandchildren = [each for child in person.children for each in child.children]
    near.update(
        grandchildren, (each for kin in (*person.children, *person.siblings, *grandchildren) for each in kin.parents)
    )
    ties = {kin for kin in tree.ties if person in (*kin.pair, kin.ancestor)}
    near.update(end for edge in tree.edges if edge.tie in ties for end in (edge.person, edge.other))
    return [each for each in tree.people.values() if each in near]
