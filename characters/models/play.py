"""Game nights, and the play log."""

import gzip

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from rulesets.files import schema

from .character import Character
from .encounters import Combatant


class Night(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="nights")
    number = models.PositiveIntegerField()
    token = models.UUIDField(unique=True)
    # The ids of the characters who were there.
    present = models.JSONField(default=list)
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
    """What one action did to one character or foe, or to the party. An action's entries stand or fall together."""

    NO_CHANGES = "[]"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="entries")
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="entries")
    foe = models.ForeignKey(Combatant, models.PROTECT, null=True, related_name="entries")
    # Shared by the entries of one action, which `part` numbers from 0.
    action = models.UUIDField()
    part = models.PositiveIntegerField(default=0)
    # The night's number, or 0 before the first.
    night = models.PositiveIntegerField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    audience = models.PositiveSmallIntegerField()
    # Blank if another of the action's entries describes this change.
    text = models.TextField(blank=True)
    rolls = models.JSONField(default=list)
    # Text, since PostgreSQL's JSON type would reorder what it holds.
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
            models.Index(fields=["campaign"], condition=models.Q(status="waiting"), name="waiting_entries"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def about(self) -> str:
        """The name of its character or foe. The party's entries have none."""
        subject = self.character or self.foe
        return subject.name if subject else ""


class ClaimedLog(models.Model):
    """An imported file's log, until a GM accepts it or turns it down."""

    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    # A line of JSON for each entry, gzipped.
    entries = models.BinaryField()

    def __str__(self) -> str:
        return f"Claimed log of {self.character}"

    @staticmethod
    def pack(log: list[schema.Entry]) -> bytes:
        lines = "\n".join(entry.model_dump_json(exclude_unset=True) for entry in log)
        return gzip.compress(lines.encode(), compresslevel=1)

    def unpack(self) -> list[schema.Entry]:
        return [schema.Entry.model_validate_json(line) for line in gzip.decompress(self.entries).splitlines()]
