"""What the installation knows of its own running. None of it is in a backup."""

from django.db import models


class Heartbeat(models.Model):
    """When something was last seen to work: a worker, under its id, or a write to the database."""

    name = models.CharField(primary_key=True, max_length=64)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
