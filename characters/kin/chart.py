"""The family chart: a card for each character, with the ties between neighbouring cards. Lengths are in pixels."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, sqrt
from textwrap import wrap
from uuid import UUID

from characters.models import Character, Tie
from rulesets.engine.kinship import SIBLINGS, Bond

from .seating import Cell, Link, seated
from .ties import PartyTies, bond_of

# The template draws a card and a tie's label to these sizes.
CARD_WIDTH = 108
CARD_HEIGHT = 146
COLUMN_GAP = 102
ROW_GAP = 84
MARGIN = 14
HEARTH_RIM = 8
LINE_HEIGHT = 20

PHONE_COLUMNS = 2
# The number of columns for each row that makes a chart the shape of a page.
_PAGE_SHAPE = 0.72
_TITLE_LINE_HEIGHT = 34
_KEY_COLUMN_WIDTH = 104
# In letters.
_NAME_LINE = 14
# The pixels that a letter takes, on average.
_TITLE_LETTER = 15
_NOTE_LETTER = 6.4

# By face. They are the colours that kin.css gives the dice, since a downloaded chart has no style sheet.
COLOURS = {1: "#9c2a6b", 2: "#9a5216", 3: "#7a6a00", 4: "#2a62b0", 5: "#6a48b8", 6: "#22764a"}


@dataclass
class Words:
    text: str
    x: int
    y: int


@dataclass
class Die:
    face: int
    x: int
    y: int = 0
    line: str = ""

    @property
    def colour(self) -> str:
        return COLOURS[self.face]


@dataclass
class Card:
    character: Character
    # The address of its portrait, if it has one.
    portrait: str
    # Its centre.
    x: int
    y: int

    @property
    def name_lines(self) -> list[str]:
        return wrap(self.character.known_as, _NAME_LINE, max_lines=2, placeholder="…")

    @property
    def initial(self) -> str:
        return self.character.known_as[:1].upper()

    @property
    def status(self) -> int:
        return sum(self.character.lineage)

    @property
    def dice(self) -> list[Die]:
        return [Die(face, x=-49 + 17 * place) for place, face in enumerate(sorted(self.character.lineage))]


@dataclass
class Thread:
    """A tie between two cards."""

    tie: Tie
    bond: Bond
    first: Card
    second: Card

    @property
    def colour(self) -> str:
        return COLOURS[self.bond.face]

    @property
    def thickness(self) -> int:
        return 2 * min(self.bond.closeness, SIBLINGS + 1)

    @property
    def middle(self) -> tuple[int, int]:
        return (self.first.x + self.second.x) // 2, (self.first.y + self.second.y) // 2

    @property
    def hearth(self) -> dict[str, int] | None:
        """The panel that siblings share, if they stand in one row or one column."""
        across = abs(self.first.x - self.second.x)
        down = abs(self.first.y - self.second.y)
        if self.bond.closeness < SIBLINGS or (across and down) or not self.tie.made:
            return None
        width = across + CARD_WIDTH + 2 * HEARTH_RIM
        height = down + CARD_HEIGHT + 2 * HEARTH_RIM
        x, y = self.middle
        return {"x": x - width // 2, "y": y - height // 2, "width": width, "height": height}

    @property
    def words(self) -> str:
        kinship = self.bond.kinship.lower() if self.tie.made else f"proposed as {self.bond.kinship.lower()}"
        names = f"{self.first.character.known_as} and {self.second.character.known_as}"
        return f"{names}: {kinship}, {self.bond.line.lower()} line."


class Chart:
    def __init__(self, party: PartyTies, family: str, portraits: Mapping[UUID, str], for_paper: bool = False) -> None:
        people = party.rolled
        columns = max(PHONE_COLUMNS, ceil(sqrt(len(people) * _PAGE_SHAPE))) if for_paper else PHONE_COLUMNS
        self.family = family or "The family"
        self.width = 2 * MARGIN + columns * CARD_WIDTH + (columns - 1) * COLUMN_GAP
        # How far down the chart has come.
        self.height = MARGIN
        self.title = self._lines(self.family, _TITLE_LETTER, _TITLE_LINE_HEIGHT, x=self.width // 2)
        self.rule_y = self.height + 14
        self.height += 2 * MARGIN + HEARTH_RIM

        place_of = {character.pk: place for place, character in enumerate(people)}
        bonds = [bond_of(tie, party.campaign) for tie in party.ties]
        links = tuple(
            Link(place_of[tie.first_id], place_of[tie.second_id], siblings=bond.closeness >= SIBLINGS)
            for tie, bond in zip(party.ties, bonds, strict=True)
        )
        cells = seated(len(people), links, columns)
        self.cards = self._cards(people, cells, portraits)
        self.threads = [
            Thread(tie, bond, self.cards[link.first], self.cards[link.second])
            for tie, bond, link in zip(party.ties, bonds, links, strict=True)
        ]
        self.drawn, undrawn = self._divided([cells[link.first].touches(cells[link.second]) for link in links])
        self.notes = [line for thread in undrawn for line in self._lines(thread.words, _NOTE_LETTER, LINE_HEIGHT)]

        self.key_y = self.height + MARGIN
        self.height += MARGIN
        self.key_dice = self._key_dice(party)
        self.key_notes = self._lines(self._key_in_words, _NOTE_LETTER, LINE_HEIGHT)
        self.height += MARGIN

    def _lines(self, text: str, letter_width: float, line_height: int, x: int = MARGIN) -> list[Words]:
        """Wrap a text, below all that is on the chart so far."""
        lines = []
        for line in wrap(text, int((self.width - 2 * MARGIN) / letter_width)):
            self.height += line_height
            lines.append(Words(line, x, self.height))
        return lines

    def _cards(self, people: list[Character], cells: tuple[Cell, ...], portraits: Mapping[UUID, str]) -> list[Card]:
        top = self.height
        cards = []
        for character, cell in zip(people, cells, strict=True):
            x = MARGIN + cell.column * (CARD_WIDTH + COLUMN_GAP) + CARD_WIDTH // 2
            y = top + cell.row * (CARD_HEIGHT + ROW_GAP) + CARD_HEIGHT // 2
            cards.append(Card(character, portraits.get(character.pk, ""), x, y))
            self.height = max(self.height, y + CARD_HEIGHT // 2 + HEARTH_RIM)
        return cards

    def _divided(self, are_neighbours: list[bool]) -> tuple[list[Thread], list[Thread]]:
        """The ties that can be drawn, and those that must be written out. Two that cross have the same middle."""
        drawn: dict[tuple[int, int], Thread] = {}
        undrawn = []
        for thread, joins_neighbours in zip(self.threads, are_neighbours, strict=True):
            if joins_neighbours and thread.middle not in drawn:
                drawn[thread.middle] = thread
            else:
                undrawn.append(thread)
        return list(drawn.values()), undrawn

    def _key_dice(self, party: PartyTies) -> list[Die]:
        faces = sorted({face for character in party.rolled for face in character.lineage})
        across = (self.width - 2 * MARGIN) // _KEY_COLUMN_WIDTH
        dice = []
        for place, face in enumerate(faces):
            if place % across == 0:
                self.height += LINE_HEIGHT
            line = party.kinship.line_of(face, party.campaign.rules)
            dice.append(Die(face, MARGIN + place % across * _KEY_COLUMN_WIDTH, self.height, line))
        return dice

    @property
    def _key_in_words(self) -> str:
        sentences = ["Dice show bloodlines. The lower the status, the higher the standing."]
        if self.drawn:
            sentences.append("A thicker line is closer kin.")
        if any(thread.hearth for thread in self.drawn):
            sentences.append("Siblings and twins share a panel.")
        if any(not thread.tie.made for thread in self.drawn):
            sentences.append("A dashed line is only proposed.")
        if any(card.character.fate == "dead" for card in self.cards):
            sentences.append("†\N{NO-BREAK SPACE}marks the dead.")
        return " ".join(sentences)
