"""The site's admin, whose one power is to let someone who has lost their password back in."""

import secrets

from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from .http import Request, public
from .models import User

_CODE = "admin-code"


def claim_path() -> str:
    """Blank once the site has an admin."""
    if User.objects.filter(is_superuser=True).exists():
        return ""
    return reverse("claim-admin", args=[cache.get_or_set(_CODE, lambda: secrets.token_hex(16), timeout=None)])


@login_not_required
def claim(request: Request, code: str) -> HttpResponse:
    if not secrets.compare_digest(code, cache.get(_CODE, "")):
        raise Http404
    if not bool(request.user.is_authenticated):
        response: HttpResponse = SignupView.as_view(success_url=request.path, extra_context={"claiming": True})(request)
        return response
    if request.method != "POST":
        return render(request, "account/claim.html")
    if cache.delete(_CODE):
        User.objects.filter(pk=request.user.pk).update(is_superuser=True)
        messages.success(request, "You are this site’s admin.")
    return redirect("site-admin")


def site_admin(request: Request) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    name = request.POST.get("username", "").replace("\0", "").strip()
    user, link = User.objects.filter(username__iexact=name, is_active=True).first(), ""
    if user:
        args = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
        link = public(request, reverse("password_reset_confirm", args=args))
    return render(request, "account/admin.html", {"name": name, "link": link})
