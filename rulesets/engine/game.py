"""What a game gives the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic

from .ask import Ask
from .companions import companion_lines
from .copying import COPIED, Copying, copy_in
from .crews import Crews
from .facts import BaseFacts, F
from .family import Generations
from .fights import FOES, PLAIN_FOES
from .house.exceptions import adjust, explained
from .in_play import PART, lines_of_play
from .inputs import Grant, GrantKind, Inputs
from .kinship import Kinship
from .layout import Section
from .looks import Look
from .meanings import Meanings
from .paper import Paper
from .party import PartyMember, PartyQuestion, PartyThrow
from .play import Play
from .questions import Question, Text, Unfit
from .rulebook import Rulebook, Table, read_fixture
from .sheet import Audience, Line, Sheet, list_line, text_line
from .starting_points import Guide

FIXTURES = Path(__file__).parent.parent / "fixtures"


@dataclass(frozen=True)
class Step(Generic[F]):
    key: str
    title: str
    # A sentence or two on what the step decides.
    purpose: str
    run: Callable[[F, Ask], None]
    applies: Callable[[F], bool] = lambda facts: True


@dataclass(frozen=True)
class Secret:
    """A number on a secret table, which means nothing to its owner until the GM reveals it."""

    key: str
    label: str
    table: str
    number: int

    def revealed(self, grants: Iterable[Grant]) -> Grant | None:
        """The grant that revealed this secret, if any. It names the number, so it lapses with a reroll."""
        for grant in grants:
            if grant.kind == GrantKind.REVEAL and grant.key == self.key and grant.data["number"] == self.number:
                return grant
        return None

    def reveal(self, rules: Rulebook) -> Grant:
        """A grant that copies this secret's row, so that the sheet need not read the table."""
        row = rules.tables[self.table].at(self.number)
        data = {"number": self.number, "text": row.label, "cells": dict(row.cells), "origin": row.origin.value}
        return Grant(GrantKind.REVEAL, self.key, data)


@dataclass(frozen=True)
class Odds:
    """One of the GM's charts, which counts a line's values over random characters."""

    title: str
    # The key of the line that is counted.
    key: str
    # Sorts its value into a few kinds, where the line's own text would not do.
    kind: Callable[[Any], str] | None = None


def _story_questions() -> tuple[Text, Text]:
    description = Text(
        key="description",
        label="Description",
        help="What others notice on meeting you. The whole party can read it.",
        default="",
        limit=2_000,
        multiline=True,
        markdown=True,
    )
    backstory = Text(
        key="backstory",
        label="Backstory",
        help="Only you and the GM can read it.",
        default="",
        limit=20_000,
        multiline=True,
        markdown=True,
    )
    return description, backstory


def _story(facts: BaseFacts, ask: Ask) -> None:
    facts.description, facts.backstory = ask.choices(*_story_questions())


