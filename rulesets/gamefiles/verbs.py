"""What a step or an action can do. Each item of a `do` list has one verb as a key."""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from .fields import (
    ONE_OR_MORE,
    Formula,
    Key,
    Label,
    Name,
    Names,
    Part,
    Source,
    Targets,
    Template,
    Templates,
    Whole,
    Words,
)
from .limits import MOST_COLUMNS, MOST_VERBS_IN_A_ROW


class Conditional(Part):
    when: Formula = Field("", alias="if")
    """Without it, always."""


class Prompt(Conditional):
    label: Label = ""
    about: Words = ""
    """A line of help."""


class Shown(Prompt):
    seen_by: Literal["party", "player", "nobody"] = "party"


class FromRows(Shown):
    table: Source = Field("", alias="from")
    """A table, or a column that names one."""
    among: Names = []
    """In place of `from`: a list or `gear`, or else several scores."""
    options: Annotated[list[Label], Field(max_length=60)] = []
    """In place of `from`: the rows' labels."""
    only: Formula = ""
    """Which rows there are."""
    into: Name = ""
    """The name of a list to which the rows are added, or `gear`."""


class Roll(Conditional):
    """Roll dice, and add each total to a score or give it a name."""

    roll: Annotated[dict[Formula, Template], Field(min_length=1, max_length=30)]


class Assign(Prompt):
    """Share out some values among scores, one each."""

    assign: Name
    to: Annotated[Names, Field(min_length=2, max_length=30)]
    values: list[Whole] = []
    dice: Template = ""
    """Rolled once for each score, in place of `values`."""


class Spend(Prompt):
    """Spend points on scores."""

    spend: Name
    points: Formula = ""
    on: Targets
    purse: Name = Field("", alias="with")
    """The score or tracker that pays."""
    only: Formula = ""
    """Which entries of a list can take points."""
    price: Formula = "1"
    """Of one step up from `value`."""
    least: Formula = ""
    """No score can end below this. One that is above it can be lowered, for points."""
    most: Formula = ""
    """No score can be raised above this."""
    optional: bool = False
    """Points may be left unspent."""


class Swap(Prompt):
    """Offer to swap two scores."""

    swap: Name
    among: Annotated[Names, Field(min_length=2)]


class Draw(FromRows):
    """Roll on a table."""

    draw: Name
    times: Formula = ""
    dice: Template = ""
    """In place of the table's own."""
    plus: Formula = ""
    different: bool = False
    """A row that is held already gives way to the next one down."""
    other_ways: Annotated[list[Literal["pick", "write"]], ONE_OR_MORE] = Field([], alias="or")
    """What the player may do instead."""


class Pick(FromRows):
    """Choose from a table."""

    pick: Name
    times: Formula = ""
    open: Formula = ""
    """Which of the rows can be chosen."""
    closed: Label = "not open to you"
    optional: bool = False
    """Fewer may be chosen, or none."""
    repeats: bool = False
    """A row can be chosen again."""
    points: Formula = ""
    """Any number of rows can be chosen, whose prices come to no more than this."""
    price: Formula = "1"
    """Of the `option`."""
    default: Label = ""
    other_ways: Annotated[list[Literal["write"]], ONE_OR_MORE] = Field([], alias="or")
    """What the player may do instead."""


class Find(FromRows):
    """Take the first row for which a formula holds or, with `into`, all of them."""

    find: Name
    where: Formula = ""


class Write(Prompt):
    """Have the player write entries into a list."""

    write: Name
    into: Name
    times: Formula = ""
    optional: bool = False
    """Fewer may be written, or none."""


class Shop(Prompt):
    """Buy from a table that has the column `price`."""

    shop: Name
    table: Name = Field(alias="from")
    purse: Name = Field("", alias="with")
    """The score that pays. Without it, the game's money."""
    only: Formula = ""


class Text(Shown):
    """Ask for some words."""

    text: Name
    long: bool = False
    by_hand: bool = False
    """Its player can rewrite it in play."""


