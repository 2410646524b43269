"""A character's own page, its comments and its dice log."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render

from characters.core.access import Visit, as_insider, as_viewer
from characters.core.tags import explained_line
from characters.live.sheet import LiveSheet, is_live
from common.requests import Request, post_or_none, way_back

from . import pages, writes
from .forms import CommentForm


def character(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_viewer(request, character_id)
    if is_live(visit):
        live = LiveSheet(visit, request.GET.get("tab", ""))
        context = {**visit.context, "live": live, "back": request.get_full_path()}
        return render(request, "characters/live/sheet.html", context)
    return _with_history(request, visit)


def _with_history(request: Request, visit: Visit, failed_form: CommentForm | None = None) -> HttpResponse:
    context = {**visit.context, "comment_form": failed_form}
    if visit.inside:
        context.update(pages.read_history(visit))
    return render(request, "characters/sheet/character.html", context, status=422 if failed_form else 200)


def comment(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    form = CommentForm(visit.character, post_or_none(request))
    if not form.is_valid():
        return _with_history(request, visit, form if form.is_bound else None)
    writes.comment(visit.character, request.user, **form.cleaned_data)
    return redirect(f"{way_back(request, request.path)}#talk")


def why(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_viewer(request, character_id)
    line = explained_line(visit.character, visit.audience, request.GET.get("line", ""))
    context = {**visit.context, "line": line, "back": visit.character.get_absolute_url()}
    return render(request, "sheets/why.html", context)


def dice_log(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    return render(request, "characters/sheet/dice_log.html", {**visit.context, **pages.dice_log(visit.character)})
