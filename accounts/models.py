"""Users, and what they have used of their rate limits."""

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # Marks the accounts that `serve --demo` made, and may give new passwords to.
    demo_role = models.CharField(max_length=40, blank=True)
    wants_mail = models.BooleanField(default=True)


class Usage(models.Model):
    """How often something was done in one minute. In the database, so that every worker counts together."""

    key = models.CharField(primary_key=True, max_length=100)
    minute = models.PositiveIntegerField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key
