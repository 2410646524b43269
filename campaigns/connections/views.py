"""The Connect pages."""

from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from accounts import sending
from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.chat import writes as chat
from campaigns.models import Webhook
from common.requests import Request, post_or_none, posted_uuid, public_url

from . import writes
from .forms import DiscordForm, TokenForm


def connections(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if "calendar" in request.POST:
        writes.set_calendar(member, wanted=request.POST["calendar"] == "on")
        return redirect("connections", campaign_id)
    if "revoke" in request.POST:
        writes.revoke_token(member, posted_uuid(request, "revoke"))
        return redirect("connections", campaign_id)
    form = TokenForm(member, post_or_none(request))
    secret = ""
    if form.is_valid():
        answers = form.cleaned_data
        rights = {"read_only": not answers["may_play"], "sees_secrets": answers.get("sees_secrets", False)}
        secret = writes.make_token(member, posted_uuid(request, "token"), answers["name"], **rights)
        form = TokenForm(member)
    code = member.calendar_code
    calendar = public_url(request, reverse("calendar", args=[code])) if code else ""
    context = {
        "member": member,
        "form": form,
        "secret": secret,
        "accepted": bool(secret),
        "tokens": member.api_tokens.all(),
        "calendar": calendar,
        "subscription": f"webcal:{calendar.partition(':')[2]}",
    }
    response = render(request, "campaigns/connections/connections.html", context, status=422 if form.errors else 200)
    add_never_cache_headers(response)
    return response


def discord(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    hook = Webhook.objects.filter(campaign=campaign).first()
    is_connected = bool(hook and hook.path)
    if "disconnect" in request.POST:
        chat.disconnect(member)
        return redirect("discord", campaign_id)
    if "test" in request.POST:
        spend("test_post", request.user.pk)
        chat.send_a_test(member)
        return redirect("discord", campaign_id)
    form = DiscordForm(campaign, is_connected, post_or_none(request))
    if form.is_valid():
        chat.connect(member, form.cleaned_data["address"], form.cleaned_data["topics"])
        messages.success(request, "Saved.")
        return redirect("discord", campaign_id)
    # The webhook itself is kept from the template, since it holds the secret.
    context = {
        "member": member,
        "form": form,
        "is_connected": is_connected,
        "fault": hook.fault if hook else "",
        "posted_at": hook.posted_at if hook else None,
        "is_stopped": bool(hook and hook.stopped),
        "waiting": chat.waiting(campaign).count(),
        "will_retry": bool(hook and hook.failures),
        "paused": sending.PAUSED if sending.is_paused() else "",
        "has_links": bool(settings.PUBLIC_URL),
    }
    template = "campaigns/connections/discord.html"
    return render(
        request, f"{template}#status" if request.htmx else template, context, status=422 if form.errors else 200
    )
