"""What a step or an action can do. Each item of a `do` list has one verb as a key."""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from .fields import Formula, Label, Name, Names, Part, Template, Templates, Whole, Words


class Conditional(Part):
    when: Formula = Field("", alias="if")
    """Without it, always."""


class Prompt(Conditional):
    label: Label = ""
    about: Words = ""
    """A line of help."""


class Shown(Prompt):
    seen_by: Literal["party", "player", "nobody"] = "party"


class FromTable(Shown):
    table: Name = Field(alias="from")
    times: Formula = ""
    into: Name = ""
    """The name of a list to which the rows are added, or `gear`."""


class Roll(Conditional):
    """Roll dice, and add each total to a score or give it a name."""

    roll: Annotated[dict[Name, Template], Field(min_length=1, max_length=30)]


class Assign(Prompt):
    """Share out some values among scores, one each."""

    assign: Name
    to: Annotated[Names, Field(min_length=2, max_length=12)]
    values: list[Whole] = []
    dice: Template = ""
    """Rolled once for each score, in place of `values`."""


class Spend(Prompt):
    """Spend points on scores."""

    spend: Name
    points: Formula
    on: Annotated[Names, Field(min_length=1)]
    price: Annotated[int, Field(ge=1, le=100)] = 1
    least: Formula = ""
    """A score can be lowered to this, for points."""
    most: Formula = ""
    """No score can be raised above this."""
    optional: bool = False
    """Points may be left unspent."""


class Swap(Prompt):
    """Offer to swap two scores."""

    swap: Name
    among: Annotated[Names, Field(min_length=2)]


class Draw(FromTable):
    """Roll on a table."""

    draw: Name
    dice: Template = ""
    """In place of the table's own."""
    plus: Formula = ""
    different: bool = False
    """A row that is held already gives way to the next one down."""


class Pick(FromTable):
    """Choose from a table."""

    pick: Name
    only: Formula = ""
    """Which rows are listed."""
    open: Formula = ""
    """Which of those can be chosen."""
    closed: Label = "not open to you"
    optional: bool = False
    """Fewer may be chosen, or none."""


class Find(Shown):
    """Take the first row of a table for which a formula holds."""

    find: Name
    table: Name = Field(alias="from")
    where: Formula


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


class Number(Shown):
    """Ask for a number, which may be a score."""

    number: Name
    least: Formula = "0"
    most: Formula = "99"


class Add(Conditional):
    """Add to a score or a tracker."""

    add: Name
    amount: Formula
    why: Label = ""


class Set(Conditional):
    """Bring a score or a tracker to a value, or give a value a name."""

    set: Name
    to: Formula
    why: Label = ""


class Reset(Conditional):
    """Take trackers back to where they start."""

    reset: Annotated[Names, Field(min_length=1)]


class Give(Conditional):
    """Add things to the gear."""

    give: Templates


class Take(Conditional):
    """Remove things from the gear."""

    take: Templates


class Say(Conditional):
    """Show some words in a step, or put them in the log."""

    say: Template


class Group(Conditional):
    """Do several things under one condition."""

    do: "Verbs"


VERB_KEYS = (
    *("roll", "assign", "spend", "swap", "draw", "pick", "find", "shop", "text", "number"),
    *("add", "set", "reset", "give", "take", "say", "do"),
)


def _tag_of(item: Any) -> str | None:
    """In brackets, so that a fault's path does not mistake it for a key of the file."""
    keys = vars(item) if isinstance(item, Part) else item
    if not isinstance(keys, dict):
        return None
    return next((f"<{key}>" for key in keys if key in VERB_KEYS), None)


Verb = Annotated[
    Annotated[Roll, Tag("<roll>")]
    | Annotated[Assign, Tag("<assign>")]
    | Annotated[Spend, Tag("<spend>")]
    | Annotated[Swap, Tag("<swap>")]
    | Annotated[Draw, Tag("<draw>")]
    | Annotated[Pick, Tag("<pick>")]
    | Annotated[Find, Tag("<find>")]
    | Annotated[Shop, Tag("<shop>")]
    | Annotated[Text, Tag("<text>")]
    | Annotated[Number, Tag("<number>")]
    | Annotated[Add, Tag("<add>")]
    | Annotated[Set, Tag("<set>")]
    | Annotated[Reset, Tag("<reset>")]
    | Annotated[Give, Tag("<give>")]
    | Annotated[Take, Tag("<take>")]
    | Annotated[Say, Tag("<say>")]
    | Annotated[Group, Tag("<do>")],
    Discriminator(_tag_of),
]
Verbs = Annotated[list[Verb], Field(max_length=100)]

Group.model_rebuild()
