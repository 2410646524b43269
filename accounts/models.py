"""Users, and what they have used of their rate limits."""

from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.dispatch import Signal

from .names import fold_name

# Sent with a `user`, so that whatever was made with the old password can be ended.
password_replaced = Signal()


class User(AbstractUser):
    # Marks the accounts that `serve --demo` made, and may give new passwords to.
    demo_role = models.CharField(max_length=40, blank=True)
    # A guest goes by this, has no password and belongs to one campaign. It is blank for a full account.
    guest_name = models.CharField(max_length=40, blank=True, default="")
    wants_mail = models.BooleanField(default=True)
    # A new address waits here until its link is opened. Only `email` gets resets and reminders.
    unconfirmed_email = models.EmailField(blank=True)
    folded_name = models.TextField(default="", editable=False)
    # Release 0.1.0 let "Åsa" and "åsa" both sign up. Such accounts are numbered from 0, and every new one has 0.
    namesake_number = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = "user"
        verbose_name_plural = "users"
        constraints = [models.UniqueConstraint(fields=["folded_name", "namesake_number"], name="one_name_in_any_case")]

    def __str__(self) -> str:
        return self.guest_name or self.username

    @property
    def is_guest(self) -> bool:
        return bool(self.guest_name)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold_name(self.username)
        update_fields = kwargs.get("update_fields")
        if update_fields and "username" in update_fields:
            kwargs["update_fields"] = [*update_fields, "folded_name"]
        # Django holds a password that has been set until it is saved, as by `kinroll changepassword`.
        has_a_new_password = getattr(self, "_password", None) is not None and not self._state.adding
        super().save(*args, **kwargs)
        if has_a_new_password:
            password_replaced.send(User, user=self)


def users_named(name: str) -> list[User]:
    """The open accounts that have this name in any letter case. One that is spelt exactly so comes first."""
    # PostgreSQL refuses a query that holds a NUL.
    if "\0" in name:
        return []
    users = User.objects.filter(folded_name=fold_name(name), is_active=True).order_by("namesake_number")
    return sorted(users, key=lambda user: user.username != name)


class Usage(models.Model):
    """How often something was done in one minute. In the database, so that every worker counts together."""

    key = models.CharField(primary_key=True, max_length=100)
    minute = models.PositiveIntegerField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key
