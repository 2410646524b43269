"""The editor of a game that is written in a file, its download, and the file's schema."""

from dataclasses import replace
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import BadRequest
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.models import Member, Unplayable
from common.refusals import Refused
from common.requests import Request, posted_uuid
from common.responses import download
from rulesets.engine.game import Game
from rulesets.engine.replay import generate_suited
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.taps import Tap
from rulesets.forms.data import form_data
from rulesets.gamefiles import (
    MOST_BYTES,
    Fault,
    Faulty,
    decoded,
    failed_examples,
    game_in,
    normalised,
    renamed,
    tried_out,
)
from rulesets.gamefiles.faults import UnplacedFault
from rulesets.gamefiles.schema import GameFile

from . import drafts
from .drafts import Typed
from .sheet_drafts import AdditionsDraft
from .trial import Trial, mark_of


def author(request: Request, campaign_id: UUID) -> Member:
    member = as_gm(request, campaign_id)
    if not member.campaign.rules.definition:
        raise Http404
    return member


def edit(request: Request, campaign_id: UUID) -> HttpResponse:
    member = author(request, campaign_id)
    if request.method != "POST":
        typed = drafts.as_it_was_left(member, request.GET.get("draft", ""))
        # A library game was checked before it was released, and that takes seconds.
        is_as_released = typed.text == member.campaign.rules.original
        trial = _character(game_in(typed.text), typed.text, "") if is_as_released else _trial(request, typed.text)
        return _page(request, member, typed, trial)
    if "discard" in request.POST:
        drafts.discard(member, posted_uuid(request, "discard"))
        return redirect("edit-game", campaign_id)
    typed = _posted(request, member)
    text, why_not = _renamed(request, member, typed.text) if request.POST.get("action") == "rename" else ("", "")
    if request.htmx and (text or why_not):
        return render(request, "campaigns/authoring/editor.html#renamed", {"renamed": text, "why_not": why_not})
    typed = replace(typed, text=text or typed.text)
    drafts.keep(member, typed)
    if request.POST.get("action") == "forms":
        return redirect(reverse("edit-sheet", args=[campaign_id], query=drafts.query_for(member, typed)))
    trial = {**_trial(request, typed.text), "member": member, "why_not": why_not}
    if request.htmx:
        return render(request, "campaigns/authoring/trial.html", trial)
    if "file" in request.FILES:
        return _open_file(request, member, typed)
    if request.POST.get("action") != "preview" or "faults" in trial:
        return _page(request, member, typed, trial)
    try:
        return redirect(drafts.propose_game(member, typed))
    except Unplayable as unplayable:
        return _page(request, member, typed, {"faults": [Fault(str(unplayable))]})


def _posted(request: Request, member: Member) -> Typed:
    campaign = member.campaign
    number = request.POST.get("based_on", "")
    based_on = campaign.revisions.filter(number=number).first() if number.isdecimal() and len(number) < 9 else None
    # PostgreSQL cannot store a NUL.
    text = normalised(request.POST.get("text", "")).replace("\0", "")
    return Typed(posted_uuid(request, "tab"), text, based_on or campaign.current, request.POST.get("continues", ""))


def _open_file(request: Request, member: Member, typed: Typed) -> HttpResponse:
    """A file becomes a draft of its own, beside what was typed."""
    try:
        text = decoded(request.FILES["file"].read(MOST_BYTES + 1)).replace("\0", "")  # type: ignore[union-attr]
    except Faulty as faulty:
        return _page(request, member, typed, {"faults": [Fault(f"In the file that you chose, {faulty}")]})
    opened = Typed(uuid4(), text, member.campaign.current)
    drafts.keep(member, opened)
    return redirect(f"{request.path}?draft={opened.tab if text != member.campaign.rules.definition else 'none'}")


def _trial(request: Request, text: str) -> dict[str, Any]:
    """The text's faults, or else a character that it makes. Typing keeps the dice, so only the edit shows."""
    spend("game", request.user.pk)
    seed = request.POST.get("seed", "")[:40]
    if request.POST.get("action") == "another":
        seed = str(uuid4())
    try:
        compiled = tried_out(text)
    except Faulty as faulty:
        return {"faults": faulty.faults, "seed": seed}
    examples = {"examples": len(compiled.blueprint.file.examples), "failed": failed_examples(compiled)}
    return _character(compiled.game, text, seed) | examples


def _character(game: Game[Any], text: str, seed: str) -> dict[str, Any]:
    character = generate_suited(game, game.rulebook, Random(seed))
    trial = Trial(mark_of(text), Sandbox(game, character.facts))
    return {"game": game, "trial": trial, "stages": character.stages.values(), "seed": seed}


@require_POST
def play_trial(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    spend("game", request.user.pk)
    texts = [member.campaign.rules.definition, *drafts.drafts_of(member).values_list("text", flat=True)]
    try:
        trial = Trial.from_state(
            request.POST.get("state", ""), texts, AdditionsDraft.of(member).rules, member.campaign.game
        )
        tap = Tap.from_text(request.POST.get("tap", ""))
    except (BadSignature, ValueError):
        raise BadRequest("The form has no trial character, or no tap.") from None
    if not trial:
        raise Refused("The game has changed since. Reload the page.")
    if tap.action:
        trial.take(tap, form_data(request.POST))
    return render(
        request, "campaigns/authoring/trial.html#playing", {"member": member, "trial": trial, "game": trial.box.game}
    )


def _renamed(request: Request, member: Member, text: str) -> tuple[str, str]:
    """The new text, or else why there is none."""
    spend("game", request.user.pk)
    old, new = (request.POST.get(name, "").strip() for name in ("old_name", "new_name"))
    try:
        return renamed(text, old, new, member.campaign.game.public_form or {}), ""
    except Faulty as faulty:
        return "", f"Mend this first: {faulty.faults[0]}"
    except UnplacedFault as fault:
        return "", f"That cannot be renamed: {fault}"


def _page(request: Request, member: Member, typed: Typed, trial: dict[str, Any]) -> HttpResponse:
    own = list(drafts.drafts_of(member))
    shown = next((draft for draft in own if draft.text == typed.text), None)
    context = {
        "member": member,
        "typed": typed,
        "draft": shown,
        "is_behind": typed.based_on.rules.definition != member.campaign.rules.definition,
        "other_drafts": [draft for draft in own if draft != shown],
        **trial,
    }
    is_refused = request.method == "POST" and "faults" in trial
    return render(request, "campaigns/authoring/editor.html", context, status=422 if is_refused else 200)


def download_game(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = author(request, campaign_id).campaign
    return download(campaign.rules.definition.encode(), f"{campaign.game.key}.yaml", "application/yaml")


@login_not_required
def schema(request: HttpRequest) -> HttpResponse:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return JsonResponse(dialect | GameFile.model_json_schema(), json_dumps_params={"indent": 1})
