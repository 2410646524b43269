"""The keys of a game file. Its JSON Schema is made from these."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, ModelWrapValidatorHandler, WithJsonSchema, model_validator

from rulesets.engine.looks import Look
from rulesets.engine.trackers import Style

from .fields import (
    Formula,
    Key,
    Label,
    Name,
    Names,
    Part,
    Passage,
    Reader,
    Template,
    Templates,
    Whole,
    Words,
    short_for,
)
from .limits import LONGEST_CHAIN, MOST_COLUMNS, MOST_MARKS, MOST_OF_A_KIND, MOST_ROWS, MOST_SECTIONS, MOST_STEPS
from .schema_of_play import Action, Example, Family, Fight, Play, Roll, Whose
from .verbs import Conditional, Verbs

FORMAT = "kinroll.game"
VERSION = 2


def _joined(cell: Any) -> Any:
    is_a_list_of_texts = isinstance(cell, list) and all(isinstance(item, str) for item in cell)
    return "; ".join(cell) if is_a_list_of_texts else cell


Cell = Annotated[Passage, BeforeValidator(_joined), WithJsonSchema({"type": ["string", "integer", "boolean", "array"]})]


class Column(Part):
    type: Literal["text", "integer", "flag", "formula", "table"]
    label: Label = ""
    hidden: bool = False
    """Only the rules use it, so a pick does not show it."""


class Row(Part):
    """Its other keys are the table's columns."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Cell] = Field(init=False)

    label: Annotated[Words, Field(min_length=1, max_length=500)]
    key: Annotated[str, Field(pattern=r"^[a-z0-9_.]{1,80}$")] = ""
    on: Label = ""
    """The numbers that give this row, such as 3-5."""
    about: Passage = ""
    add: Annotated[dict[Name, Whole], Field(max_length=MOST_COLUMNS)] = {}
    give: Templates = []
    then: Annotated[Names, Field(max_length=LONGEST_CHAIN)] = []
    """Further tables to draw from."""
    do: Verbs = []
    """They run when it is drawn, picked or found."""

    @model_validator(mode="wrap")
    @classmethod
    def _allow_a_column_called_do(cls, written: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        cell = _joined(written.get("do")) if isinstance(written, dict) else None
        if not isinstance(cell, str):
            return validate(written)
        row = validate({key: value for key, value in written.items() if key != "do"})
        row.__pydantic_extra__.update({"do": cell} if cell else {})
        return row


AnyColumn = Annotated[Column, BeforeValidator(short_for("type"), json_schema_input_type=Column | str)]
AnyRow = Annotated[Row, BeforeValidator(short_for("label"), json_schema_input_type=Row | str | int)]


class Table(Part):
    title: Label = ""
    about: Words = ""
    dice: Label = ""
    secret: bool = False
    origin: Literal["source", "ruling", "stand-in", "house rule"] = "source"
    columns: Annotated[dict[Key, AnyColumn], Field(max_length=MOST_COLUMNS)] = {}
    rows: Annotated[list[AnyRow], Field(min_length=1, max_length=MOST_ROWS)]


class Setting(Part):
    label: Label
    about: Words = ""
    default: Label
    """A number, true or false, or one of the options."""
    least: Whole = 0
    most: Whole = 999
    options: Annotated[list[Label], Field(max_length=30)] = []


class SheetLine(Conditional):
    label: Label
    about: Words = ""
    seen_by: Reader = "party"


class Score(SheetLine):
    seen_by: Literal["party", "player"] = "party"
    start: Whole | None = None
    least: Whole | None = None
    most: Whole | None = None
    by_hand: bool = False
    """Its player can change it in play."""
    signed: bool = False
    show: Template = ""
    """How its number is written, such as d{value}."""


class Figure(SheetLine, Whose):
    formula: Formula = Field(alias="is")
    signed: bool = False
    show: Template = ""
    """How its number is written, such as d{value}."""


class Counter(Part):
    full: Formula = ""
    """It starts at this, and cannot go higher."""
    start: Formula = ""
    least: Whole = 0
    most: Formula = ""
    style: Style = "number"
    ticks: Annotated[int, Field(ge=1, le=12)] = 1
    """How many of it fill one box."""


class Tracker(SheetLine, Counter, Whose):
    keeps: bool = False
    """It keeps its value when `full` changes."""
    overflow: Name = ""
    """The tracker that takes the harm for which this has no room."""
    harmed: Verbs = []
    """They follow harm that is dealt or entered by hand, of which it has `taken` some and left some `beyond`."""
    bands: Annotated[dict[str, Words], Field(max_length=30)] = {}
    """Words for each range of its values."""
    award: bool = False
    """The GM can award it to all who are present."""


class Mark(Conditional, Counter):
    """Something that each entry of a list has, or each thing."""

    label: Label = ""
    type: Literal["number", "flag"] = "number"
    options: Annotated[list[Label], Field(max_length=30)] = []
    fixed: bool = False
    """A player cannot change it by hand."""


AnyMark = Annotated[Mark, BeforeValidator(short_for("type"), json_schema_input_type=Mark | Literal["number", "flag"])]
Marks = Annotated[dict[Key, AnyMark], Field(max_length=MOST_MARKS)]


class List(SheetLine, Whose):
    seen_by: Literal["party", "player"] = "party"
    tables: Names = Field([], alias="from")
    """The tables whose rows it can hold."""
    only: Formula = ""
    """Which of those rows can be added by hand."""
    most: Formula = ""
    """How many entries it has room for."""
    fixed: bool = False
    """A player cannot add or remove entries by hand."""
    marks: Marks = {}
    value: Formula = ""
    """A number for each `option` in it, which is then a line of the sheet."""
    signed: bool = False
    show: Template = ""
    """How that number is written, such as {value}%."""
    aside: Template = ""
    """A few words beside each `option`."""


AnyList = Annotated[List, BeforeValidator(short_for("label"), json_schema_input_type=List | str)]
AnyScore = Annotated[Score, BeforeValidator(short_for("label"), json_schema_input_type=Score | str)]


class Money(Part):
    score: Name
    coins: Annotated[dict[Label, Annotated[int, Field(ge=1, le=999_999)]], Field(max_length=6)] = {}
    """Each coin's worth in the smallest."""


class Place(Part):
    label: Label
    slots: Formula = ""


AnyPlace = Annotated[Place, BeforeValidator(short_for("label"), json_schema_input_type=Place | str)]


class Gear(Part):
    tables: Names = Field([], alias="from")
    """Where a thing's columns are looked up, by its name."""
    slots: Formula = ""
    places: Annotated[dict[Key, AnyPlace], Field(max_length=8)] = {}
    """Where things can be. They start in the last."""
    marks: Marks = {}
    aside: Template = ""
    """A few words beside each `option`."""


class Step(Conditional):
    title: Label
    about: Words = ""
    do: Annotated[Verbs, Field(min_length=1)]


class Section(Part):
    title: Label
    style: Literal["shields", "tiles", "facts", "columns", "items", "prose"] = "facts"
    lines: Names


class Panel(Part):
    section: Label = ""
    """The title of a section of the sheet, or Gear or Companions."""
    title: Label = ""
    tracked: Annotated[Names, Field(max_length=30)] = []
    """Lines to draw with boxes for a pencil."""
    spare: Annotated[int, Field(ge=0, le=30)] = 0
    """How many empty lines it has."""
    boxes: Annotated[int, Field(ge=0, le=12)] = 0
    """How many boxes each of its items and empty lines has."""
    note: Words = ""


Panels = Annotated[
    list[Annotated[Panel, BeforeValidator(short_for("section"), json_schema_input_type=Panel | str)]],
    Field(max_length=12),
]


class Band(Part):
    across: Panels = []
    left: Panels = []
    right: Panels = []


class Paper(Part):
    front: Annotated[list[Band], Field(min_length=1, max_length=12)]
    back: Annotated[list[Band], Field(max_length=12)] = []

    @property
    def panels(self) -> list[Panel]:
        return [panel for band in (*self.front, *self.back) for panel in (*band.across, *band.left, *band.right)]


class CopyIn(Part):
    """What differs for a character that is copied in from another sheet."""

    also: Names = []
    """The hidden scores, answers and lists that it is asked for too."""
    skip: Names = []
    """The scores, answers and lists that it is not asked for."""
    do: Verbs = []
    """What follows from its scores. Its lists are asked for after the last verb that has `into`."""


class GameFile(Part):
    """A game for Kinroll."""

    format: Literal["kinroll.game"]
    version: Annotated[int, Field(ge=1, le=VERSION)]
    key: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]
    title: Label
    about: Words = ""
    credit: Words = ""
    settings: Annotated[dict[Name, Setting], Field(max_length=MOST_OF_A_KIND)] = {}
    tables: Annotated[dict[Name, Table], Field(max_length=MOST_OF_A_KIND)] = {}
    scores: Annotated[dict[Name, AnyScore], Field(max_length=MOST_OF_A_KIND)] = {}
    money: Annotated[Money | None, BeforeValidator(short_for("score"), json_schema_input_type=Money | str)] = None
    gear: Gear = Gear.model_validate({})
    steps: Annotated[list[Step], Field(min_length=1, max_length=MOST_STEPS)]
    figures: Annotated[dict[Name, Figure], Field(max_length=MOST_OF_A_KIND)] = {}
    trackers: Annotated[dict[Name, Tracker], Field(max_length=MOST_OF_A_KIND)] = {}
    lists: Annotated[dict[Name, AnyList], Field(max_length=MOST_OF_A_KIND)] = {}
    rolls: Annotated[dict[Key, Roll], Field(max_length=MOST_OF_A_KIND)] = {}
    actions: Annotated[dict[Key, Action], Field(max_length=MOST_OF_A_KIND)] = {}
    fight: Fight = Fight()
    family: Family = Family()
    copy_in: CopyIn = CopyIn()
    sheet: Annotated[list[Section], Field(max_length=MOST_SECTIONS)] = []
    paper: Paper | None = None
    card: Annotated[Names, Field(max_length=10)] = []
    play: Play = Play()
    look: Look = "parchment"
    examples: Annotated[list[Example], Field(max_length=MOST_OF_A_KIND)] = []
    renamed: Annotated[dict[Key, Key], Field(max_length=MOST_OF_A_KIND)] = {}
    """Each name under which characters are stored, with the one that the file now uses."""
