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
    REMINDER = "reminder", "A reminder before game night, of who is coming and who still has a move"
    # On for as long as there is a webhook, so that `chat_topics` is empty only when there is none.
    TEST = "test"


class Webhook(models.Model):
    """A campaign's channel. It is on while the campaign has `chat_topics`."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    # The part of its address after /webhooks/. It is a secret, and is blank once Discord has turned it down.
    path = models.CharField(max_length=200, blank=True)
    # Why the latest try failed, if it did.
    fault = models.CharField(max_length=200, blank=True)
    # Calls in a row that must be made again, and calls that Discord has refused since it last took one.
    failures = models.PositiveIntegerField(default=0)
    refusals = models.PositiveIntegerField(default=0)
    # Discord kept refusing, so nothing is sent until a GM asks again.
    stopped = models.BooleanField(default=False)
    posted_at = models.DateTimeField(null=True)
    not_before = models.DateTimeField(default=timezone.now)
    # A worker that is sending moves it on, so that no other sends out of order.
    leased_until = models.DateTimeField(default=timezone.now)
    reminded_of = models.DateField(null=True)

    def __str__(self) -> str:
        return f"The channel of {self.campaign}"


_TO_SEND = models.Q(message_id="") | models.Q(taken_back=True)


class ChatPost(models.Model):
    """A line for the channel. It is written under the campaign's lock, so the ids are in order.

    Once posted it is kept for a while, so that its post can be written again without it, or without another line.
    """

    TO_SEND = _TO_SEND

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="chat_posts")
    topic = models.CharField(max_length=20, blank=True, default="")
    # In Discord's Markdown.
    text = models.TextField()
    # Names the entry or the turn that it tells of, if that can be undone.
    key = models.CharField(max_length=80, blank=True, default="")
    # The ids of the characters and the tie that it names, between spaces.
    about = models.TextField(blank=True, default="")
    # When it was written or, later, posted.
    at = models.DateTimeField(auto_now_add=True)
    # A post that it shared was refused, so it gets one of its own.
    alone = models.BooleanField(default=False)
    # Blank while it waits. Only the webhook that made a post can change it, so its path is kept too.
    message_id = models.CharField(max_length=40, blank=True, default="")
    path = models.CharField(max_length=200, blank=True, default="")
    taken_back = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign"], condition=_TO_SEND, name="lines_to_send")]

    def __str__(self) -> str:
        return self.text


def event_uid() -> str:
    return f"{uuid4()}@kinroll"


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    member = models.ForeignKey(Member, models.PROTECT, related_name="api_tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField()
    sees_secrets = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def keeps_secrets_back(self) -> bool:
        return self.member.is_gm and not self.sees_secrets

    @property
    def reader(self) -> Member:
        """Whose view it gets. What a GM's token reads may be put on a screen, so by default that is the party's."""
        # No user has this id, so no character or message is theirs.
        return Member(campaign=self.member.campaign, user_id=0) if self.keeps_secrets_back else self.member

    @staticmethod
    def digest_of(secret: str) -> str:
        """A secret is long and random, so a quick hash is enough."""
        return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
