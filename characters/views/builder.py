"""The steps. Each is one URL, which serves the whole page or the builder alone."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, push_url

from characters.builder import Builder
from characters.core.access import Visit, as_insider
from characters.core.locking import require_editable
from characters.kin.pages import panel
from characters.writes import lifecycle
from characters.writes.building import Working, answer_step
from characters.writes.generating import finish_at_random
from kinroll.web.requests import Request, posted_id


def build(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if not (visit.character.editable and visit.may_act):
        return _leave(request, visit)
    return redirect(Builder(Working.of(visit.character)).resume_url)


def step(request: Request, character_id: UUID, key: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    character = visit.character
    if all(one.key != key for one in character.game.all_steps):
        raise Http404
    if request.method == "POST":
        return _preview(request, visit, key) if request.POST.get("action") == "preview" else _save(request, visit, key)
    if not (character.editable and visit.may_act):
        return _leave(request, visit)
    builder = Builder(Working.of(character), key)
    return _show(request, visit, builder) if builder.stage else redirect(builder.resume_url)


def _preview(request: Request, visit: Visit, key: str) -> HttpResponse:
    """The step's form as it would stand with these answers: totals, follow-up questions, rolls to come."""
    require_editable(visit.character)
    builder = Builder(Working.of(visit.character, request.POST), key, quiet=True)
    if not builder.stage:
        return HttpResponse(status=204) if request.htmx else redirect(builder.resume_url)
    if request.htmx:
        return render(request, "characters/building/step.html#form", {**visit.context, "builder": builder})
    return _show(request, visit, builder)


def _save(request: Request, visit: Visit, key: str) -> HttpResponse:
    work = answer_step(visit.character, request.user, key, request.POST)
    visit.character = work.ledger.character
    builder = Builder(work, key)
    if work.status == 200:
        # Dice are there to be looked at, so a roll stays on its step, and so does a repeat of it.
        if work.replayed.stages[key].done and "offer" not in request.POST:
            builder = builder.following()
        if not request.htmx:
            return redirect(builder.url)
    response = _show(request, visit, builder, work.status)
    return push_url(response, False if builder.key == key else builder.url) if request.htmx else response


def submit(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if request.method == "POST":
        lifecycle.submit(visit.character, request.user, posted_id(request))
        if visit.member.is_gm:
            return redirect("review", character_id)
        messages.success(request, "Submitted. The GM’s answer will show on your home page.")
        return redirect(visit.character)
    if not (visit.character.editable and visit.may_act):
        return _leave(request, visit)
    builder = Builder(Working.of(visit.character))
    return _show(request, visit, builder) if builder.work.replayed.complete else redirect(builder.resume_url)


@require_POST
def finish(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    finish_at_random(visit.character, request.user)
    return redirect("build", character_id)


def _show(request: Request, visit: Visit, builder: Builder, status: int = 200) -> HttpResponse:
    context: dict[str, Any] = {**visit.context, "builder": builder}
    if builder.shows_ties:
        context |= {**panel(visit.character), "back": builder.url}
    return render(
        request, "characters/building/builder.html" + ("#builder" if request.htmx else ""), context, status=status
    )


def _leave(request: Request, visit: Visit) -> HttpResponse:
    url = reverse("character", args=[visit.character.pk])
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)
