"""A character's own page, its comments and its dice log."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters.core.access import Visit, as_insider, as_viewer
from characters.live.sheet import LiveSheet, is_live
from common.requests import Request, way_back

from . import pages, writes
from .forms import CommentForm


def character(request: Request, character_id: UUID) -> HttpResponse:
    return _page(request, as_viewer(request, character_id))


def _page(request: Request, visit: Visit, failed_form: CommentForm | None = None) -> HttpResponse:
    context = {**visit.context, "comment_form": failed_form}
    if is_live(visit):
        context["live"] = LiveSheet(visit)
    if visit.inside:
        context.update(pages.read_history(visit))
    return render(request, "characters/sheet/character.html", context, status=422 if failed_form else 200)


@require_POST
def comment(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    form = CommentForm(visit.character, request.POST)
    if not form.is_valid():
        return _page(request, visit, form)
    writes.comment(visit.character, request.user, **form.cleaned_data)
    back = way_back(request, visit.character.get_absolute_url())
    return redirect(f"{back}#talk")


def dice_log(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    return render(request, "characters/sheet/dice_log.html", {**visit.context, **pages.dice_log(visit.character)})
