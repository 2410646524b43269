from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError

USERNAME_LIMIT = 40


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        if len(username) > USERNAME_LIMIT:
            raise ValidationError(f"Keep this to {USERNAME_LIMIT} characters.")
        return str(super().clean_username(username, shallow))

    def add_message(self, request: Any, level: int, message_template: str = "", *args: Any, **kwargs: Any) -> None:
        # The page that follows already shows who is logged in.
        if not message_template.endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kwargs)
