"""The review page, and the forms that are posted from it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm
from characters.core.access import Visit, as_reviewer
from characters.models import Character
from characters.sheet.pages import read_history
from common.refusals import Outdated
from common.requests import Request, posted_number
from rulesets.forms.data import form_data

from . import claims, secrets, writes
from .forms import ReopenForm, RerollForm, VerdictForm
from .pages import Review


def review(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    return _page(request, visit, Review(visit.character))


def _page(request: Request, visit: Visit, review: Review, **failed: Any) -> HttpResponse:
    """`failed` holds whichever form is to be shown again with its faults, under its name in the context."""
    context = {
        **visit.context,
        **read_history(visit),
        "review": review,
        "petitions": review.petitions(),
        "verdict_form": VerdictForm(initial={"snapshot": visit.character.snapshot_id}),
        "reroll_form": RerollForm(review.rerollable),
        "reopen_form": ReopenForm(review.reopenable),
        **failed,
    }
    return render(request, "characters/review/review.html", context, status=422 if failed else 200)


@require_POST
def verdict(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    character = visit.character
    form = VerdictForm(request.POST)
    if not form.is_valid():
        return _page(request, visit, Review(character), verdict_form=form)
    try:
        _give_verdict(request, character, form)
    except Outdated as refusal:
        visit = as_reviewer(request, character_id)
        again = VerdictForm(initial={"snapshot": visit.character.snapshot_id, "text": form.cleaned_data["text"]})
        page = _page(request, visit, Review(visit.character), verdict_form=again, outdated=str(refusal))
        page.status_code = 409
        return page
    return redirect("review", character_id)


def _give_verdict(request: Request, character: Character, form: VerdictForm) -> None:
    data = form.cleaned_data
    if form.approves:
        writes.approve(character, request.user, data["snapshot"], data["text"])
        messages.success(request, f"{character} is approved.")
    else:
        writes.send_back(character, request.user, data["snapshot"], data["text"], data["token"])
        messages.success(request, f"{character} is back with its player.")


@require_POST
def reroll(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    review = Review(visit.character)
    form = RerollForm(review.rerollable, request.POST)
    if form.is_valid():
        data = form.cleaned_data
        writes.grant_reroll(visit.character, request.user, data["keys"], data["text"], data["token"])
    elif not form.is_repeat(visit.character):
        return _page(request, visit, review, reroll_form=form)
    messages.success(request, "Reroll granted. The player rolls it on its step.")
    return redirect("review", character_id)


@require_POST
def reopen(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    review = Review(visit.character)
    form = ReopenForm(review.reopenable, request.POST)
    if form.is_valid():
        data = form.cleaned_data
        writes.reopen_choice(visit.character, request.user, data["key"], data["text"], data["token"])
    elif not form.is_repeat(visit.character):
        return _page(request, visit, review, reopen_form=form)
    messages.success(request, "Reopened. The player can now change that choice.")
    return redirect("review", character_id)


@require_POST
def rule(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    key = request.POST.get("key", "")
    form = writes.rule_on(visit.character, request.user, key, form_data(request.POST))
    if form.errors:
        review = Review(visit.character)
        return _page(request, visit, review, petitions=review.petitions({key: form}))
    messages.success(request, "The player has your ruling.")
    return redirect("review", character_id)


@require_POST
def claim(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    claims.judge_claim(character, request.user, posted_number(request, "claim"), accept="accept" in request.POST)
    return redirect("review", character_id)


@require_POST
def reveal(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    secrets.reveal(character, request.user, request.POST.get("key", ""))
    return redirect(reverse("review", args=[character_id], fragment="secrets"))


@require_POST
def reveal_all(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    count = secrets.reveal_all(campaign, request.user)
    messages.success(request, f"Revealed {count} to their players." if count else "Nothing was left to reveal.")
    return redirect(campaign)
