"""Answering the second tap on a form that sets a password.

A browser drops the answer to the first tap, and with it the new session's cookie. The second request then finds the
work done and its sender logged out. It holds the name and the new password, though, so it can be taken as a login.
"""

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest


def log_in_again(request: HttpRequest, username: str, password: str) -> bool:
    """Log in if this is now the account's password. A wrong one counts as a failed login, under the same limits."""
    if not username or not password:
        return False
    adapter = get_adapter(request)
    try:
        user = adapter.authenticate(request, username=username, password=password)
    except ValidationError:
        # The name is locked out.
        return False
    if not user:
        return False
    adapter.login(request, user)
    return True
