"""Game nights, and the play log."""

import gzip
from functools import cached_property

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from rulesets.engine.log.operations import Operation, from_text
from rulesets.files import schema

from .character import Character
from .holders import Holder


class Night(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="nights")
    number = models.PositiveIntegerField()
    token = models.UUIDField(unique=True)
    # The ids of the characters who were there.
    present = models.JSONField(default=list)
    # The campaign's, if it keeps one.
    year = models.IntegerField(null=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="nights_are_numbered")]

    def __str__(self) -> str:
        return f"Game night {self.number}"


class Status(models.TextChoices):
    DONE = "done", "Done"
    WAITING = "waiting", "Waiting for the GM"
    DECLINED = "declined", "Declined"
    UNDONE = "undone", "Undone"


class Entry(models.Model):
    """What one action did to one holder. An action's entries stand or fall together."""

    NO_CHANGES = "[]"
    # The keys of entries that no action makes: a line that a member wrote, and a fight's start or end.
    LINE = "log.line"
    FIGHT = "log.fight"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="entries", db_index=False)
    holder = models.ForeignKey(Holder, models.PROTECT, related_name="entries", db_index=False)
    # Shared by the entries of one action, which `part` numbers from 0.
    action = models.UUIDField()
    part = models.PositiveIntegerField(default=0)
    # The action's key. Its first entry also has the answers that it was given, what its roll came to, and any taps that
    # it offers next, each under its label. Entries from before release 0.3.0 have none of these.
    key = models.CharField(max_length=100, blank=True)
    answers = models.JSONField(default=dict)
    total = models.CharField(max_length=20, blank=True)
    outcome = models.CharField(max_length=20, blank=True)
    then = models.JSONField(default=dict)
    # The night's number, or 0 before the first.
    night = models.PositiveIntegerField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    audience = models.PositiveSmallIntegerField()
    # Blank if another of the action's entries describes this change.
    text = models.TextField(blank=True)
    # The same as it is searched.
    words = models.TextField(blank=True, default="")
    rolls = models.JSONField(default=list)
    # Its operations, as text, since PostgreSQL's JSON type would reorder what they hold.
    changes = models.TextField(default=NO_CHANGES)
    status = models.CharField(max_length=20, choices=Status, default=Status.DONE)
    # Whether the game made it by itself, when its night was opened.
    opening = models.BooleanField(default=False)
    undoable = models.BooleanField(default=True)
    # The keys of the lines that it changed. Empty for an entry of release 0.1.0, or an imported one.
    lines = models.JSONField(default=list)
    # A digest of what its form held, by which a repeat is told from another action sent with the same token.
    sent = models.CharField(max_length=16, blank=True)
    # Its character was a hidden NPC at the time, so only GMs ever read it.
    while_hidden = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["action", "part"], name="an_action_happens_once")]
        indexes = [
            models.Index(fields=["campaign", "-id"], name="newest_entries"),
            models.Index(fields=["campaign", "night", "-id"], name="a_nights_entries"),
            models.Index(fields=["holder", "id"], name="a_holders_entries"),
            models.Index(fields=["campaign", "part"], condition=models.Q(status="waiting"), name="waiting_entries"),
        ]

    def __str__(self) -> str:
        return self.text

    @cached_property
    def operations(self) -> list[Operation]:
        return from_text(self.changes)

    @property
    def changes_facts(self) -> bool:
        return self.changes != self.NO_CHANGES

    @property
    def character(self) -> Character | None:
        return self.holder.character

    @property
    def about(self) -> str:
        """The name of its character or foe. The party's entries have none."""
        return (self.character or self.holder).name


class ClaimedLog(models.Model):
    """An imported file's log, until a GM accepts it or turns it down."""

    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    # A line of JSON for each entry, gzipped.
    entries = models.BinaryField()

    def __str__(self) -> str:
        return f"Claimed log of {self.character}"

    @staticmethod
    def pack(log: list[schema.LogEntry]) -> bytes:
        lines = "\n".join(entry.model_dump_json(exclude_unset=True) for entry in log)
        return gzip.compress(lines.encode(), compresslevel=1)

    def unpack(self) -> list[schema.LogEntry]:
        return [schema.LogEntry.model_validate_json(line) for line in gzip.decompress(self.entries).splitlines()]
