"""The GM's tools for one character."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters.core.access import Visit, as_reviewer
from characters.forms import AdjustmentForm, NoteForm, WaiverForm
from characters.review import Review
from characters.writes import acting
from kinroll.web.requests import Request, posted_number, way_back
from rulesets.forms.posted import Posted


def tools(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_reviewer(request, character_id)
    character, gm, data = visit.character, request.user, request.POST
    review, failed = Review(character), dict[str, Any]()
    if "texts" in data:
        form = acting.fix_texts(character, gm, data)
        failed = {"posted": form} if form.errors else {}
    elif "note" in data:
        if (note := NoteForm(data)).is_valid():
            acting.add_note(character, gm, **note.cleaned_data)
        failed = {"note_form": note} if note.errors else {}
    elif "withdraw" in data:
        acting.withdraw_exception(character, gm, posted_number(request, "withdraw"))
    elif "waive" in data or "adjust" in data:
        failed = _except(request, review)
    if request.method == "POST" and not failed:
        messages.success(request, "Saved.")
        return redirect("tools", character_id)
    return _page(request, visit, review, failed)


def _except(request: Request, review: Review) -> dict[str, Any]:
    character, waiving = review.character, "waive" in request.POST
    form = WaiverForm(review.waivable, request.POST) if waiving else AdjustmentForm(review.adjustable, request.POST)
    valid, data = form.is_valid(), form.cleaned_data
    if valid and waiving:
        key, option = review.closed[data["option"]]
        waiver = {"option": option.key, "label": option.label, "reason": data["reason"]}
        acting.make_exception(character, request.user, "waiver", key, waiver, data["token"])
    elif valid:
        change = {"amount": data["amount"], "label": dict(review.adjustable)[data["score"]], "reason": data["reason"]}
        acting.make_exception(character, request.user, "adjustment", data["score"], change, data["token"])
    elif not form.repeats(character):
        return {"waiver_form" if waiving else "adjustment_form": form}
    return {}


def _page(request: Request, visit: Visit, review: Review, failed: dict[str, Any]) -> HttpResponse:
    form = failed.get("posted") or Posted(review.ledger.inputs)
    context = {
        **visit.context,
        "review": review,
        "notes": visit.character.notes.select_related("by"),
        "members": visit.member.campaign.members.present()
        .exclude(user=visit.character.owner_id)
        .select_related("user"),
        "widgets": form.read(acting.texts(review.replayed)),
        "exceptions": visit.character.grants.filter(kind__in=acting.EXCEPTIONS),
        "note_form": NoteForm(),
        "waiver_form": WaiverForm(review.waivable),
        "adjustment_form": AdjustmentForm(review.adjustable),
        **failed,
    }
    return render(request, "characters/desk/tools.html", context, status=422 if failed else 200)


@require_POST
def place(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    if "member" in request.POST:
        acting.hand_over(character, request.user, posted_number(request, "member"))
        messages.success(request, f"{character} has a new player.")
    else:
        acting.set_place(character, request.user, request.POST.get("change", ""))
    return redirect(way_back(request, character.get_absolute_url()))
