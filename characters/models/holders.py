"""Whatever has a sheet and a log."""

from django.db import models

from campaigns.models import Campaign, Revision
from rulesets.engine.actions.actors import Kind

from .character import Character

NAME_LIMIT = 80


class Holder(models.Model):
    """A character that has been complete, a companion, a foe, or a campaign's party.

    A character's and a party's have the character's or the campaign's id. A companion's only says where it is: its
    facts and its log are part of its owner's.

    Facts are kept as text, since PostgreSQL's JSON type would reorder the scores and skills.
    """

    id = models.UUIDField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="holders")
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.title()) for kind in Kind])
    character = models.OneToOneField(Character, models.PROTECT, null=True, related_name="+")
    # A companion's owner, and the id of the thing that it is to them.
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    thing = models.CharField(max_length=100, blank=True)
    # A foe's or a companion's.
    name = models.CharField(max_length=NAME_LIMIT, blank=True)
    # What its log is applied to: a foe as it was added, or a draft as it was when last complete.
    # It is blank for the party, and for a character whose snapshot is newer.
    start = models.TextField(blank=True)
    start_under = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    # With the log applied, so that an action need not read that. If blank, they are made again from it.
    facts = models.TextField(blank=True)
    # How many entries its log has had.
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.character or self.name or "The party")

    @property
    def is_foe(self) -> bool:
        return self.kind == Kind.FOE

    @property
    def owner(self) -> Character | None:
        """The character whose player acts for it."""
        return self.parent.character if self.parent else self.character


class Checkpoint(models.Model):
    """A holder's facts just after one of its entries, so that an undo need not read the log from its start."""

    holder = models.ForeignKey(Holder, models.PROTECT, related_name="checkpoints", db_index=False)
    after = models.PositiveBigIntegerField()
    facts = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["holder", "after"], name="one_checkpoint_an_entry")]

    def __str__(self) -> str:
        return f"{self.holder} after entry {self.after}"
