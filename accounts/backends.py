"""Checking a username and password."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from .models import User, users_named


class AnyCaseBackend(ModelBackend):
    """Takes a username in any letter case. Where old accounts share a name, the password tells them apart."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> User | None:
        if not username or not password:
            return None
        users = users_named(username)
        if not users:
            # An unknown name must take as long as a wrong password.
            make_password(password)
        for user in users:
            if user.check_password(password):
                return user
        # This stops Django from asking the next backend, which would hash the password once more.
        raise PermissionDenied
