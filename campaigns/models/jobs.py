"""Long work that the worker does for a GM, and what comes of it."""

from uuid import uuid4

from django.db import models
from django.urls import reverse

from .campaign import Member


class Job(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    member = models.ForeignKey(Member, models.PROTECT, related_name="jobs")
    title = models.CharField(max_length=200)
    # The import path of the function that does one slice of it, and what that function keeps between slices.
    step = models.CharField(max_length=200)
    state = models.JSONField(default=dict)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField()
    # What came of it, in words. Blank until it has ended.
    outcome = models.TextField(blank=True)
    failed = models.BooleanField(default=False)
    # The path of the page to go on to.
    link = models.CharField(max_length=200)
    seen = models.BooleanField(default=False)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["at"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.member.campaign_id, self.pk])
