"""The keys of a game file that say how it is played, and those of its examples."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rulesets.engine.rolls import LARGEST_OF_ANY_GAME

from .fields import Formula, Key, Keys, Label, Name, Names, Part, Template, Words, short_for
from .verbs import Conditional, Verbs

# Stands for the name of a roll's dice, where it has given them none.
UNNAMED = ""
NO_BLOW = "none"


class Whose(Part):
    of: Literal["character", "party"] = "character"


class ForEach(Conditional):
    each: Name = ""
    """A list, `gear` or a table. There is then a button for each `option` in it."""


class Outcome(Conditional):
    say: Template = ""
    counts_as: Literal["", "critical", "success", "failure", "fumble"] = Field("", alias="as")
    do: Verbs = []


class Offer(Conditional):
    """Something that the player may do about a roll, once they have seen it. Its key counts how often they have."""

    label: Label
    times: Formula = "1"
    do: Verbs = []
    reroll: Annotated[
        dict[Name | Literal[""], Formula],
        BeforeValidator(short_for(UNNAMED), json_schema_input_type=dict[str, str | bool] | str | bool),
    ] = {}
    """Each `die` for which this holds is thrown again."""
    most: Formula = ""
    """How many dice it throws again at most, the lowest first."""


def _without_conditions(rolls: Any) -> Any:
    keys = [rolls] if isinstance(rolls, str) else rolls
    return {str(key): "true" for key in keys} if isinstance(keys, list) else keys


FurtherRolls = Annotated[
    dict[Key, Formula],
    Field(max_length=8),
    BeforeValidator(_without_conditions, json_schema_input_type=dict[str, str | bool] | list[str] | str),
]


class Roll(ForEach):
    label: Label = ""
    about: Words = ""
    like: Key = ""
    """Another roll, from which it takes the keys that it lacks."""
    line: Names = []
    """The lines that a tap rolls it from."""
    ask: Verbs = []
    """Verbs that come before the dice."""
    value: Formula = ""
    """In place of the number that was tapped."""
    dice: Annotated[
        dict[Name | Literal[""], Template],
        Field(max_length=12),
        BeforeValidator(short_for(UNNAMED), json_schema_input_type=dict[str, str] | str),
    ] = {}
    hits: Formula = ""
    """What each `die` counts for, in place of its face."""
    total: Formula = ""
    """What the dice come to, in place of their sum."""
    plus: Formula = ""
    under: Formula = ""
    over: Formula = ""
    figures: Annotated[dict[Name, Formula], Field(max_length=12)] = {}
    """Names for what is worked out from the result."""
    bands: Annotated[dict[str, Template], Field(max_length=30)] = {}
    say: Formula = ""
    outcomes: Annotated[list[Outcome], Field(max_length=30)] = []
    """The first whose `if` holds is the result."""
    advantage: bool = False
    edge: Formula = ""
    """Above 0 it has advantage, and below 0 disadvantage. The player's own choice of the other cancels it."""
    damage: bool | None = None
    """Whether its total can be dealt as damage."""
    do: Verbs = []
    offers: Annotated[dict[Name, Offer], Field(max_length=8)] = {}
    then: FurtherRolls = {}
    """Rolls that its result has a button for, each under a condition."""


class Action(ForEach, Whose):
    label: Label
    about: Words = ""
    advancement: bool = False
    """It waits for the GM, if the campaign asks for that."""
    gm_only: bool = False
    urgent: bool = False
    """The sheet prompts for it, as long as its `if` holds."""
    everyone: bool = False
    """A GM can have all who are present take it at once."""
    do: Annotated[Verbs, Field(min_length=1)]
    then: FurtherRolls = {}
    """Rolls that its entry has a button for, each under a condition."""


class Fight(Part):
    initiative: Template = ""
    health: Keys = []
    """The columns of the table `foes` that count down, each overflowing into the next."""
    harm: Name = ""
    """The tracker on which a character takes damage."""
    armour: Name = ""
    """The line, and the column of `foes`, that is taken off damage."""
    blow: Label = ""
    """The dice of a blow without a weapon, or `none`."""


class Modifier(Part):
    """The list from which a player picks one."""

    label: Label = "Modifier"
    most: Annotated[int, Field(ge=1, le=LARGEST_OF_ANY_GAME)] = 5
    step: Annotated[int, Field(ge=1, le=LARGEST_OF_ANY_GAME)] = 1


class Family(Part):
    """What happens as a campaign's year turns, and what an heir takes."""

    of_age: Annotated[int, Field(ge=0, le=999)] = 16
    age: Name = ""
    """The line that shows a character's age."""
    older: Name = ""
    """The score that rises by 1 each year. It is `age`, if that is a score."""
    year: Annotated[Keys, Field(max_length=6)] = []
    """The actions that each player takes once as the year turns."""
    heir: Annotated[dict[Name, Formula], Field(max_length=20)] = {}
    """What each of an heir's scores gains from each parent, worked out on that parent's sheet."""
    parents_lose: bool = False
    """Whether the parent's own score falls by as much."""


class Play(Part):
    """What a sheet's Play tab starts with."""

    scores: Annotated[Names, Field(max_length=12)] = []
    rolls: Annotated[Names, Field(max_length=12)] = []
    """Rolls, or the lines that they are rolled from."""
    actions: Annotated[Keys, Field(max_length=6)] = []
    armour: Name = ""
    trackers: Annotated[Names, Field(max_length=20)] = []
    """Those that are in the header and near the top."""
    folded: Annotated[Names, Field(max_length=30)] = []
    """Lists that take one line, and open in a drawer."""
    modifier: Modifier = Modifier()
    party: Annotated[Names, Field(max_length=12)] = []
    """The party's trackers and lists that are there, and not on the Party tab."""


Faces = Annotated[
    list[Annotated[str, Field(max_length=5)]],
    Field(max_length=300),
    BeforeValidator(
        lambda faces: faces.split() if isinstance(faces, str) else faces,
        json_schema_input_type=list[int | str] | str | int,
    ),
]


class Told(Part):
    dice: Annotated[
        dict[Name | Literal[""], Faces],
        BeforeValidator(
            lambda dice: dice if isinstance(dice, dict) else {UNNAMED: dice},
            json_schema_input_type=dict[str, Any] | list[int | str] | str | int,
        ),
    ] = {}
    """The faces, by the name that they are rolled for or else in their order."""
    answers: dict[Name, Any] = {}
    given: dict[Formula, Formula] = {}
    """Scores, trackers and marks that are brought to these values before it goes on."""
    expect: dict[Formula, Words] = {}
    """What each formula must then give."""


class Move(Told):
    roll: Key = ""
    action: Annotated[str, Field(max_length=100)] = ""
    offer: Name = ""
    on: Label = ""
    """The label of the line or the entry that it is for."""
    says: Words = ""
    """Words that the log must have."""
    refused: Words = ""
    """Words that its refusal must have."""


class Example(Told):
    """A character that is made with these dice and answers, and then played."""

    title: Label
    settings: dict[Name, Label] = {}
    play: Annotated[list[Move], Field(max_length=100)] = []
