"""The revisions of a campaign's rules, and the changes that are proposed to them."""

import hashlib
import json
from dataclasses import replace
from functools import cached_property, lru_cache
from uuid import uuid4

from django.db import models
from django.urls import reverse
from pydantic import TypeAdapter

from accounts.models import User
from common.refusals import Refused
from rulesets.engine import notation
from rulesets.engine.house.variants import game_under
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.sheet_parts import SheetPart
from rulesets.gamefiles import Faulty, redefined, with_changed_tables
from rulesets.models import Ruleset
from rulesets.registry import game_of
from rulesets.tables.merging import Merged, merged

from .campaign import NAME_LIMIT, Campaign

_TABLE = TypeAdapter(Table)


class Unplayable(Refused):
    """Rules that cannot be used, such as those under which a character could not be finished."""


class StoredRulebook(models.Model):
    """A whole resolved rulebook, under the hash of its content."""

    digest = models.CharField(primary_key=True, max_length=64)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    # Text, since PostgreSQL's JSON type would reorder the tables.
    content = models.TextField()

    def __str__(self) -> str:
        return self.digest

    @staticmethod
    def keep(ruleset: str, rules: Rulebook) -> str:
        """Store the rules unless the same are stored already, and return their digest."""
        content = json.dumps(rules.to_json(), ensure_ascii=False)
        digest = hashlib.sha256(f"{ruleset} {content}".encode()).hexdigest()
        stored = StoredRulebook(digest=digest, ruleset_id=ruleset, content=content)
        StoredRulebook.objects.bulk_create([stored], ignore_conflicts=True)
        return digest


# Every replay reads its rulebook many times, and what is stored under a digest can never change.
@lru_cache(maxsize=32)
def _rulebook(digest: str) -> Rulebook:
    stored = StoredRulebook.objects.get(pk=digest)
    rules = Rulebook.from_json(json.loads(stored.content))
    game = game_under(game_of(stored.ruleset_id), rules)
    # A later release may read tables and settings that did not exist when this was stored.
    tables = {**game.rulebook.tables, **rules.tables}
    return game.with_defaults(replace(rules, tables=tables))


class Revision(models.Model):
    """One numbered version of a campaign's rules."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    summary = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="revisions_are_numbered")]

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @property
    def rules(self) -> Rulebook:
        return _rulebook(self.rulebook_id)


class Proposal(models.Model):
    """A change to the rules that a GM is previewing. It holds only what differs, so other changes leave it valid."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="proposals")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    summary = models.TextField()
    content = models.TextField()
    # The rules that its author was looking at. Null if it was made by release 0.1.0.
    based_on = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    policies = models.JSONField(default=dict)
    notes = models.JSONField(default=list)
    # For an imported table: how its file was read, as `campaigns.rules.reading_form` shows it.
    reading = models.JSONField(default=dict)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.summary

    def get_absolute_url(self) -> str:
        return reverse("preview-rules", args=[self.campaign_id, self.pk])

    @cached_property
    def change(self) -> Rulebook:
        return Rulebook.from_json(json.loads(self.content))

    def applied_to(self, rules: Rulebook) -> Rulebook:
        change = self.change
        if rules.definition:
            rules = self._with_its_game(rules)
        else:
            rules = rules.with_tables(
                self._merged(key, rules).table.succeeding(rules.tables[key]) for key in change.tables
            )
        settings = {key: value for key, value in change.settings.items() if key in rules.settings}
        return rules.with_settings(settings).with_additions(change.additions)

    def _with_its_game(self, rules: Rulebook) -> Rulebook:
        """A game that is written in a file has its tables there, so a change to one is a change to the file."""
        change = self.change
        base = self.based_on.rules if self.based_on else rules
        try:
            if change.definition:
                return replace(redefined(rules, change.definition), original=change.original)
            if any(
                key not in rules.tables or base.tables[key].columns != rules.tables[key].columns
                for key in change.tables
            ):
                raise Refused("The game has changed this table’s columns since. Make your change to it again.")
            tables = [self._merged(key, rules).table for key in change.tables]
            return with_changed_tables(rules, tables) if tables else rules
        except Faulty as faulty:
            raise Unplayable(f"The game would then have a fault: {faulty.faults[0].message}") from None

    def clashes_with(self, rules: Rulebook) -> list[str]:
        """What has been changed since this was proposed, and would be lost to it."""
        base = self.based_on.rules if self.based_on else rules
        clashes = []
        if self.change.definition and base.definition != rules.definition:
            assert self.based_on
            since = self.campaign.revisions.filter(number__gt=self.based_on.number)
            clashes += [f"{revision}, by {revision.author}: {revision.summary}" for revision in since[:10]]
        for key, table in self.change.tables.items():
            clashes += [f"{table.title}: {label}" for label in self._merged(key, rules).overruled]
        for question in self.campaign.game.settings(rules):
            now = rules.settings[question.key]
            if now not in (base.settings.get(question.key, now), self.change.settings.get(question.key, now)):
                clashes.append(f"{question.label}: {question.describe(now)}")
        return clashes

    def _merged(self, key: str, rules: Rulebook) -> Merged:
        base = self.based_on.rules if self.based_on else rules
        return merged(base.tables[key], rules.tables[key], self.change.tables[key])


class RollTable(models.Model):
    """One that a GM has pasted, to roll on at the table. No sheet depends on it, so it is no part of the rules."""

    id = models.UUIDField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="roll_tables")
    title = models.CharField(max_length=NAME_LIMIT)
    # As the GM gave them, for editing.
    text = models.TextField()
    dice = models.CharField(max_length=notation.LONGEST, blank=True)
    # As they were read then, so that a change in the reader changes no table.
    content = models.TextField()

    class Meta:
        ordering = ["title"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("roll-table", args=[self.campaign_id, self.pk])

    @property
    def table(self) -> Table:
        return replace(_TABLE.validate_json(self.content), key=str(self.pk), title=self.title)

    @table.setter
    def table(self, table: Table) -> None:
        self.content = _TABLE.dump_json(table, exclude_defaults=True).decode()


class GameDraft(models.Model):
    """The text in one tab of the game's editor, faults and all. With one each, no tab overwrites another.

    Each GM can have one more, which holds the house additions that they have not yet saved.
    """

    id = models.UUIDField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="game_drafts")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    based_on = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-at"]

    def __str__(self) -> str:
        return f"A draft of {self.at}"

    @staticmethod
    def text_of(additions: tuple[SheetPart, ...]) -> str:
        return json.dumps(Rulebook({}, additions=additions).to_json())


class TableUpload(models.Model):
    """A file or a pasted text, kept for a while so that its GM can have it read in another way."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    content = models.BinaryField()
    # Its content is then text, in UTF-8.
    pasted = models.BooleanField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"A table brought at {self.at}"

    @property
    def as_brought(self) -> bytes | str:
        return bytes(self.content).decode() if self.pasted else bytes(self.content)
