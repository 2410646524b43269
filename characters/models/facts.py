"""Facts as they now stand, so that an action need not read the log. They can always be made again from it.

They are kept as text, since PostgreSQL's JSON type would reorder the scores and skills.
"""

from django.db import models

from campaigns.models import Campaign, Revision

from .character import Character


class StoredFacts(models.Model):
    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    # What a draft's steps made when they were last complete. Blank if its snapshot is newer.
    made = models.TextField(blank=True)
    made_under = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    # What they made, with the log applied.
    played = models.TextField()

    def __str__(self) -> str:
        return f"Facts of {self.character}"


class StoredPartyFacts(models.Model):
    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    played = models.TextField()

    def __str__(self) -> str:
        return f"Facts of {self.campaign}"
