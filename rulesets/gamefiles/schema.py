"""The keys of a game file. Its JSON Schema is made from these."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema
from pydantic_core import ErrorDetails

from rulesets.engine.looks import Look

from .faults import MOST_FAULTS, Fault, Faulty
from .fields import Formula, Label, Name, Names, Part, Reader, Template, Templates, Whole, Words, short_for
from .limits import LONGEST_CHAIN, MOST_COLUMNS, MOST_OF_A_KIND, MOST_ROWS, MOST_STEPS
from .verbs import VERB_KEYS, Conditional, Verbs

FORMAT = "kinroll.game"
VERSION = 1


def _joined(cell: Any) -> Any:
    is_a_list_of_texts = isinstance(cell, list) and all(isinstance(item, str) for item in cell)
    return "; ".join(cell) if is_a_list_of_texts else cell


Cell = Annotated[Words, BeforeValidator(_joined), WithJsonSchema({"type": ["string", "integer", "boolean", "array"]})]


class Column(Part):
    type: Literal["text", "integer", "flag"]
    label: Label = ""


class Row(Part):
    """Its other keys are the table's columns."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Cell] = Field(init=False)

    label: Annotated[Words, Field(min_length=1, max_length=500)]
    key: Annotated[str, Field(pattern=r"^[a-z0-9_.]{1,80}$")] = ""
    on: Label = ""
    """The numbers that give this row, such as 3-5."""
    about: Words = ""
    add: Annotated[dict[Name, Whole], Field(max_length=MOST_COLUMNS)] = {}
    give: Templates = []
    then: Annotated[Names, Field(max_length=LONGEST_CHAIN)] = []
    """Further tables to draw from."""


AnyColumn = Annotated[Column, BeforeValidator(short_for("type"), json_schema_input_type=Column | str)]
AnyRow = Annotated[Row, BeforeValidator(short_for("label"), json_schema_input_type=Row | str | int)]


class Table(Part):
    title: Label = ""
    about: Words = ""
    dice: Label = ""
    secret: bool = False
    columns: Annotated[dict[Name, AnyColumn], Field(max_length=MOST_COLUMNS)] = {}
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
    signed: bool = False
    show: Template = ""
    """How its number is written, such as d{value}."""


class Figure(SheetLine):
    formula: Formula = Field(alias="is")
    signed: bool = False
    show: Template = ""
    """How its number is written, such as d{value}."""


class Tracker(SheetLine):
    full: Formula = ""
    """It starts at this, and cannot go higher."""
    start: Formula = ""
    least: Whole = 0
    most: Formula = ""
    award: bool = False
    """The GM can award it to all who are present."""


AnyScore = Annotated[Score, BeforeValidator(short_for("label"), json_schema_input_type=Score | str)]


class Money(Part):
    score: Name
    coins: Annotated[dict[Label, Annotated[int, Field(ge=1, le=999_999)]], Field(max_length=6)] = {}
    """Each coin's worth in the smallest."""


class Gear(Part):
    tables: Names = Field([], alias="from")
    """Where a thing's columns are looked up, by its name."""
    slots: Formula = ""


class Step(Conditional):
    title: Label
    about: Words = ""
    do: Annotated[Verbs, Field(min_length=1)]


class Roll(Conditional):
    label: Label = ""
    line: Names = []
    """The lines that a tap rolls it from."""
    each: Name = ""
    """A list, or `gear`. There is then a button for each `option` in it."""
    dice: Template
    hits: Formula = ""
    """Count each `die` for which this holds, in place of adding them up."""
    plus: Formula = ""
    under: Formula = ""
    over: Formula = ""
    bands: Annotated[dict[str, Template], Field(max_length=30)] = {}
    say: Formula = ""
    advantage: bool = False
    do: Verbs = []


class Action(Conditional):
    label: Label
    about: Words = ""
    advancement: bool = False
    """It waits for the GM, if the campaign asks for that."""
    gm_only: bool = False
    do: Annotated[Verbs, Field(min_length=1)]


class Fight(Part):
    initiative: Template = ""
    health: Name = ""
    """The column of the table `foes` that counts down."""


class Section(Part):
    title: Label
    style: Literal["shields", "tiles", "facts", "columns", "items", "prose"] = "facts"
    lines: Annotated[Names, Field(min_length=1)]


class Play(Part):
    """What a sheet's Play tab starts with."""

    scores: Annotated[Names, Field(max_length=12)] = []
    rolls: Annotated[Names, Field(max_length=12)] = []
    """Rolls, or the lines that they are rolled from."""
    actions: Annotated[Names, Field(max_length=6)] = []
    armour: Name = ""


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
    rolls: Annotated[dict[Name, Roll], Field(max_length=MOST_OF_A_KIND)] = {}
    actions: Annotated[dict[Name, Action], Field(max_length=MOST_OF_A_KIND)] = {}
    fight: Fight = Fight()
    sheet: Annotated[list[Section], Field(max_length=30)] = []
    card: Annotated[Names, Field(max_length=10)] = []
    play: Play = Play()
    look: Look = "parchment"


_A_MAPPING = "should be keys with their values"
_A_NUMBER = "should be a whole number"
_A_FLAG = "should be true or false"
# What is wrong with a value, by the type of pydantic's error.
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not a key that belongs here",
    "string_type": "should be text. Put quotation marks round one that has any of : , {{ }} [ ]",
    "int_type": _A_NUMBER,
    "int_parsing": _A_NUMBER,
    "bool_type": _A_FLAG,
    "bool_parsing": _A_FLAG,
    "list_type": "should be a list, such as [a, b]",
    "dict_type": _A_MAPPING,
    "model_type": _A_MAPPING,
    "literal_error": "should be {expected}",
    "too_short": "needs at least {min_length}",
    "string_too_short": "is empty",
    "too_long": "can have {max_length:,} at most",
    "string_too_long": "can have {max_length:,} characters at most",
    "greater_than_equal": "can be {ge:,} at least",
    "less_than_equal": "can be {le:,} at most",
    "string_pattern_mismatch": "is not a name. Use up to 40 small letters, digits and _, and begin with a letter",
    "union_tag_not_found": f"has an item with no verb. The verbs are {', '.join(VERB_KEYS)}",
}


def validated(content: Any) -> GameFile:
    _check_format(content)
    try:
        return GameFile.model_validate(content)
    except ValidationError as faults:
        errors = faults.errors(include_url=False)[:MOST_FAULTS]
        raise Faulty([Fault(_in_words(error), error["loc"]) for error in errors]) from None


def _check_format(content: Any) -> None:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Faulty([Fault(f"this is not a game file, which begins with 'format: {FORMAT}'", ("format",))])
    version = str(content.get("version"))[:9]
    if version.isdecimal() and int(version) > VERSION:
        message = f"this file is version {version}, from a newer Kinroll. This one reads version {VERSION}"
        raise Faulty([Fault(message, ("version",))])


def _in_words(error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str) and not part.startswith(("<", "["))]
    subject = error["input"] if error["type"] == "string_pattern_mismatch" else keys[-1]
    if error["input"] is None:
        return (
            f"'{subject[:40]}' has no value. If it is part of a text that has a comma, put quotation marks round that"
        )
    fault = _FAULTS.get(error["type"], "cannot be read").format_map(error.get("ctx", {}))
    return f"'{subject[:40]}' {fault}"
