"""The forms of a user's account."""

from typing import Any

from allauth.account import forms
from django.forms import CharField, Form, ModelForm, PasswordInput, ValidationError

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


class MailForm(ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["email", "wants_mail"]
        labels = {"email": "Email address", "wants_mail": "Tell me when it is my move"}
        help_texts = {"email": "Optional. Nobody else sees it."}


class PasswordCheckForm(Form):
    password = CharField(label="Your password", strip=False, widget=PasswordInput({"autocomplete": "current-password"}))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        spend("password", self.user.pk)
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError("That is not your password.")
