"""Erasing an account that is being closed."""

import secrets

from allauth.socialaccount.models import SocialAccount

from .models import User


def erase(user: User) -> None:
    """Keep nothing that names the user or lets them log in. The row stays, since characters and logs point to it."""
    user.username = f"former-member-{secrets.token_hex(4)}"
    user.email = ""
    user.unconfirmed_email = ""
    user.is_active = False
    user.is_superuser = False
    user.set_unusable_password()
    user.save()
    SocialAccount.objects.filter(user=user).delete()
