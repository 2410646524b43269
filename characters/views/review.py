from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from characters.core.access import Visit, as_reviewer
from characters.forms import ReopenForm, RerollForm, VerdictForm
from characters.review import Review
from characters.writes import review as writes
from characters.writes import rules
from kinroll.web.requests import Request

from .sheet import history


def review(request: Request, character_id: UUID) -> HttpResponse:
    return _page(request, as_reviewer(request, character_id))


def _page(request: Request, visit: Visit, **failed_form: Any) -> HttpResponse:
    found = Review(visit.character)
    context = {
        **visit.context,
        **history(visit),
        "review": found,
        "petitions": found.petitions(),
        "verdict_form": VerdictForm(initial={"snapshot": visit.character.snapshot_id}),
        "reroll_form": RerollForm(found.rerollable),
        "reopen_form": ReopenForm(found.reopenable),
        **failed_form,
    }
    return render(request, "characters/review/review.html", context, status=422 if failed_form else 200)


@require_POST
def verdict(request: Request, character_id: UUID) -> HttpResponse:
    visit, form = as_reviewer(request, character_id), VerdictForm(request.POST)
    if not form.is_valid():
        return _page(request, visit, verdict_form=form)
    if request.POST.get("verdict") == "approve":
        writes.approve(visit.character, request.user, form.cleaned_data["snapshot"], form.cleaned_data["text"])
        messages.success(request, f"{visit.character} is approved.")
    else:
        writes.send_back(visit.character, request.user, **form.cleaned_data)
        messages.success(request, f"{visit.character} is back with its player.")
    return redirect("review", character_id)


@require_POST
def reroll(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    form = RerollForm(Review(visit.character).rerollable, request.POST)
    if form.is_valid():
        data = form.cleaned_data
        writes.grant_reroll(visit.character, request.user, data["keys"], data["text"], data["token"])
    elif not form.repeats(visit.character):
        return _page(request, visit, reroll_form=form)
    messages.success(request, "Reroll granted. The player rolls it on its step.")
    return redirect("review", character_id)


@require_POST
def reopen(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    form = ReopenForm(Review(visit.character).reopenable, request.POST)
    if form.is_valid():
        data = form.cleaned_data
        writes.reopen_choice(visit.character, request.user, data["key"], data["text"], data["token"])
    elif not form.repeats(visit.character):
        return _page(request, visit, reopen_form=form)
    messages.success(request, "Reopened. The player can now change that choice.")
    return redirect("review", character_id)


@require_POST
def rule(request: Request, character_id: UUID) -> HttpResponse:
    visit, key = as_reviewer(request, character_id), request.POST.get("key", "")
    form = writes.rule_on(visit.character, request.user, key, request.POST)
    if form.errors:
        return _page(request, visit, petitions=Review(visit.character).petitions(key, form))
    messages.success(request, "The player has your ruling.")
    return redirect("review", character_id)


@require_POST
def reveal(request: Request, character_id: UUID) -> HttpResponse:
    writes.reveal(as_reviewer(request, character_id).character, request.user, request.POST.get("key", ""))
    return redirect(reverse("review", args=[character_id]) + "#secrets")


@require_POST
def move(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    rules.move(character, request.user, request.POST.get("revision", ""))
    messages.success(request, f"{character} now follows the current rules.")
    return redirect("review", character_id)