class Number(Shown):
    """Ask for a number, which may be a score."""

    number: Name
    least: Formula = "0"
    most: Formula = "99"
    default: Formula = ""


class Flag(Prompt):
    """Ask for a yes or a no."""

    flag: Name
    default: bool = False


class Add(Conditional):
    """Add to a score, a tracker or a mark."""

    add: Formula
    amount: Formula
    why: Label = ""


class Set(Conditional):
    """Bring a score, a tracker or a mark to a value, or give a value a name."""

    set: Formula
    to: Formula
    why: Label = ""


class Reset(Conditional):
    """Take trackers or marks back to where they start."""

    reset: Targets


class Give(Conditional):
    """Add things to the gear, or entries to a list."""

    give: Templates
    into: Name = ""


class Take(Conditional):
    """Remove things from the gear."""

    take: Templates


class Clear(Conditional):
    """Remove entries from their list, or things from the gear."""

    clear: Name
    only: Formula = ""


class Companion(Conditional):
    """Give the character a companion of this name."""

    companion: Template
    stats: Annotated[dict[Key, Template], Field(max_length=MOST_COLUMNS)]
    """By the columns of `foes`. A number can be dice."""


class Refuse(Conditional):
    """Stop an action before its dice, with these words."""

    refuse: Template


class Say(Conditional):
    """Show some words in a step, or put them in the log."""

    say: Template


class Repeat(Conditional):
    """Do some verbs several times, or for each entry of a list. Its name holds the round's number, or the entry."""

    repeat: Name
    times: Formula = ""
    each: Name = ""
    only: Formula = ""
    until: Formula = ""
    """It is tried after each round."""
    do: "Verbs"


class Group(Conditional):
    """Do several things under one condition."""

    do: "Verbs"
    otherwise: "Verbs" = Field([], alias="else")


VERB_KEYS = (
    *("roll", "assign", "spend", "swap", "draw", "pick", "find", "write", "shop", "text", "number", "flag"),
    *("add", "set", "reset", "give", "take", "clear", "companion", "refuse", "say", "repeat", "do"),
)


def _tag_of(item: Any) -> str | None:
    """In brackets, so that a fault's path does not mistake it for a key of the file."""
    keys = vars(item) if isinstance(item, Part) else item
    if not isinstance(keys, dict):
        return None
    return "<repeat>" if "repeat" in keys else next((f"<{key}>" for key in keys if key in VERB_KEYS), None)


Verb = Annotated[
    Annotated[Roll, Tag("<roll>")]
    | Annotated[Assign, Tag("<assign>")]
    | Annotated[Spend, Tag("<spend>")]
    | Annotated[Swap, Tag("<swap>")]
    | Annotated[Draw, Tag("<draw>")]
    | Annotated[Pick, Tag("<pick>")]
    | Annotated[Find, Tag("<find>")]
    | Annotated[Write, Tag("<write>")]
    | Annotated[Shop, Tag("<shop>")]
    | Annotated[Text, Tag("<text>")]
    | Annotated[Number, Tag("<number>")]
    | Annotated[Flag, Tag("<flag>")]
    | Annotated[Add, Tag("<add>")]
    | Annotated[Set, Tag("<set>")]
    | Annotated[Reset, Tag("<reset>")]
    | Annotated[Give, Tag("<give>")]
    | Annotated[Take, Tag("<take>")]
    | Annotated[Clear, Tag("<clear>")]
    | Annotated[Companion, Tag("<companion>")]
    | Annotated[Refuse, Tag("<refuse>")]
    | Annotated[Say, Tag("<say>")]
    | Annotated[Repeat, Tag("<repeat>")]
    | Annotated[Group, Tag("<do>")],
    Discriminator(_tag_of),
]
Verbs = Annotated[list[Verb], Field(max_length=MOST_VERBS_IN_A_ROW)]

Repeat.model_rebuild()
Group.model_rebuild()


def own_name(verb: Prompt | Repeat) -> str:
    """The name that follows the verb."""
    return str(next(value for key, value in vars(verb).items() if key in VERB_KEYS))
