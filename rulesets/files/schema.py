"""The members of a character file. Its JSON Schema is made from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rulesets.engine.family import Birthright
from rulesets.engine.figures import Origin
from rulesets.engine.notation import MOST_SIDES
from rulesets.engine.rulebook import MOST_ADDITIONS, Table
from rulesets.engine.sheet_parts import SheetPart

FORMAT = "kinroll.character"
VERSION = 3

MEGABYTE = 2**20
# A full log with 1,600 bytes to an entry, several times the usual. A request has room for it and its form.
MOST_BYTES = 31 * MEGABYTE
# Each list, set of named values and comma is a further value in memory. A full log has about a million.
MOST_VALUES = 3_000_000
# A file holds its campaign's house tables, and this leaves it room for the log.
MOST_TABLE_BYTES = 8 * MEGABYTE
# A full log, with room for what others did to the character once it was full.
MOST_ENTRIES = 50_000

Faces = Annotated[list[Annotated[int, Field(ge=1, le=MOST_SIDES)]], Field(min_length=1, max_length=100, fail_fast=True)]
Short = Annotated[str, Field(max_length=100)]
Words = Annotated[str, Field(max_length=20_000)]
Reader = Literal["party", "owner", "gm"]


class _Member(BaseModel):
    model_config = ConfigDict(strict=True)


class Reveal(_Member):
    number: int
    text: Words
    cells: dict[str, int | str | bool | list[str]]
    origin: Origin


class Waiver(_Member):
    option: str | int | bool | None
    label: Words
    reason: Words


class Adjustment(_Member):
    amount: Annotated[int, Field(ge=-(10**6), le=10**6)]
    label: Words
    reason: Words
    id: Short
    after: Short


class RevealGrant(_Member):
    kind: Literal["reveal"]
    key: Short
    data: Reveal


class WaiverGrant(_Member):
    kind: Literal["waiver"]
    key: Short
    data: Waiver


class AdjustmentGrant(_Member):
    kind: Literal["adjustment"]
    key: Short
    data: Adjustment


class RulingGrant(_Member):
    kind: Literal["ruling"]
    key: Short
    data: dict[str, int | str]


class FamilyGrant(_Member):
    kind: Literal["family"]
    key: Short
    data: Birthright


AnyGrant = Annotated[
    FamilyGrant | RevealGrant | WaiverGrant | AdjustmentGrant | RulingGrant, Field(discriminator="kind")
]


class Operation(_Member):
    do: Literal["add", "reset", "set", "put", "drop", "gain", "lose", "alter", "for", "need"]
    name: Short = Field(description="A score's key, a field of the facts, or a thing's id.")
    value: Any = None
    path: list[Short] = Field([], description="The part of a field that is set or needed.", max_length=5)


class Drawn(_Member):
    table: Short
    row: Short
    dice: Short
    plus: int = 0


class Thrown(_Member):
    label: Words
    dice: Annotated[str, Field(pattern=r"^[0-9]{0,3}d([0-9]{1,5}|F)$")]
    faces: Faces


class LogEntry(_Member):
    """Something that happened in play, with its operations on the character's facts."""

    text: Words = ""
    by: Short = ""
    at: Short = ""
    night: int = 0
    audience: Reader = "owner"
    hidden: bool = Field(False, description="It happened to a hidden NPC, so only GMs read it.")
    rolls: list[Thrown] = Field([], fail_fast=True)
    key: Short = Field("", description="That of its action.")
    outcome: Literal["", "critical", "success", "failure", "fumble"] = ""
    operations: list[Operation] = Field([], fail_fast=True)


class CharacterFile(_Member):
    """A Kinroll character. Members that a reader does not know are ignored."""

    format: Literal["kinroll.character"]
    version: Annotated[int, Field(ge=1)]
    ruleset: str
    game: dict[str, Any] = Field({}, description="Its game file, if it has one, without what its reader may not know.")
    additions: list[SheetPart] = Field([], description="What the GM has added to the game.", max_length=MOST_ADDITIONS)
    settings: dict[str, Any] = Field({}, description="A missing setting takes its default.")
    rolls: dict[str, Annotated[list[int], Field(min_length=1, fail_fast=True)]] = Field(
        {}, description="Each roll's faces, by key."
    )
    choices: dict[str, Any] = Field({}, description="Each answer, by key. The game's page lists the keys.")
    ties: Any = Field([], description="Lost Songs: a list of {name, bloodline, face, allowed, ended, id}.")
    dice: dict[str, str] = Field({}, description="Each roll's dice, such as 3d6. For information.")
    drawn: dict[Short, Drawn] = Field({}, description="Rows that rolls drew from tables which have since changed.")
    tables: list[Table] = Field([], description="The house tables that players may read.", fail_fast=True)
    grants: list[AnyGrant] = Field([], description="The GM's acts that the sheet depends on.", max_length=1_000)
    log: list[LogEntry] = Field(
        [], description="What has happened in play, oldest first.", max_length=MOST_ENTRIES, fail_fast=True
    )
    portrait: str = Field("", description="A JPEG, in base64.")
    audience: Reader = Field("gm", description="Whose view of the sheet the file holds.")
