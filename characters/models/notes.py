"""What a GM writes about a character in private."""

from django.db import models

from accounts.models import User

from .character import Character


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
