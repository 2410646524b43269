from typing import Any

from allauth.account import forms

from .adapter import USERNAME_LIMIT


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = f"Your group sees it. Up to {USERNAME_LIMIT} letters or digits, no spaces."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)
