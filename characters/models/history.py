"""What has been said and done about a character."""

from uuid import uuid4

from django.db import models

from accounts.models import User

from .character import Character


class EventKind(models.TextChoices):
    COMMENT = "comment", "commented"
    SUBMIT = "submit", "submitted the sheet"
    WITHDRAW = "withdraw", "withdrew the sheet"
    RETURN = "return", "sent the sheet back"
    APPROVE = "approve", "approved the sheet"
    REROLL = "reroll", "granted a reroll"
    REOPEN = "reopen", "reopened a choice"
    ALTER = "alter", "changed a choice after seeing dice"
    REVEAL = "reveal", "revealed a secret"
    MOVE = "move", "moved the sheet to the current rules"
    CORRECT = "correct", "corrected a formula"
    TIE = "tie", "changed a family tie"
    CREW = "crew", "changed what all aboard share"
    PETITION = "petition", "asked for a ruling"
    RULE = "rule", "gave a ruling"
    EDIT = "edit", "acted for the player"
    EXCEPT = "except", "made an exception"
    HAND = "hand", "handed the character on"
    SHELVE = "shelve", "changed its place in the party"
    RULES = "rules", "changed the house rules"
    IMPORT = "import", "imported a character file"
    ABANDON = "abandon", "started over"


class Event(models.Model):
    """One item of a character's history, which its owner and the GM both read."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="events")
    token = models.UUIDField(default=uuid4)
    act = models.CharField(max_length=20, choices=EventKind)
    # Null for what an upgrade did.
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    step = models.CharField(max_length=100, blank=True)
    # Kinroll's account of what happened.
    detail = models.TextField(blank=True)
    # The person's own words.
    text = models.TextField(blank=True)
    # The audience that has yet to read it, if it is news to anyone.
    unread_by = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["character", "token"], name="an_act_happens_once")]

    def __str__(self) -> str:
        return f"{self.by or 'An upgrade'} {self.get_act_display()}"

    @property
    def step_title(self) -> str:
        return next((step.title for step in self.character.game.all_steps if step.key == self.step), "")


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
