"""The builder. Each step is one URL, which serves the whole page or the builder alone."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from accounts.limits import spend
from campaigns.access import as_member
from characters.core import links
from characters.core.access import Visit, as_insider, as_owner
from characters.core.locking import require_editable
from characters.kin.pages import panel
from common.requests import Request, posted_id
from common.responses import leave_for
from rulesets.engine.copying import COPIED
from rulesets.files import Unreadable, kettlewright
from rulesets.forms.data import form_data

from . import attempts, copying
from .generating import finish_at_random
from .pages import Builder
from .working import Working
from .writes import answer_step, follow_starting_point


@require_POST
def begin(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    character = attempts.begin(member.campaign, request.user, posted_id(request))
    if "copy" in request.POST and copying.may_change_way(character):
        copying.set_copying(character, request.user, True)
    return redirect("build", character.pk)


@require_POST
def copy(request: Request, character_id: UUID) -> HttpResponse:
    """Change between copying in and building, or fill the page in from a file."""
    character = as_insider(request, character_id).character
    if "kettlewright" not in request.POST:
        copying.set_copying(character, request.user, "build" not in request.POST)
        return redirect("build", character_id)
    spend("import", request.user.pk)
    try:
        if "file" not in request.FILES or character.game.key != kettlewright.GAME:
            raise Unreadable("Choose the file of a Cairn character, as Kettlewright exports it.")
        answers = kettlewright.answers_in(request.FILES["file"].read(kettlewright.MOST_BYTES + 1))  # type: ignore[union-attr]
        copying.fill_from_file(character, request.user, answers)
        messages.success(request, "Filled in from the file. Read it over, and change whatever is wrong.")
    except Unreadable as fault:
        messages.error(request, str(fault))
    return redirect("step", character_id, COPIED)


def build(request: Request, character_id: UUID) -> HttpResponse:
    """Go to the step at which the character stands."""
    visit = as_insider(request, character_id)
    if not _may_build(visit):
        return leave_for(request, visit.character.get_absolute_url())
    builder = Builder(Working.of(visit.character))
    return redirect(builder.resume_url)


def step(request: Request, character_id: UUID, key: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    if key not in [step.key for step in visit.character.game.all_steps]:
        raise Http404
    if request.POST.get("action") == "preview":
        return _preview(request, visit, key)
    if "starting_point" in request.POST:
        return _follow(request, visit, key)
    if request.method == "POST":
        return _save(request, visit, key)
    if not _may_build(visit):
        return leave_for(request, visit.character.get_absolute_url())
    builder = Builder(Working.of(visit.character), key)
    if not builder.stage:
        return redirect(builder.resume_url)
    return _show(request, visit, builder)


def _preview(request: Request, visit: Visit, key: str) -> HttpResponse:
    """The step's form as it would stand with these answers: totals, follow-up questions, rolls to come."""
    require_editable(visit.character)
    work = Working.of(visit.character, form_data(request.POST))
    builder = Builder(work, key, quiet=True)
    if not builder.stage:
        return HttpResponse(status=204) if request.htmx else redirect(builder.resume_url)
    if request.htmx:
        return render(request, "characters/building/step.html#form", {**visit.context, "builder": builder})
    return _show(request, visit, builder)


def _follow(request: Request, visit: Visit, key: str) -> HttpResponse:
    """The step as a starting point would answer it. The answers are not stored until the form is sent."""
    visit.character = follow_starting_point(visit.character, request.user, request.POST["starting_point"])
    builder = Builder(Working.of(visit.character), key, quiet=True, refilling=form_data(request.POST))
    if not builder.stage:
        return leave_for(request, builder.resume_url)
    return _show(request, visit, builder)


def _save(request: Request, visit: Visit, key: str) -> HttpResponse:
    work = answer_step(visit.character, request.user, key, form_data(request.POST))
    visit.character = work.character
    visit.member.campaign = work.character.campaign
    builder = Builder(work, key)
    saved = work.status == 200
    # The player should see their dice, so a form that offered a roll stays on its step.
    if saved and work.replayed.stages[key].done and "offer" not in request.POST:
        builder = builder.following()
    if saved and not request.htmx:
        return redirect(builder.url)
    response = _show(request, visit, builder, work.status)
    if request.htmx:
        moved_on = builder.key != key
        push_url(response, builder.url if moved_on else False)
    return response


def submit(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    if request.method == "POST":
        attempts.submit(visit.character, request.user, posted_id(request))
        if not visit.character.needs_review:
            return redirect(visit.character)
        if visit.member.is_gm:
            return redirect("review", character_id)
        messages.success(request, "Submitted. The GM’s answer will show on your home page.")
        return redirect(visit.character)
    if not _may_build(visit):
        return leave_for(request, visit.character.get_absolute_url())
    builder = Builder(Working.of(visit.character))
    if not builder.work.replayed.complete:
        return redirect(builder.resume_url)
    return _show(request, visit, builder)


@require_POST
def finish(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    finish_at_random(visit.character, request.user)
    return redirect("build", character_id)


@require_POST
def withdraw(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_owner(request, character_id)
    attempts.withdraw(visit.character, request.user, posted_id(request))
    messages.success(request, "Withdrawn. Submit again when you are ready.")
    return redirect("build", character_id)


def start_over(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_owner(request, character_id)
    if request.method == "POST":
        successor = attempts.start_over(visit.character, request.user, posted_id(request), "heir" in request.POST)
        return redirect("build", successor.pk)
    if not _may_build(visit):
        return redirect(visit.character)
    context = {
        **visit.context,
        "left": attempts.attempts_left(visit.member.campaign, request.user),
        "held": attempts.held_by_a_secret(visit.character),
        "costs": links.cost_of_leaving(visit.character),
    }
    return render(request, "characters/building/start_over.html", context)


def _may_build(visit: Visit) -> bool:
    return visit.character.editable and visit.may_act


def _show(request: Request, visit: Visit, builder: Builder, status: int = 200) -> HttpResponse:
    context = {**visit.context, "builder": builder}
    if builder.shows_ties:
        context.update(panel(visit.character), back=builder.url)
    template = "characters/building/builder.html#builder" if request.htmx else "characters/building/builder.html"
    return render(request, template, context, status=status)
