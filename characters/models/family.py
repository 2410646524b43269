"""The family tree's bonds, what children take from their parents, and the turning of the year."""

from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign

from .character import Character
from .journal import Page, Readers


class BondKind(models.TextChoices):
    PARENT = "parent"
    PARTNER = "partner"
    FOSTERER = "fosterer"


class Bond(models.Model):
    """`other` is the parent, partner or fosterer of `person`."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="bonds")
    person = models.ForeignKey(Page, models.PROTECT, related_name="+")
    other = models.ForeignKey(Page, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=BondKind)
    audience = models.CharField(max_length=10, choices=Readers, default=Readers.PARTY)
    # Of a parent: the child was born outside a marriage.
    bastard = models.BooleanField(default=False)
    # Of partners: when they wed, and whether they have parted.
    year = models.IntegerField(null=True)
    parted = models.BooleanField(default=False)
    # The ids of the pages of the characters whose players have yet to agree. Until they have, it is only proposed.
    awaits = models.JSONField(default=list)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "id"]
        constraints = [models.CheckConstraint(condition=~models.Q(person=models.F("other")), name="a_bond_joins_two")]

    def __str__(self) -> str:
        return f"{self.other} as {self.person}’s {self.kind}"

    @property
    def is_secret(self) -> bool:
        return self.audience == Readers.GM

    @property
    def ends(self) -> tuple[UUID, UUID]:
        return self.person_id, self.other_id


class Turning(models.Model):
    """The end of one year of a campaign."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="turnings")
    year = models.IntegerField()
    closed = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at"]
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(closed=False), name="one_year_turns")
        ]

    def __str__(self) -> str:
        return f"The year {self.year}"


class Deed(models.Model):
    """One action of a turning, and what it did to the tree. It goes when its action is undone."""

    # The action's, as in the log.
    id = models.UUIDField(primary_key=True)
    turning = models.ForeignKey(Turning, models.PROTECT, related_name="deeds")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    key = models.CharField(max_length=100)
    night = models.PositiveIntegerField()
    # The ids of people's pages.
    wed = models.JSONField(default=list)
    born = models.JSONField(default=list)
    died = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turning", "character", "key"], name="a_deed_is_done_once")]

    def __str__(self) -> str:
        return self.key


class Share(models.Model):
    """What a child has taken from one parent, once and for all."""

    # That of the action in the parent's log, if they have one.
    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="shares")
    child = models.ForeignKey(Page, models.PROTECT, related_name="+")
    parent = models.ForeignKey(Page, models.PROTECT, related_name="+")
    # The fields of each of the engine's `Gift`s.
    gifts = models.JSONField(default=list)
    # Whether the parent lost them.
    lost = models.BooleanField()
    # Null if it was taken as the child began to be played.
    turning = models.ForeignKey(Turning, models.PROTECT, null=True, related_name="shares")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at"]
        constraints = [models.UniqueConstraint(fields=["child", "parent"], name="a_share_is_taken_once")]

    def __str__(self) -> str:
        return f"{self.child}’s share from {self.parent}"
