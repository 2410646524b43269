"""The page that makes and lists a campaign's NPCs."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.jobs.writes import begin, new_job
from campaigns.models import Campaign, Member
from characters.core.roster import card
from characters.core.sheets import fresh
from characters.desk.writes import require_room
from common.requests import Request, posted_id
from rulesets.engine.inputs import Inputs
from rulesets.engine.outlooks import sampling
from rulesets.engine.questions import Number, Question
from rulesets.engine.sheet import Audience
from rulesets.forms.data import form_data
from rulesets.forms.posted import Posted

from .jobs import make_the_next

MOST_AT_ONCE = 20
PAGE_SIZE = 40
COUNT = Number(key="count", label="How many", low=1, high=MOST_AT_ONCE, default=1)


def npcs(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    form = Posted(Inputs(), form_data(request.POST))
    widgets = form.read([COUNT, *_wishable(member.campaign)])
    context = {"count_widget": widgets[0], "wish_widgets": widgets[1:]}
    if form.errors or COUNT.key not in form.changes:
        return _page(request, member, context, form.status)
    spend("npcs", request.user.pk)
    count = form.changes.pop(COUNT.key)
    wishes = {key: wish for key, wish in form.changes.items() if wish not in ("", None)}
    require_room(member.campaign, count)
    job = new_job(member, "Making NPCs", make_the_next, count, request.path, wishes=wishes)
    job.pk = posted_id(request)
    if not begin(job):
        return redirect(job)
    if job.failed and not job.done:
        return _page(request, member, {**context, "unmet": True, "tries": sampling.TRIES}, status=422)
    messages.add_message(request, messages.WARNING if job.failed else messages.SUCCESS, job.outcome)
    return redirect("npcs", campaign_id)


def _wishable(campaign: Campaign) -> list[Question]:
    """Finding these takes many random characters, so they are kept for a while."""
    key = f"wishable:{campaign.current.rulebook_id}:{campaign.game.edition}"
    questions: list[Question] | None = cache.get(key)
    if questions is None:
        questions = sampling.wishable(campaign.game, campaign.rules)
        cache.set(key, questions)
    return questions


def _page(request: Request, member: Member, form_context: dict[str, Any], status: int) -> HttpResponse:
    every_npc = member.campaign.characters.filter(owner=None, seat="", shelved=False, ready_made=False).order_by(
        "-created_at"
    )
    page = Paginator(every_npc, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = [fresh(npc) for npc in page]
    context = {**form_context, "member": member, "page": page, "npcs": [(npc, card(npc, Audience.GM)) for npc in shown]}
    return render(request, "characters/desk/npcs.html", context, status=status)
