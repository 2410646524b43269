"""A character, and the inputs from which its sheet is derived."""

from functools import cached_property
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Revision
from rulesets.engine.debts import Debt
from rulesets.engine.dice import Dice
from rulesets.engine.game import Game
from rulesets.engine.outlooks.outlook import UNDER_REVISION
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Sheet

if TYPE_CHECKING:
    from .play import Entry


class State(models.TextChoices):
    DRAFT = "draft", "Draft"
    SUBMITTED = "submitted", "Waiting for the GM"
    RETURNED = "returned", "Sent back"
    APPROVED = "approved", "Approved"
    ABANDONED = "abandoned", "Abandoned"


class Character(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    token = models.UUIDField(default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="characters")
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="characters")
    # The name of a player who has no account. A character with neither an owner nor a seat is an NPC.
    seat = models.CharField(max_length=80, blank=True)
    # Only GMs know of it.
    hidden = models.BooleanField(default=False)
    # Out of the party, as when its player has gone.
    shelved = models.BooleanField(default=False)
    attempt = models.PositiveSmallIntegerField(default=1)
    state = models.CharField(max_length=20, choices=State, default=State.DRAFT)
    # The latest submission: the one that waits, was sent back, or is approved.
    snapshot = models.ForeignKey("Snapshot", models.PROTECT, null=True, related_name="+")
    # Changed choices whose effect on dice already seen is not known yet, because replay stops short of them.
    unsettled_changes = models.JSONField(default=list)
    # What an imported file says that only a GM can vouch for: ties, grants and its play log.
    claims = models.JSONField(default=list)
    # Null, not blank, while it is not shared, so that the codes can be unique.
    share_code = models.CharField(max_length=40, null=True, unique=True)  # noqa: DJ001
    # A digest of the portrait, for its URL. Blank if it has none.
    portrait_tag = models.CharField(max_length=16, blank=True)
    # By each roll's key, the row that it drew under earlier rules.
    drawn = models.JSONField(default=dict)
    # Each roll or action that has been pinned to the Play tab, or unpinned, by its key. The game suggests the rest.
    pins = models.JSONField(default=dict)
    crew = models.ForeignKey("Crew", models.PROTECT, null=True, related_name="members")
    # A member who says that this kept seat is theirs, until the GM answers.
    wanted_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    # The GM lets its player give it up, although they have read one of its secrets.
    may_be_left = models.BooleanField(default=False)
    # A guest can take it, while it has no owner.
    ready_made = models.BooleanField(default=False)
    # It was begun as someone in the family tree, which decides some of its answers until it is first approved.
    heir = models.BooleanField(default=False)
    # The key of the starting point that fills in its steps. No number on its sheet depends on it.
    starting_point = models.CharField(max_length=100, blank=True, default="")
    created_at = models.DateTimeField(auto_now_add=True)
    touched_at = models.DateTimeField(default=timezone.now)

    # The sheet as last derived, and what it was derived from, so that lists replay nothing.
    name = models.CharField(max_length=200, blank=True)
    copied_in = models.BooleanField(default=False)
    fate = models.CharField(max_length=20, blank=True)
    derived = models.TextField(default="{}")
    steps_done = models.PositiveSmallIntegerField(default=0)
    at_step = models.CharField(max_length=100, blank=True)
    steps = models.PositiveSmallIntegerField(default=0)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    # The faces that ties rest on, once they are rolled.
    lineage = models.JSONField(default=list)
    edition = models.PositiveSmallIntegerField(default=0)
    ever_complete = models.BooleanField(default=False)
    # What waits for someone: the fields of each debt, the key and title of each urgent action, each open petition.
    owes = models.JSONField(default=list)
    urgent = models.JSONField(default=list)
    petitions = models.JSONField(default=list)

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["campaign", "token"], name="a_character_is_begun_once")]

    def __str__(self) -> str:
        return self.name or "Unnamed character"

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.pk])

    @property
    def entries(self) -> "models.QuerySet[Entry]":
        return self.campaign.entries.filter(holder=self.pk)

    @property
    def known_as(self) -> str:
        """A name to tell it from the rest of the party by, even before it has its own."""
        if self.player and not self.name:
            return f"{self.player}’s character"
        return str(self)

    @property
    def player(self) -> str:
        return str(self.owner or self.seat)

    @property
    def npc(self) -> bool:
        return not (self.owner_id or self.seat)

    @property
    def in_party(self) -> bool:
        return not (self.hidden or self.shelved or self.state == State.ABANDONED)

    @property
    def rules(self) -> Rulebook:
        """A draft follows the campaign's rules, and any other character keeps those that it had."""
        is_current = self.editable or self.revision_id == self.campaign.revision_id
        return self.campaign.rules if is_current else self.revision.rules

    @property
    def game(self) -> Game[Any]:
        return self.campaign.game_under(self.rules)

    @property
    def editable(self) -> bool:
        return self.state in (State.DRAFT, State.RETURNED)

    @property
    def handed_in(self) -> bool:
        return self.state in (State.SUBMITTED, State.APPROVED)

    @property
    def debts(self) -> list[Debt]:
        return [Debt(**fields) for fields in self.owes]

    @property
    def under_revision(self) -> bool:
        """Whether its steps stop short, so that it shows its last complete sheet."""
        return any(debt.key == UNDER_REVISION for debt in self.debts)

    @property
    def steps_in_all(self) -> int:
        """As the builder lists them, with submitting as the last."""
        return self.steps + 1

    @property
    def progress(self) -> str:
        """How far an editable character has come, in a few words."""
        if self.under_revision:
            return f"under revision, at {self.at_step}"
        return f"{self.steps_done} of {self.steps_in_all} steps"

    @property
    def open_claims(self) -> int:
        return len([claim for claim in self.claims if "verdict" not in claim])

    @property
    def needs_review(self) -> bool:
        return bool(self.campaign.sheets_need_approval or self.copied_in or self.open_claims or self.petitions)

    @property
    def in_play(self) -> bool:
        return self.state == State.APPROVED and not self.shelved

    @property
    def stale(self) -> bool:
        """Whether the stored sheet was derived under rules or formulas that no longer apply to it."""
        rules_changed = self.editable and self.revision_id != self.campaign.revision_id
        return (rules_changed or self.edition != self.campaign.edition) and not self.campaign.game_is_missing

    def sheet_for(self, viewer: Audience) -> Sheet:
        return Sheet.from_text(self.derived).seen_by(viewer)