STORY: Step[Any] = Step("story", "Story", "Put a person behind the numbers. Both parts are optional.", _story)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[F]):
    key: str
    title: str
    blurb: str
    credit: str
    facts: type[F]
    steps: Sequence[Step[F]]
    # The sheet's lines. It is called on unfinished facts too, and gives what is known so far.
    derive: Callable[[F, Rulebook, Sequence[Grant]], Iterable[Line]]
    # The GM's settings are questions like any other, each with a default.
    settings: Callable[[Rulebook], Sequence[Question]] = lambda rules: ()
    secrets: Callable[[F], Sequence[Secret]] = lambda facts: ()
    party: Callable[[Sequence[PartyMember], Inputs, Rulebook], Sequence[PartyQuestion | PartyThrow]] | None = None
    kinship: Kinship | None = None
    crews: Crews | None = None
    # Without it, no character of the game can be copied in.
    copying: Copying[F] | None = None
    generations: Generations = field(default_factory=Generations)
    # Updates a character's facts, once its log is applied, from its links and rules as they now are.
    relink: Callable[[F, Mapping[str, Any], Rulebook], None] = lambda facts, links, rules: None
    guide: Guide[F] = field(default_factory=Guide)
    # By each setting's key, the steps that tell a player of it if the GM has changed it.
    settings_shown_on: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # What the sheet's lines mean at the table.
    meanings: Meanings = field(default_factory=Meanings)
    # The keys of the lines that the party page shows for each character.
    card: Sequence[str] = ()
    play: Play[F] = field(default_factory=Play)
    # The sheet as plain text, and wherever the game has no design of its own. Parts that it leaves out come last.
    layout: Sequence[Section] = ()
    look: Look = "parchment"
    paper: Paper | None = None
    # What the GM's charts count.
    odds: Sequence[Odds] = ()
    # Tables whose rows the formulas name. A GM can reword and renumber them, but not add or remove any.
    fixed_tables: Sequence[str] = ()
    # Columns, as `table.column`, that may name a removed row. A row that any other column names cannot be removed.
    loose_columns: Sequence[str] = ()
    sheet_template: str = "sheets/plain.html"
    fixture_folder: Path = FIXTURES
    # Its tables, if they do not come from a fixture.
    written: Rulebook | None = None
    # For a game that is written in a file: what a GM's and a player's character file hold of it, and how another
    # version is read.
    public_form: Mapping[str, Any] | None = None
    players_form: Mapping[str, Any] | None = None
    # The keys of the tables whose rows a character file lacks, though they are no secret.
    tables_left_out: Sequence[str] = ()
    reread: "Callable[[str], Game[Any]] | None" = None
    # The keys of questions and throws that a character which is approved already can leave to play.
    may_wait: Sequence[str] = ()
    # The same game without its GM's additions, if it has any.
    plain: "Game[Any] | None" = None
    # Raise it when a formula is corrected, so that stored sheets are derived again.
    edition: int = 1

    @cached_property
    def all_steps(self) -> Sequence[Step[F]]:
        return (*self.steps_of(copied=False), *(self.steps_of(copied=True) if self.copying else ()))

    def steps_of(self, copied: bool) -> Sequence[Step[F]]:
        """Those of a character that is built, or else of one that is copied in."""
        purpose = "Type in the numbers as they stand on your sheet. Where a box is left blank, its grey number counts."
        return [Step(COPIED, "Copy it in", purpose, self._copy_in)] if copied else [*self.steps, STORY]

    def _copy_in(self, facts: F, ask: Ask) -> None:
        copy_in(self, facts, ask)
        facts.description, facts.backstory = (ask.offer(question) for question in _story_questions())

    @property
    def fixture(self) -> Path:
        return self.fixture_folder / f"{self.key}.json"

    @cached_property
    def rulebook(self) -> Rulebook:
        """The game as shipped, read without a database."""
        shipped = self.written or read_fixture(self.fixture)
        if FOES not in shipped.tables:
            shipped = shipped.with_tables([PLAIN_FOES])
        return self.with_defaults(shipped)

    def with_defaults(self, rules: Rulebook) -> Rulebook:
        defaults = {question.key: question.default for question in self.settings(rules)}
        return replace(rules, settings={**defaults, **rules.settings})

    def configured(self, settings: Mapping[str, Any], tables: Iterable[Table] = ()) -> Rulebook:
        """The shipped rulebook under these settings and tables. Settings that the game does not know are ignored."""
        rules = self.rulebook.with_tables(tables)
        cleaned = {}
        for question in self.settings(rules.holding(settings)):
            try:
                cleaned[question.key] = question.clean(settings.get(question.key, question.default))
            except Unfit as fault:
                raise Unfit(f"The setting “{question.key}” is wrong. {fault}") from None
        return rules.with_settings(cleaned)

    def house_rules_on(self, step: str, rules: Rulebook) -> list[tuple[Question, Any]]:
        """Each setting that the GM has changed and that bears on this step, with its value."""
        keys = [key for key, steps in self.settings_shown_on.items() if step in steps]
        changed = [key for key in keys if rules.settings[key] != self.rulebook.settings[key]]
        if not changed:
            return []
        return [(setting, rules.settings[setting.key]) for setting in self.settings(rules) if setting.key in changed]

    def sheet(self, facts: F, rules: Rulebook, grants: Sequence[Grant]) -> Sheet:
        """The whole sheet, secrets included. Any of the GM's adjustments that the facts lack is added to them."""
        adjust(facts.scores, facts.adjusted, grants)
        own = list(explained(self.derive(facts, rules, grants), grants))
        gear_audience = next((line.audience for line in own if line.key == "gear"), Audience.PARTY)
        return Sheet(
            (
                text_line("name", "Name", facts.name, "name"),
                *own,
                text_line("fate", "Fate", facts.fate.capitalize(), "fate"),
                *[text_line(COPIED, "Dice", "Copied in from another sheet", PART)] * facts.copied_in,
                *lines_of_play(facts, gear_audience),
                *companion_lines(self.play.fight, facts, rules, gear_audience),
                list_line("notes", "Notes", facts.notes, "notes", audience=Audience.OWNER),
                text_line("description", "Description", facts.description, "story"),
                text_line("backstory", "Backstory", facts.backstory, "story", audience=Audience.OWNER),
            )
        )
