"""How a campaign reaches beyond its pages: its Discord channel, and its members' tokens for the API."""

import hashlib
from uuid import uuid4

from django.db import models
from django.utils import timezone

from .campaign import Campaign, Member


class Topic(models.TextChoices):
    SHEETS = "sheets", "Sheets that are submitted or approved"
    TIES = "ties", "Family ties"
    ROLLS = "rolls", "Rolls"
    TURNS = "turns", "Whose turn it is"
    REMINDER = "reminder", "A reminder before game night, of who still has a move"


class Webhook(models.Model):
    """A campaign's channel. It is on while the campaign has `chat_topics`."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    # The part of its address after /webhooks/. It is a secret, and is blank once Discord has turned it down.
    path = models.CharField(max_length=200, blank=True)
    # Why the latest try failed, if it did.
    fault = models.CharField(max_length=200, blank=True)
    failures = models.PositiveIntegerField(default=0)
    posted_at = models.DateTimeField(null=True)
    # Nothing is sent before this. A worker that is sending moves it on, so that no other sends out of order.
    not_before = models.DateTimeField(default=timezone.now)
    # The `not_before` for which a task has been queued.
    woken_at = models.DateTimeField(null=True)
    reminded_of = models.DateField(null=True)

    def __str__(self) -> str:
        return f"The channel of {self.campaign}"


class ChatPost(models.Model):
    """A line that waits to be posted. It is written under the campaign's lock, so the ids are in order."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="chat_posts")
    # In Discord's Markdown.
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    member = models.ForeignKey(Member, models.PROTECT, related_name="api_tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        """A secret is long and random, so a quick hash is enough."""
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
