"""The GM's tools page. Its forms share one address, and are told apart by their buttons."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from characters.building.attempts import held_by_a_secret
from characters.core import links
from characters.core.access import Visit, as_reviewer
from characters.journal.pages import OpenPage
from characters.models import Character, State
from common.refusals import Refused
from common.requests import Request, posted_number
from rulesets.engine.house.exceptions import EXCEPTIONS
from rulesets.engine.inputs import GrantKind
from rulesets.forms.data import form_data
from rulesets.forms.posted import Posted

from . import writes
from .forms import AdjustmentForm, ScoresForm, WaiverForm
from .pages import Tools

# A form to show again with its faults, under its name in the page's context. Empty if all went well.
Failed = dict[str, Any]


def tools(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    if request.method != "POST":
        return _page(request, visit, failed={})
    failed = _save(request, visit.character)
    if failed:
        return _page(request, visit, failed)
    messages.success(request, "Saved.")
    return redirect("tools", character_id)


def _save(request: Request, character: Character) -> Failed:
    if "texts" in request.POST:
        return _fix_texts(request, character)
    if "waive" in request.POST:
        return _waive(request, character)
    if "adjust" in request.POST:
        return _adjust(request, character)
    if "set" in request.POST:
        return _set_scores(request, character)
    if "withdraw" in request.POST:
        writes.withdraw_exception(character, request.user, posted_number(request, "withdraw"))
    return {}


def _fix_texts(request: Request, character: Character) -> Failed:
    form = writes.fix_texts(character, request.user, form_data(request.POST))
    return {"texts_form": form} if form.errors else {}


def _waive(request: Request, character: Character) -> Failed:
    tools = Tools(character)
    form = WaiverForm(tools.waivable, request.POST)
    if not form.is_valid():
        return {} if form.is_repeat(character) else {"waiver_form": form}
    data = form.cleaned_data
    closed = tools.closed[data["option"]]
    waiver = {"option": closed.option.key, "label": closed.option.label, "reason": data["reason"]}
    writes.make_exception(character, request.user, GrantKind.WAIVER, closed.question_key, waiver, data["token"])
    return {}


def _adjust(request: Request, character: Character) -> Failed:
    scores = Tools(character).adjustable
    form = AdjustmentForm(scores, request.POST)
    if not form.is_valid():
        return {} if form.is_repeat(character) else {"adjustment_form": form}
    data = form.cleaned_data
    labels = dict(scores)
    adjustment = {"amount": data["amount"], "label": labels[data["score"]], "reason": data["reason"]}
    writes.make_exception(character, request.user, GrantKind.ADJUSTMENT, data["score"], adjustment, data["token"])
    return {}


def _set_scores(request: Request, character: Character) -> Failed:
    form = ScoresForm(Tools(character).settable, request.POST)
    if form.is_valid():
        try:
            writes.set_scores(
                character, request.user, form.wanted, form.cleaned_data["reason"], form.cleaned_data["token"]
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return {"scores_form": form} if form.errors else {}


def _page(request: Request, visit: Visit, failed: Failed) -> HttpResponse:
    character = visit.character
    tools = Tools(character)
    texts_form = failed.get("texts_form") or Posted(tools.ledger.inputs)
    other_members = character.campaign.members.present().exclude(user=character.owner_id)
    context = {
        **visit.context,
        "tools": tools,
        "costs": links.cost_of_leaving(character) if character.in_party else [],
        "held": character.state != State.APPROVED and held_by_a_secret(character),
        "notes": OpenPage(visit.member, character.page),
        "other_members": other_members.select_related("user"),
        "widgets": texts_form.read(writes.fixable_texts(tools.replayed)),
        "exceptions": character.grants.filter(kind__in=EXCEPTIONS),
        "waiver_form": WaiverForm(tools.waivable),
        "adjustment_form": AdjustmentForm(tools.adjustable),
        "scores_form": ScoresForm(tools.settable),
        **failed,
    }
    return render(request, "characters/desk/tools.html", context, status=422 if failed else 200)
