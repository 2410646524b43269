"""What characters share: the party's answers and rolls, crews and ties."""

from uuid import uuid4

from django.db import models

from accounts.models import User
from campaigns.models import Campaign

from .character import Character


class PartyChoice(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="party_choices")
    key = models.CharField(max_length=100)
    value = models.JSONField(null=True)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_party_answer_a_key")]

    def __str__(self) -> str:
        return self.key


class PartyRoll(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="party_rolls")
    key = models.CharField(max_length=100)
    dice = models.CharField(max_length=10)
    faces = models.JSONField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key", "dice"], name="party_dice_are_rolled_once")]

    def __str__(self) -> str:
        return self.key


class Crew(models.Model):
    """Characters who share some answers, as shipmates do. It lasts as long as it has a member."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="crews")
    key = models.TextField()
    name = models.CharField(max_length=200)
    founder = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    answers = models.JSONField()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_crew_a_name")]

    def __str__(self) -> str:
        return self.name


class Tie(models.Model):
    """A family tie between two characters. It is a proposal until both sides agree."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="ties")
    # In the order of their ids, so that a pair is always stored the same way round.
    first = models.ForeignKey(Character, models.PROTECT, related_name="+")
    second = models.ForeignKey(Character, models.PROTECT, related_name="+")
    face = models.PositiveSmallIntegerField()
    # The two rolls that it rests on, which a reroll may replace.
    lineages = models.JSONField()
    # The ids of the characters that have agreed to it.
    agreed = models.JSONField(default=list)
    # The ids of those that keep its points although it has ended, because they were already approved.
    kept_by = models.JSONField(default=list)
    # Once the pair is tied again, each of those keeps only the points that it had spent: their number, by its id.
    kept_points = models.JSONField(default=dict)
    # It ended as a proposal that the side which was asked turned down.
    declined = models.BooleanField(default=False)
    # Allowed by the GM beyond the limit.
    allowed = models.BooleanField(default=False)
    ended = models.BooleanField(default=False)
    # Whom the pair descend from in the family tree, once it is made.
    ancestor = models.ForeignKey("Page", models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["at"]
        constraints = [
            models.UniqueConstraint(fields=["first", "second"], condition=models.Q(ended=False), name="one_tie_a_pair"),
            models.CheckConstraint(condition=models.Q(first__lt=models.F("second")), name="a_tie_joins_two"),
        ]

    def __str__(self) -> str:
        return f"{self.first} and {self.second}"

    @property
    def made(self) -> bool:
        return len(self.agreed) == 2

    @property
    def pair(self) -> tuple[Character, Character]:
        return self.first, self.second

    def joins(self, character: Character) -> bool:
        return character.pk in (self.first_id, self.second_id)

    def other(self, character: Character) -> Character:
        return self.second if character.pk == self.first_id else self.first

    def awaits(self, character: Character) -> bool:
        return not self.ended and self.joins(character) and str(character.pk) not in self.agreed

    def counts_for(self, character: Character) -> bool:
        """Whether the character has this tie's points."""
        if self.ended:
            return str(character.pk) in self.kept_by
        return self.made

    def exempt_for(self, character: Character) -> bool:
        """Whether it leaves the character's limit on ties untouched."""
        return self.allowed or self.other(character).fate == "dead"

    def lineage_of(self, character: Character) -> list[int]:
        first, second = self.lineages
        return list(first if character.pk == self.first_id else second)
