"""The editor of a game that is written in a file, its download, and the file's schema."""

from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.models import Member, Unplayable
from campaigns.rules.writes import propose
from common.requests import Request, posted_uuid
from common.responses import download
from rulesets.engine.replay import generate_suited
from rulesets.engine.sheet import Sheet
from rulesets.gamefiles import MOST_BYTES, Fault, Faulty, decoded, normalised, read_game
from rulesets.gamefiles.schema import GameFile

from . import drafts
from .drafts import Typed


def _author(request: Request, campaign_id: UUID) -> Member:
    member = as_gm(request, campaign_id)
    if not member.campaign.rules.definition:
        raise Http404
    return member


def edit(request: Request, campaign_id: UUID) -> HttpResponse:
    member = _author(request, campaign_id)
    if request.method != "POST":
        typed = _as_it_was_left(member, request.GET.get("draft", ""))
        return _page(request, member, typed, _trial(request, typed.text))
    if "discard" in request.POST:
        drafts.discard(member, posted_uuid(request, "discard"))
        return redirect("edit-game", campaign_id)
    typed = _posted(request, member)
    drafts.keep(member, typed)
    trial = _trial(request, typed.text)
    if request.htmx:
        return render(request, "campaigns/authoring/editor.html#trial", trial)
    if "file" in request.FILES:
        return _open_file(request, member, typed)
    if request.POST.get("action") != "preview" or "faults" in trial:
        return _page(request, member, typed, trial)
    try:
        summary = "The game was edited."
        return redirect(propose(member.campaign, request.user, summary, definition=typed.text, based_on=typed.based_on))
    except Unplayable as unplayable:
        return _page(request, member, typed, {"faults": [Fault(str(unplayable))]})


def _as_it_was_left(member: Member, wanted: str) -> Typed:
    """The draft that is asked for, or else the latest. `wanted` is "none" for the game as it is saved."""
    own = list(drafts.drafts_of(member).select_related("based_on"))
    candidates = [draft for draft in own if str(draft.pk) == wanted] or own
    if wanted == "none" or not candidates:
        return Typed(uuid4(), member.campaign.rules.definition, member.campaign.current)
    return Typed(uuid4(), candidates[0].text, candidates[0].based_on, drafts.fingerprint(candidates[0]))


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
        game = read_game(text)
    except Faulty as faulty:
        return {"faults": faulty.faults, "seed": seed}
    character = generate_suited(game, game.rulebook, Random(seed))
    sheet = Sheet(tuple(map(game.meanings.added_to, character.sheet.lines)))
    return {"game": game, "sheet": sheet, "stages": character.stages.values(), "seed": seed}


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
    campaign = _author(request, campaign_id).campaign
    return download(campaign.rules.definition.encode(), f"{campaign.game.key}.yaml", "application/yaml")


@login_not_required
def schema(request: HttpRequest) -> HttpResponse:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return JsonResponse(dialect | GameFile.model_json_schema(), json_dumps_params={"indent": 1})
