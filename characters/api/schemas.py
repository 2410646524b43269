"""What the API takes and gives. Every key here is a promise."""

from datetime import date, datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from ninja import Field, Schema
from pydantic import ConfigDict, StrictInt

from characters.journal.storing import TEXT_LIMIT
from characters.models.journal import TITLE_LIMIT
from rulesets.engine.actions.table import LARGEST_CHANGE
from rulesets.engine.rolls import LARGEST_OF_ANY_GAME


class Campaign(Schema):
    id: UUID
    name: str
    game: str
    briefing: str
    game_night: date | None = Field(description="The next one or, if none is planned, the latest.")
    game_night_at: datetime | None = Field(description="Null unless game night has a time.")
    place: str
    archived: bool
    you: str
    is_gm: bool


class Campaigns(Schema):
    items: list[Campaign]


class CharacterOutline(Schema):
    id: UUID
    name: str
    player: str
    state: str
    fate: str
    hidden: bool = Field(description="Whether it is an NPC that the party may not know of.")


class Characters(Schema):
    items: list[CharacterOutline]


class Term(Schema):
    label: str
    amount: float
    origin: str
    faces: list[int]


class Line(Schema):
    key: str
    label: str
    value: Any
    text: str
    note: str
    terms: list[Term] = Field(description="They add up to the value. Only the character's player and GMs get them.")


class Tracker(Schema):
    key: str
    label: str
    value: int
    most: int | None


class Choice(Schema):
    key: str
    label: str


class ListEntry(Schema):
    id: str
    label: str
    marks: dict[str, int | str | bool]


class List(Schema):
    key: str
    label: str
    entries: list[ListEntry]


class Thing(Schema):
    id: str
    name: str
    count: int
    place: str = Field(description="Where it is, in words, such as `Carried` or `In Sack`.")
    inside: str = Field(description="The id of its container, or blank.")
    note: str
    dice: str
    uses: int
    uses_left: int
    marks: dict[str, int | str | bool] = Field(description="Those that a game file gives it.")
    secret: str = Field(description="Blank unless the token sees the GM's secrets.")


class Clock(Schema):
    id: str
    name: str
    value: int
    size: int | None = Field(description="Null for a counter.")
    secret: bool


class Companion(Schema):
    id: UUID = Field(description="For its actions. It changes with its owner.")
    thing: str = Field(description="Its id among its owner's `things`. What it carries is `inside` that.")
    name: str
    dead: bool
    sheet: list[Line]
    trackers: list[Tracker]
    conditions: list[str]


class Party(Schema):
    sheet: list[Line]
    trackers: list[Tracker]
    lists: list[List]
    things: list[Thing] = Field(description="The hoard.")
    clocks: list[Clock]


class Character(CharacterOutline):
    sheet: list[Line]
    trackers: list[Tracker]
    lists: list[List] = Field(description="Those of a game file that you may see.")
    things: list[Thing] = Field(description="Empty unless you may see its gear.")
    companions: list[Companion] = Field(description="Empty unless you may see its gear.")
    conditions: list[str]
    clocks: list[Clock]
    rolls: list[Choice] = Field(description="Those that you can make for it now.")
    actions: list[Choice] = Field(description="Those that you can take for it now.")


class Combatant(Schema):
    name: str
    character: UUID | None = Field(description="Null for a foe or a companion.")
    health: str
    conditions: list[str]
    has_the_turn: bool


class Encounter(Schema):
    id: UUID
    round: int
    under_way: bool
    order: list[Combatant]


class Encounters(Schema):
    items: list[Encounter]


class FeedItem(Schema):
    id: int
    at: datetime
    kind: str
    by: str
    character: UUID | None
    deed: str
    detail: str
    text: str


class Thrown(Schema):
    label: str
    dice: str
    faces: list[int]


class Entry(Schema):
    id: int
    at: datetime
    by: str
    character: UUID | None
    about: str
    text: str
    status: str
    rolls: list[Thrown]
    action: str = Field(description="Its key. Blank for an entry that is no action's, or is older than release 0.3.0.")
    outcome: str = Field(description="critical, success, failure or fumble, if the game judged its roll.")
    secret: bool = Field(description="Whether some of the party may not read it.")


class Paged(Schema):
    cursor: int = Field(description="Give it as `after`, to get what comes next.")
    more: bool


class Feed(Paged):
    items: list[FeedItem]


class Log(Paged):
    items: list[Entry]


class Page(Schema):
    id: UUID
    kind: str
    title: str
    text: str = Field(description="Markdown. A link to a page is `[[its title]]`.")
    secret_text: str = Field(description="Blank unless you see the GM's secrets.")
    audience: Literal["party", "author", "gm"]
    character: UUID | None = Field(description="Whose page it is, if a character's.")
    changed_at: datetime


class Pages(Paged):
    items: list[Page]


class Person(Schema):
    id: UUID = Field(description="That of their page in the journal, if they have one.")
    name: str = Field(description="Blank for a generation between a tie's ancestor and its pair.")
    character: UUID | None
    has_page: bool
    sex: Literal["female", "male", ""]
    born: int | None
    died: int | None
    dead: bool


class Bond(Schema):
    id: UUID
    person: UUID
    other: UUID = Field(description="The parent, partner or fosterer of `person`.")
    kind: Literal["parent", "partner", "fosterer"]
    audience: Literal["party", "gm"]
    bastard: bool
    year: int | None = Field(description="Of a wedding.")
    parted: bool
    tie: UUID | None = Field(description="The tie whose line of descent it is a step of.")


class Family(Schema):
    year: int | None
    people: list[Person]
    bonds: list[Bond]


class Done(Schema):
    items: list[Entry] = Field(description="What the action left in the log, as far as you may read it.")


class Option(Schema):
    key: Any
    label: str


class Question(Schema):
    key: str
    label: str
    kind: str
    options: list[Option]
    fault: str


class Fault(Schema):
    detail: str
    questions: list[Question] = Field([], description="What an action needs answered, or answered differently.")


class _Sent(Schema):
    model_config = ConfigDict(extra="forbid")


class RollIn(_Sent):
    roll: str
    modifier: Annotated[StrictInt, Field(ge=-LARGEST_OF_ANY_GAME, le=LARGEST_OF_ANY_GAME)] = 0
    edge: Literal["", "advantage", "disadvantage"] = ""


class TrackerIn(_Sent):
    tracker: str
    change: Annotated[StrictInt, Field(ge=-LARGEST_CHANGE, le=LARGEST_CHANGE)]
    why: str = ""


class ActionIn(_Sent):
    answers: dict[str, Any] = Field({}, description="By each question's key. A 422 lists those that are still needed.")


class ThingIn(_Sent):
    name: str
    count: Annotated[StrictInt, Field(ge=1, le=9_999)] = 1


class GiftIn(_Sent):
    to: str = Field(description="A character's id, or `party` for the hoard.")
    count: Annotated[StrictInt, Field(ge=1)] = 1


class PageIn(_Sent):
    title: Annotated[str, Field(max_length=TITLE_LIMIT)]
    kind: Literal["person", "place", "quest", "note", "handout"] = "note"
    text: Annotated[str, Field(max_length=TEXT_LIMIT)] = ""
    secret_text: Annotated[str, Field(max_length=TEXT_LIMIT)] = ""
    audience: Literal["party", "author", "gm"] = "party"
