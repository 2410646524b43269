"""The journal: its pages, their earlier versions, links and pictures, and what has been shown to whom."""

from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from rulesets.engine.family import FEMALE, MALE

from .character import Character
from .play import Night

TITLE_LIMIT = 200
# These mark out a link, so a title cannot hold them.
_NOT_IN_A_TITLE = str.maketrans("[]|", "()/")


def as_a_title(words: str) -> str:
    return words.translate(_NOT_IN_A_TITLE)


class PageKind(models.TextChoices):
    PERSON = "person"
    PLACE = "place"
    QUEST = "quest"
    NOTE = "note"
    HANDOUT = "handout"
    NIGHT = "night"


class Readers(models.TextChoices):
    PARTY = "party", "The party"
    AUTHOR = "author", "Only me"
    GM = "gm", "Only GMs"


class Sex(models.TextChoices):
    FEMALE = FEMALE, "Female"
    MALE = MALE, "Male"


class Page(models.Model):
    """In its texts, a link to another page holds that page's id in place of its title."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="pages", db_index=False)
    kind = models.CharField(max_length=10, choices=PageKind)
    audience = models.CharField(max_length=10, choices=Readers)
    # Null for a page that Kinroll has made, as for a character or a night.
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    character = models.OneToOneField(Character, models.PROTECT, null=True, related_name="page")
    night = models.OneToOneField(Night, models.PROTECT, null=True, related_name="page")
    # To the GM's table.
    pinned = models.BooleanField(default=False)
    # Of a quest.
    finished = models.BooleanField(default=False)
    # Of a person. Where these are blank, a character's sheet may give its sex and its age.
    sex = models.CharField(max_length=10, choices=Sex, blank=True, default="")
    born = models.IntegerField(null=True)
    died = models.IntegerField(null=True)
    dead = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    # When the party first could read it.
    shared_at = models.DateTimeField(null=True)
    # Every reader can tell this, so a change to the secret part leaves it alone.
    changed_at = models.DateTimeField(default=timezone.now)
    # Blank for a character, or a tie's ancestor, that has no name yet.
    title = models.CharField(max_length=TITLE_LIMIT, blank=True)
    # The title as it is searched and sorted, and the text's first line, for lists.
    name = models.CharField(max_length=TITLE_LIMIT, blank=True)
    opening = models.TextField(blank=True)
    # The title and the text, and then the secret part, as they are searched.
    words = models.TextField(blank=True)
    secret_words = models.TextField(blank=True)
    text = models.TextField(blank=True)
    secret_text = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "-changed_at"], name="pages_by_change"),
            models.Index(fields=["campaign", "kind", "-changed_at"], name="pages_by_kind"),
            models.Index(fields=["campaign", "name"], name="pages_by_name"),
            models.Index(fields=["campaign"], condition=models.Q(pinned=True), name="pinned_pages"),
        ]

    def __str__(self) -> str:
        return self.title or ("Unnamed character" if self.character_id else "Unnamed ancestor")

    def get_absolute_url(self) -> str:
        return reverse("page", args=[self.campaign_id, self.pk])

    @property
    def is_shared(self) -> bool:
        return self.audience == Readers.PARTY

    @property
    def is_private(self) -> bool:
        return self.audience == Readers.AUTHOR

    @property
    def stands_alone(self) -> bool:
        """Otherwise its kind and its readers follow its character or night, and it cannot be deleted."""
        return not (self.character_id or self.night_id)


class Version(models.Model):
    """One part of a page, as it was saved."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    page = models.ForeignKey(Page, models.PROTECT, related_name="versions")
    is_secret_part = models.BooleanField(default=False)
    # Who could read it then. Sharing a page does not share its past.
    audience = models.CharField(max_length=10, choices=Readers)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    # It orders those of one part, which can be saved in the same instant.
    number = models.PositiveIntegerField()
    # Blank for the secret part.
    title = models.CharField(max_length=TITLE_LIMIT, blank=True)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["-number"]

    def __str__(self) -> str:
        return f"{self.page}, {self.at:%F %R}"


class Mention(models.Model):
    page = models.ForeignKey(Page, models.PROTECT, related_name="mentions")
    target = models.ForeignKey(Page, models.PROTECT, related_name="mentioned_in")
    # The link is only in the secret part.
    secret = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.page} mentions {self.target}"


class Image(models.Model):
    """A picture's bytes, which several pages can hold."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="images")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    # Of both JPEGs, in bytes.
    size = models.PositiveIntegerField()
    small = models.BinaryField()
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.width} × {self.height}"


class Picture(models.Model):
    """An image on one page, whose text can place it by its name."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    page = models.ForeignKey(Page, models.PROTECT, related_name="pictures")
    image = models.ForeignKey(Image, models.PROTECT, related_name="pictures")
    name = models.CharField(max_length=TITLE_LIMIT)
    # It is in the page's secret part.
    secret = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["at", "name"]

    def __str__(self) -> str:
        return self.name


class Showing(models.Model):
    """A page that has been put before a player. They can read it from then on, even if it is the GMs'."""

    page = models.ForeignKey(Page, models.PROTECT, related_name="showings")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    # It is a night that they missed, so it waits for them and does not open by itself.
    missed = models.BooleanField(default=False)
    seen = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at"]
        constraints = [models.UniqueConstraint(fields=["page", "user"], name="one_showing_a_reader")]

    def __str__(self) -> str:
        return f"{self.page}, for {self.user}"


class FolderUpload(models.Model):
    """A zipped folder, from its preview until it has been taken in."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="folder_uploads")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"A folder for {self.campaign}"