class Portrait(models.Model):
    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="portrait")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class Method(models.TextChoices):
    """How a roll's faces came."""

    ROLLED = "rolled", "Rolled here"
    TYPED = "typed", "Typed in from real dice"
    GENERATED = "generated", "Generated"
    IMPORTED = "imported", "Imported"


class Roll(models.Model):
    """Dice, written once. A reroll is a new row of the next generation."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="rolls")
    key = models.CharField(max_length=100)
    dice = models.CharField(max_length=10)
    generation = models.PositiveSmallIntegerField(default=0)
    faces = models.JSONField()
    method = models.CharField(max_length=20, choices=Method)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    label = models.CharField(max_length=200)
    binds = models.JSONField(default=list)
    # What the faces came to when the player last saw them. Unlike the faces, this follows changed choices.
    outcome = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["character", "key", "dice", "generation"], name="dice_are_rolled_once")
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def sides(self) -> int:
        return Dice.parse(self.dice).sides


class Choice(models.Model):
    character = models.ForeignKey(Character, models.PROTECT, related_name="choices")
    key = models.CharField(max_length=100)
    value = models.JSONField(null=True)
    # Fixed by a roll, until the GM reopens it.
    bound = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_answer_a_key")]

    def __str__(self) -> str:
        return self.key


class Grant(models.Model):
    """Something that the GM has allowed or decided. Its kinds are the engine's `GrantKind`."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="grants")
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=100)
    data = models.JSONField(default=dict)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.kind} of {self.key}"


class Snapshot(models.Model):
    """A character as it was submitted. Approval names one, so the GM approves only what they saw."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="snapshots")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    inputs = models.JSONField()
    # Text, since PostgreSQL's JSON type would reorder the scores and skills.
    facts = models.TextField()
    derived = models.TextField()
    warnings = models.JSONField(default=list)
    judged = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-at"]

    def __str__(self) -> str:
        return f"{self.character}, {self.at:%F %R}"

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.from_text(self.derived)
