"""Encounters and their combatants, the GM's calls for a roll, and dice that are kept as buttons."""

from uuid import UUID, uuid4, uuid5

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Member
from rulesets.engine import notation

from .holders import NAME_LIMIT, Holder


class Phase(models.TextChoices):
    # Only GMs know of it.
    PREPARED = "prepared", "Prepared"
    UNDER_WAY = "under way", "Under way"
    OVER = "over", "Over"


class Encounter(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="encounters")
    # For GMs to tell it by. Players never see it.
    name = models.CharField(max_length=NAME_LIMIT)
    phase = models.CharField(max_length=20, choices=Phase, default=Phase.PREPARED)
    round = models.PositiveIntegerField(default=1)
    # The `place` of the combatant whose turn it is, and how many of the turn's actions it has taken.
    turn = models.PositiveIntegerField(default=0)
    actions_taken = models.PositiveSmallIntegerField(default=0)
    # The latest actions that counted towards a turn: each `action`, and the `round`, `turn` and `taken` before it.
    counted = models.JSONField(default=list)
    # If the one whose turn it is has been moved down the order: the id of the first of those whom it let go before it.
    resumes_at = models.UUIDField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(phase="under way"), name="one_encounter_under_way"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("encounter", args=[self.campaign_id, self.pk])

    @property
    def under_way(self) -> bool:
        return self.phase == Phase.UNDER_WAY

    @property
    def moment(self) -> str:
        """Names the present turn, so that two people who end it at once end only that one."""
        return f"{self.round}.{self.turn}"


class Combatant(models.Model):
    """A character or a foe, in an encounter's order."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="combatants")
    holder = models.ForeignKey(Holder, models.PROTECT, related_name="combatants")
    place = models.PositiveIntegerField()
    # What it rolled for its place. Null if the order was not rolled.
    initiative = models.IntegerField(null=True)
    # Taken out of the encounter. The row stays, so that the next foe of its kind gets a new number.
    gone = models.BooleanField(default=False)

    class Meta:
        ordering = ["place"]

    def __str__(self) -> str:
        """As the party knows it."""
        return "Someone" if self.is_hidden else str(self.holder)

    @property
    def is_hidden(self) -> bool:
        return bool(self.holder.character and self.holder.character.hidden)


class Call(models.Model):
    """A GM's call for a roll. An answer is an ordinary entry, whose action has an id that follows from the call's."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="calls")
    label = models.CharField(max_length=300)
    # The action that answers it, and that action's answers.
    action = models.CharField(max_length=100)
    answers = models.JSONField()
    # The ids of the characters who are to roll.
    asked = models.JSONField()
    closed = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["at"]

    def __str__(self) -> str:
        return self.label

    def answer_id(self, character_id: UUID | str) -> UUID:
        return uuid5(self.pk, str(character_id))


class KeptDice(models.Model):
    member = models.ForeignKey(Member, models.PROTECT, related_name="kept_dice")
    dice = models.CharField(max_length=notation.LONGEST)
    label = models.CharField(max_length=200, blank=True)
    # Only a GM's can be.
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "kept dice"
        constraints = [models.UniqueConstraint(fields=["member", "dice", "label"], name="dice_are_kept_once")]

    def __str__(self) -> str:
        return f"{self.label} {self.dice}".strip()
