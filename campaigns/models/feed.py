"""A campaign's feed: what has happened in it, and how far each member has read."""

import re
from uuid import uuid4

from django.db import models

from accounts.models import User
from rulesets.engine.sheet import Audience

from .campaign import Campaign, Member

# A user's id between two control characters, which nobody can type.
_MENTION = re.compile(r"\x02([0-9]{1,18})\x03")


def mention(user_id: int) -> str:
    """What stands for a member in an item's words, so that a closed account's name is gone from them."""
    return f"\x02{user_id}\x03"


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
    FAMILY = "family", "changed the family tree"
    YEAR = "year", "turned the year"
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
    REQUEST = "request", "asked for your approval"
    PLAY = "play", "changed the sheet in play"
    # Its `text` says what was done.
    CAMPAIGN = "campaign", ""


class FeedItem(models.Model):
    """Something that happened in a campaign, perhaps to one of its characters."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="feed")
    # The campaign's pulse when it was written. That is in the order of commits on every database, as ids are not.
    pulse = models.PositiveBigIntegerField()
    act = models.CharField(max_length=20, choices=EventKind, default=EventKind.CAMPAIGN)
    # Null for what an upgrade or the worker did.
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    audience = models.PositiveSmallIntegerField(default=Audience.OWNER.value)
    character = models.ForeignKey("characters.Character", models.PROTECT, null=True, related_name="events")
    token = models.UUIDField(default=uuid4)
    step = models.CharField(max_length=100, blank=True)
    # Kinroll's account of what happened, and of what to do now.
    detail = models.TextField(blank=True)
    # The person's own words.
    text = models.TextField(blank=True)
    # The path of the page on which to follow it up.
    link = models.CharField(max_length=200, blank=True)
    # To whom it is news.
    told = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    tells_gms = models.BooleanField(default=False)
    # It passes the move to them, so they are mailed too.
    prompts = models.BooleanField(default=False)

    class Meta:
        ordering = ["pulse", "id"]
        constraints = [models.UniqueConstraint(fields=["character", "token"], name="an_item_is_written_once")]
        indexes = [models.Index(fields=["campaign", "pulse"], name="feed_in_order")]

    def __str__(self) -> str:
        return f"{self.actor} {self.deed}"

    @property
    def actor(self) -> str:
        if self.by:
            return str(self.by)
        return "An upgrade" if self.character_id else "Kinroll"

    @property
    def deed(self) -> str:
        """What was done, in words that follow the actor's name."""
        return self.get_act_display() if self.character_id else self._with_names(self.text)

    @property
    def account(self) -> str:
        return self._with_names(self.detail)

    def _with_names(self, words: str) -> str:
        return _MENTION.sub(lambda found: self.campaign.usernames.get(int(found[1]), "a former member"), words)

    @property
    def step_title(self) -> str:
        if not self.step:
            return ""
        return next((step.title for step in self.campaign.game.all_steps if step.key == self.step), "")


class Cursor(models.Model):
    """How far a member has read one character's items, if that is further than `Member.read_to`."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="cursors")
    character = models.ForeignKey("characters.Character", models.PROTECT, related_name="+")
    pulse = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "character"], name="one_cursor_a_character")]

    def __str__(self) -> str:
        return f"{self.member} at {self.pulse}"
