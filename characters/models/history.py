"""What has been said and done about a character."""

from typing import ClassVar

from django.db import models

from accounts.models import User
from campaigns.models import FeedItem

from .character import Character


class _AboutACharacter(models.Manager["Event"]):
    def get_queryset(self) -> "models.QuerySet[Event]":
        return super().get_queryset().exclude(character=None)


class Event(FeedItem):
    """The feed's items that are about a character, under the name that release 0.1.0 gave them."""

    objects: ClassVar[_AboutACharacter] = _AboutACharacter()

    class Meta:
        proxy = True


class Note(models.Model):
    """A GM's private note. It has a table of its own, so that nothing which shows a history can show it."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="notes")
    token = models.UUIDField(unique=True)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
