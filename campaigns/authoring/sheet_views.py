"""The page on which a GM builds a sheet by forms: that of their own game, or the house additions to any."""

from typing import Any, cast
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.models import Unplayable
from common.requests import Request, post_or_none, posted_uuid
from rulesets.engine.sheet_parts import Kind, SheetPart
from rulesets.gamefiles import Faulty
from rulesets.gamefiles.parts.reading import contents_of

from . import arranging, drafts
from .editor import author
from .kinds import TitleForm, form_for
from .outline import EXAMPLES, outline
from .part_form import PartForm
from .sheet_drafts import AdditionsDraft, FileDraft, SheetDraft
from .trial import game_of

_PAGE = "campaigns/authoring/sheet.html"


def edit_sheet(request: Request, campaign_id: UUID) -> HttpResponse:
    member = author(request, campaign_id)
    draft = FileDraft(member, drafts.as_it_was_left(member, request.GET.get("draft", "")))
    try:
        game_of(draft.typed.text)
    except Faulty as faulty:
        if "discard" in request.POST:
            return _discarded(request, draft)
        context = {"member": member, "draft": draft, "is_a_file": True, "faults": faulty.faults}
        return render(request, _PAGE, context, status=422 if request.method == "POST" else 200)
    contents = contents_of(draft.typed.text)
    title_form = TitleForm(request.POST if "title" in request.POST else None, initial={"title": contents.title})
    if title_form.is_valid():
        return _kept(request, draft.with_title(title_form.cleaned_data["title"]))
    more = {
        "is_a_file": True,
        "title_form": title_form,
        "others": contents.others,
        "is_behind": draft.typed.based_on.rules.definition != member.campaign.rules.definition,
    }
    return _respond(request, draft, more)


def edit_additions(request: Request, campaign_id: UUID) -> HttpResponse:
    return _respond(request, AdditionsDraft.of(as_gm(request, campaign_id)), {})


def _respond(request: Request, draft: SheetDraft, context: dict[str, Any]) -> HttpResponse:
    spend("game", request.user.pk)
    form = _form(request, draft)
    if form and "try" in request.POST:
        return _as_it_would_be(request, form)
    try:
        if request.method == "POST" and (done := _do(request, draft, form)):
            return done
    except Unplayable as refusal:
        context["refusal"] = str(refusal)
    trial = draft.trial()
    context |= {
        "member": draft.member,
        "draft": draft,
        "form": form,
        "kinds": {kind: EXAMPLES[kind] for kind in draft.kinds},
        "groups": [] if form else outline(draft),
        "trial": trial,
        "game": trial.box.game,
    }
    return render(request, _PAGE, context, status=422 if request.method == "POST" else 200)


def _form(request: Request, draft: SheetDraft) -> PartForm | None:
    """The form for a part that has gone meanwhile is that for a new one, so nothing that was typed is lost."""
    kind = request.GET.get("kind", "")
    part = next((part for part in draft.parts if part.key == request.GET.get("part")), None)
    if not part and kind not in draft.kinds:
        return None
    data = None if "remove" in request.POST else post_or_none(request)
    return form_for(draft, part or SheetPart("", cast(Kind, kind), ""), data, request.GET.get("section", ""))


def _do(request: Request, draft: SheetDraft, form: PartForm | None) -> HttpResponse | None:
    posted = request.POST
    if "preview" in posted:
        return redirect(draft.propose())
    if "discard" in posted:
        return _discarded(request, draft)
    if "move" in posted:
        key, _, before = posted["move"].partition(" ")
        return _kept(request, draft.with_parts(arranging.moved(draft.parts, key, before)), key)
    if posted.get("remove"):
        return _kept(request, draft.with_parts(arranging.without(draft.parts, posted["remove"], draft.name_of)))
    if not (form and form.is_valid()):
        return None
    changed = form.applied()
    labels = [part.label for part in form.made]
    return _kept(request, changed, next((part.key for part in changed.parts if part.label in labels), ""))


def _kept(request: Request, draft: SheetDraft, key: str = "") -> HttpResponse:
    """The page opens at the part with this key."""
    draft.keep()
    query = drafts.query_for(draft.member, draft.typed) if isinstance(draft, FileDraft) else {}
    return redirect(request.path + (f"?{urlencode(query)}" if query else "") + (f"#part-{key}" if key else ""))


def _discarded(request: Request, draft: SheetDraft) -> HttpResponse:
    drafts.discard(draft.member, posted_uuid(request, "discard"))
    return redirect(request.path)


def _as_it_would_be(request: Request, form: PartForm) -> HttpResponse:
    """The sheet, while a form is being filled in. Nothing is kept, and what is wrong waits until it is sent."""
    try:
        trial = (form.applied() if form.is_valid() else form.draft).trial()
    except Unplayable:
        return HttpResponse(status=204)
    return render(request, "sheets/plain.html", {"sheet": trial.sheet, "game": trial.box.game})
