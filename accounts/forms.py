"""The forms of a user's account."""

from typing import Any

from allauth.account import forms
from django.forms import BooleanField, CharField, EmailField, EmailInput, Form, PasswordInput, ValidationError

from .adapter import USERNAME_LIMIT
from .limits import spend
from .models import User


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = f"Your group sees it. Up to {USERNAME_LIMIT} letters or digits, no spaces."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)


class MailForm(Form):
    email = EmailField(
        label="Email address",
        help_text="Optional. Nobody else sees it.",
        required=False,
        max_length=254,
        widget=EmailInput({"autocomplete": "email"}),
    )
    password = CharField(
        label="Your password",
        help_text="Needed only to change the address.",
        required=False,
        strip=False,
        widget=PasswordInput({"autocomplete": "current-password"}),
    )
    wants_mail = BooleanField(label="Tell me when it is my move", required=False)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"email": user.email, "wants_mail": user.wants_mail})
        self.user = user

    def changes_address(self) -> bool:
        return "email" in self.changed_data

    def clean_password(self) -> None:
        if not self.changes_address():
            return
        if not self.cleaned_data["password"]:
            raise ValidationError("Enter your password to change the address.")
        _check_password(self.user, self.cleaned_data["password"])


class PasswordCheckForm(Form):
    password = CharField(label="Your password", strip=False, widget=PasswordInput({"autocomplete": "current-password"}))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        _check_password(self.user, self.cleaned_data["password"])


def _check_password(user: User, password: str) -> None:
    if not user.has_usable_password():
        raise ValidationError("You have no password yet. Set one under Your account.")
    spend("password", user.pk)
    if not user.check_password(password):
        raise ValidationError("That is not your password.")
