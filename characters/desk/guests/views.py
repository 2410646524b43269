"""The GM's page for a one-shot, and the pages that its codes lead to."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from allauth.core import ratelimit
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_GET, require_POST

from accounts import guests as accounts
from accounts.adapter import USERNAME_LIMIT
from accounts.limits import spend
from campaigns.access import as_gm, as_member, unchanged
from campaigns.jobs.writes import begin, new_job
from campaigns.models import Campaign, Member
from campaigns.setup.codes import Code, no_such_code
from characters.core.forms import LineField, OnceForm
from characters.core.roster import card, free_characters
from characters.core.sheets import fresh
from characters.desk.npcs.jobs import make_the_next
from characters.desk.writes import require_room
from characters.exchange import exporting
from characters.exchange.pdf_views import MOST_SHEETS, paper_of
from characters.models import Character, State
from common.middleware import logs_in
from common.refusals import Refused, TooOften
from common.requests import Request, post_or_none, posted_id, posted_number, posted_uuid
from common.responses import download
from rulesets.engine.sheet import Audience
from rulesets.printing import print_sheets

from . import writes

USUAL_PARTY = 6


class GuestForm(OnceForm):
    name = LineField(
        label="Your name",
        max_length=USERNAME_LIMIT,
        error_messages={"required": "Give a name that the table can call you by."},
        widget=forms.TextInput({"dir": "auto", "autocomplete": "given-name", "autofocus": True}),
    )


def _path(campaign: Campaign, character: Character | None = None) -> str:
    return reverse("guest", args=[campaign.guest_code], query={"as": character.pk.hex} if character else None)


def guests(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if request.method == "POST":
        return _change(request, member)
    if unchanged(request, member):
        return HttpResponse(status=204)
    campaign = member.campaign
    visitors = campaign.members.present().exclude(user__guest_name="").select_related("user")
    ownerless = campaign.characters.filter(owner=None, ready_made=False, state=State.APPROVED, shelved=False, fate="")
    ready_made = campaign.characters.filter(ready_made=True, shelved=False).select_related("owner")
    context = {
        "member": member,
        "code": Code(request, _path(campaign)) if campaign.takes_guests else None,
        "ready_made": [(each, card(each, Audience.GM)) for each in map(fresh, ready_made)],
        "others": ownerless.only("campaign", "name"),
        "guests": [(guest, _move_code(request, guest)) for guest in visitors],
        "usual": USUAL_PARTY,
        "most": MOST_SHEETS,
        "days": writes.CODE_LASTS.days,
    }
    return render(request, "characters/desk/guests.html" + "#poll" * bool(request.htmx), context)


def _move_code(request: Request, guest: Member) -> Code | None:
    is_open = guest.move_code and guest.move_code_lapses and guest.move_code_lapses > timezone.now()
    return Code(request, reverse("move-guest", args=[guest.move_code])) if is_open else None


def _change(request: Request, member: Member) -> HttpResponse:
    campaign, posted = member.campaign, request.POST
    if "count" in posted:
        return _make(request, member)
    if "move" in posted:
        writes.offer_move(campaign, request.user, posted_number(request, "move"))
    elif "end" in posted:
        writes.end_place(campaign, request.user, posted_number(request, "end"))
    elif "offer" in posted or "withdraw" in posted:
        character_id = posted_uuid(request, "offer" if "offer" in posted else "withdraw")
        writes.offer(get_object_or_404(campaign.characters, pk=character_id), request.user, "offer" in posted)
    elif "close" in posted:
        writes.end_code(campaign, request.user)
    elif "open" in posted:
        writes.open_code(campaign, request.user)
    return redirect("guests", campaign.pk)


def _make(request: Request, member: Member) -> HttpResponse:
    """It opens the code too, so that one press sets the table."""
    count = posted_number(request, "count")
    if not 1 <= count <= MOST_SHEETS:
        raise Refused(f"Make from 1 to {MOST_SHEETS} at a time.")
    spend("npcs", request.user.pk)
    require_room(member.campaign, count)
    if not member.campaign.takes_guests:
        writes.open_code(member.campaign, request.user)
    job = new_job(member, "Making characters", make_the_next, count, request.path, wishes={}, ready_made=True)
    job.pk = posted_id(request)
    if not begin(job):
        return redirect(job)
    if job.failed:
        messages.warning(request, job.outcome)
    return redirect(request.path)


@require_GET
def sheets(request: Request, campaign_id: UUID) -> HttpResponse:
    """Each as its player will see it, with the code that takes it."""
    campaign = as_gm(request, campaign_id).campaign
    free = [fresh(character) for character in free_characters(campaign)[: MOST_SHEETS + 1]]
    if not 1 <= len(free) <= MOST_SHEETS:
        raise Refused(f"One PDF holds from 1 to {MOST_SHEETS} ready-made characters that nobody has taken.")
    spend("pdf", request.user.pk)
    printables = exporting.printables(free, Audience.OWNER)
    if campaign.guest_code:
        codes = (Code(request, _path(campaign, character)).svg for character in free)
        printables = [replace(printable, code=code) for printable, code in zip(printables, codes, strict=True)]
    printed = print_sheets(printables, paper_of(request))
    return download(printed.pdf, f"{campaign} (ready-made).pdf", "application/pdf")


@require_POST
def take(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    character_id = posted_uuid(request, "take")
    writes.take(member.campaign, request.user, character_id)
    return redirect("character", character_id)


@logs_in
@login_not_required
def guest(request: Request, code: str) -> HttpResponse:
    campaign = Campaign.objects.filter(guest_code=code).select_related("revision", "owner").first()
    me = campaign.members.present().filter(user=request.user.pk).first() if campaign else None
    if me and not me.is_gm:
        own = writes.characters_of(me.campaign, me.user_id).filter(state=State.APPROVED)
        if character := own.first():
            return redirect(character)
    if campaign and campaign.archived:
        return no_such_code(request, "This campaign is over", "Its GM has archived it.", 410)
    if not (campaign and campaign.takes_guests):
        return no_such_code(request, "This code no longer works", "Ask the GM for a new one.", 410 if campaign else 404)
    is_known = bool(me) or (request.user.is_authenticated and not request.user.is_guest)
    form = (OnceForm if is_known else GuestForm)(post_or_none(request))
    if form.is_valid():
        try:
            return _sit_down(request, campaign, code, form)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"campaign": campaign, "form": form, "is_known": is_known, **_on_offer(request, campaign)}
    return render(request, "characters/desk/guest.html", context, status=422 if form.is_bound else 200)


def _on_offer(request: Request, campaign: Campaign) -> dict[str, Any]:
    """A printed sheet's code offers that character alone, while it is free."""
    free = [fresh(character) for character in free_characters(campaign)[: 2 * MOST_SHEETS]]
    wanted = [character for character in free if character.pk.hex == request.GET.get("as")]
    offered = [(character, card(character, Audience.PARTY)) for character in wanted or free]
    return {"offered": offered, "is_one_sheet": bool(wanted), "was_taken": "as" in request.GET and not wanted}


def _sit_down(request: Request, campaign: Campaign, code: str, form: OnceForm) -> HttpResponse:
    if "take" not in request.POST:
        raise BadRequest("The form names no character.")
    if not ratelimit.consume(request, action="guest"):
        raise TooOften("Too many people have sat down from this network. Wait a minute, then try again.")
    character_id = posted_uuid(request, "take") if request.POST["take"] else None
    who = form.cleaned_data.get("name") or request.user
    user = writes.sit_down(campaign, code, who, character_id, form.cleaned_data["token"])
    if user != request.user:
        accounts.log_in(request, user)
    return redirect("character", character_id) if character_id else redirect(campaign)


@logs_in
@login_not_required
def move(request: Request, code: str) -> HttpResponse:
    member = writes.movable(code).first()
    if not member and getattr(request.user, "is_guest", False):
        return redirect("home")
    if not member:
        return no_such_code(request, "This code has been used, or has lapsed", "Ask the GM for a new one.", 404)
    if request.method != "POST":
        return render(request, "characters/desk/move_guest.html", {"guest": member})
    accounts.log_in(request, writes.move(member.campaign, code))
    return redirect(writes.characters_of(member.campaign, member.user_id).last() or member.campaign)
