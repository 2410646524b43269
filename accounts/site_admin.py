"""Becoming the site's admin, and the link by which the admin lets someone who has lost their password back in."""

import secrets

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from common.middleware import logs_in
from common.requests import Request

from .models import User
from .signup import SignUp

_CODE = "admin-code"


def claim_path() -> str:
    """The path at which someone can become the admin. It is blank once the site has one."""
    if User.objects.filter(is_superuser=True).exists():
        return ""
    code = cache.get_or_set(_CODE, lambda: secrets.token_hex(16), timeout=None)
    return reverse("claim-admin", args=[code])


@logs_in
@login_not_required
def claim(request: Request, code: str) -> HttpResponse:
    if not secrets.compare_digest(code, cache.get(_CODE, "")):
        # The admin's own second tap finds the link used, perhaps since `request.user` was read.
        if User.objects.filter(pk=request.user.pk, is_superuser=True).exists():
            return redirect("site-admin")
        raise Http404
    if not bool(request.user.is_authenticated):
        sign_up = SignUp.as_view(success_url=request.path, extra_context={"claiming": True})
        response: HttpResponse = sign_up(request)
        return response
    if request.method != "POST":
        return render(request, "account/claim.html")
    with transaction.atomic():
        # Of two who send this at once, only one can delete the code.
        first_to_claim = cache.delete(_CODE)
        if first_to_claim:
            User.objects.filter(pk=request.user.pk).update(is_superuser=True)
            messages.success(request, "You are this site’s admin.")
    return redirect("site-admin")


def reset_path(user: User) -> str:
    encoded_id = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("password_reset_confirm", args=[encoded_id, default_token_generator.make_token(user)])
