"""Campaigns, their members and invites, and the revisions of their rules."""

import hashlib
import json
import secrets
from functools import cached_property, lru_cache
from typing import Any
from uuid import uuid4

from django.db import models
from django.urls import reverse

from accounts.models import User
from rulesets.engine.game import Game
from rulesets.engine.rulebook import Rulebook
from rulesets.games import GAMES
from rulesets.models import Ruleset

NAME_LIMIT = 80
BRIEFING_LIMIT = 10_000


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    token = models.UUIDField(unique=True, default=uuid4)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT)
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    name = models.CharField(max_length=NAME_LIMIT)
    briefing = models.TextField(blank=True)
    typed_dice = models.BooleanField(default=False)
    typed_play_dice = models.BooleanField(default=False)
    approve_advancement = models.BooleanField(default=False)
    allow_imports = models.BooleanField(default=False)
    max_attempts = models.PositiveSmallIntegerField(null=True)
    game_night = models.DateField(null=True)
    archived = models.BooleanField(default=False)
    # Null only inside the transaction that creates the campaign.
    revision = models.ForeignKey("Revision", models.PROTECT, null=True, related_name="+")
    # Counts the writes, so that a page can ask cheaply whether anything has changed.
    pulse = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.pk])

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.ruleset_id]

    @property
    def current(self) -> "Revision":
        assert self.revision
        return self.revision

    @property
    def rules(self) -> Rulebook:
        return self.current.rules


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> "MemberQuerySet":
        return self.filter(gone="")


class Member(models.Model):
    """A user's place in a campaign. The row stays when they go, so that they can still read their own characters."""

    # The values of `gone`, which is blank while they are present.
    LEFT = "left"
    REMOVED = "removed"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    is_gm = models.BooleanField(default=False)
    joined_at = models.DateTimeField(auto_now_add=True)
    gone = models.CharField(max_length=10, blank=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["joined_at", "id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership")]

    def __str__(self) -> str:
        return str(self.user)


class Activity(models.Model):
    """Something done to the campaign as a whole. Only GMs read these."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="activities")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.text


def invite_code() -> str:
    return secrets.token_hex(12)


class Invite(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="invites")
    code = models.CharField(max_length=40, unique=True, default=invite_code)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(revoked_at=None), name="one_live_invite")
        ]

    def __str__(self) -> str:
        return f"Invite to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])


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
    game = GAMES[stored.ruleset_id]
    rules = Rulebook.from_json(json.loads(stored.content))
    # A later release may read tables and settings that did not exist when this was stored.
    tables = {**game.rulebook.tables, **rules.tables}
    return game.with_defaults(Rulebook(tables, rules.settings))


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
    policies = models.JSONField(default=dict)
    notes = models.JSONField(default=list)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.summary

    def get_absolute_url(self) -> str:
        return reverse("preview-rules", args=[self.campaign_id, self.pk])

    @cached_property
    def change(self) -> Rulebook:
        return Rulebook.from_json(json.loads(self.content))

    def applied_to(self, rules: Rulebook) -> Rulebook:
        tables = [table.succeeding(rules.tables[key]) for key, table in self.change.tables.items()]
        return rules.with_tables(tables).with_settings(self.change.settings)
