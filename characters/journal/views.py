"""The journal's lists and search, and reading and writing one page."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Case, When
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_member
from campaigns.models import Member
from characters.core.access import as_viewer
from characters.models import PageKind, Readers
from characters.models.journal import TITLE_LIMIT, as_a_title
from common.refusals import Outdated, Refused
from common.requests import Request, post_or_none, posted_uuid, way_back
from common.responses import done, not_saved
from rulesets.engine.questions import tidy_line

from . import access, pages, showing, writes
from .forms import KINDS, PageForm
from .links import find_for, name_of
from .search import Search

PAGES_A_LIST = 60
VERSIONS_A_PAGE = 20
MOST_SUGGESTED = 8


def journal(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    kind = request.GET.get("kind", "")
    if kind == "deleted":
        listed = access.readable(member, even_deleted=True).filter(deleted=True).defer(*access.LONG_FIELDS)
        listed = listed.order_by("name", "pk")
    else:
        listed = pages.in_order(member, kind)
    page = Paginator(listed, PAGES_A_LIST).get_page(request.GET.get("page"))
    context = {
        "member": member,
        "kind": kind,
        "headings": pages.HEADINGS,
        "page": page,
        "rows": pages.rows_of(member, page),
        "waiting": showing.unseen(member),
    }
    return render(request, "characters/journal/journal.html", context)


def search(request: Request, campaign_id: UUID) -> HttpResponse:
    """A page of its own, a drawer, or only the results, for a box that asks as it is typed in."""
    member = as_member(request, campaign_id)
    context = {**framed(request, member), "search": Search(member, request.GET.get("q", ""))}
    if request.htmx.trigger_name != "q":
        return render(request, "characters/journal/search.html", context)
    context["in_a_drawer"] = "drawer" in request.GET
    return render(request, "characters/journal/search.html#results", context)


def framed(request: Request, member: Member) -> dict[str, Any]:
    """For what a live screen opens in its drawer, and is otherwise a page."""
    frame = "common/drawer.html" if request.htmx else "characters/journal/base.html"
    return {"member": member, "frame": frame, "in_a_drawer": bool(request.htmx)}


def suggest(request: Request, campaign_id: UUID) -> HttpResponse:
    """What a link could lead to. A text that is not the journal's may link only to shared pages."""
    member = as_member(request, campaign_id)
    typed = as_a_title(tidy_line(request.GET.get("q", "")))[:TITLE_LIMIT]
    name = name_of(typed)
    found = access.listed(member).filter(name__contains=name)
    if request.GET.get("links") == "shared":
        found = found.filter(audience=Readers.PARTY)
    nearest = Case(When(name=name, then=0), When(name__startswith=name, then=1), default=2)
    offered = list(found.order_by(nearest, "-changed_at")[:MOST_SUGGESTED])
    is_new = name and request.GET.get("links") != "shared" and not any(page.name == name for page in offered)
    context = {"pages": offered, "typed": typed, "kinds": KINDS[:4] if is_new else []}
    return render(request, "characters/journal/parts.html#suggestions", context)


def named(request: Request, campaign_id: UUID) -> HttpResponse:
    """Where a link on a sheet leads. If there is no such page, it can be written."""
    member = as_member(request, campaign_id)
    title = tidy_line(request.GET.get("title", ""))[:TITLE_LIMIT]
    if page_id := find_for(member, [title]).get(name_of(title)):
        return redirect("page", campaign_id, page_id)
    return redirect(reverse("new-page", args=[campaign_id], query={"title": title}))


def night(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return redirect(get_object_or_404(access.readable(as_member(request, campaign_id)), night__number=number))


def of_a_character(request: Request, character_id: UUID) -> HttpResponse:
    return redirect(as_viewer(request, character_id).character.page)


def new(request: Request, campaign_id: UUID) -> HttpResponse:
    """In a drawer it asks only for a name and a line, for the party."""
    member = as_member(request, campaign_id)
    kind = request.GET.get("kind", "")
    is_prepared = member.is_gm and not request.htmx
    initial = {
        "title": request.GET.get("title", ""),
        "kind": kind if kind in dict(KINDS) else PageKind.NOTE.value,
        "audience": (Readers.GM if is_prepared else Readers.PARTY).value,
    }
    form = PageForm(member, None, post_or_none(request), **initial)
    if form.is_valid():
        try:
            page = writes.create(member, form.cleaned_data["token"], form.edit)
            return done(request, page.get_absolute_url())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"member": member, "form": form, "back": reverse("journal", args=[campaign_id])}
    template = "characters/journal/quick.html" if request.htmx else "characters/journal/edit.html"
    return render(request, template, context, status=422 if form.is_bound else 200)


def page(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    found = access.page_or_404(member, page_id)
    showing.mark_seen(member, found)
    context = {**framed(request, member), "page": found, "open": pages.OpenPage(member, found, bool(request.htmx))}
    return render(request, "characters/journal/page.html", context)


def edit(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    try:
        found = access.page_or_404(member, page_id)
    except Http404:
        if request.method != "POST":
            raise
        return not_saved(request, "That page is no longer there for you.", 404)
    if request.method != "POST" and (found.deleted or not access.may_change(member, found)):
        return redirect(found)
    back = way_back(request, found.get_absolute_url())
    form = PageForm(member, found, post_or_none(request))
    if form.is_valid():
        try:
            if writes.change(member, page_id, form.edit):
                messages.info(request, "Someone else changed this page while you wrote. Both changes have been kept.")
            return redirect(back)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            if isinstance(refusal, Outdated):
                form.show_present_readers()
    context = {"member": member, "page": found, "form": form, "back": back}
    return render(request, "characters/journal/edit.html", context, status=422 if form.is_bound else 200)


def history(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    found = access.page_or_404(member, page_id)
    if request.method == "POST":
        writes.restore(member, page_id, posted_uuid(request, "restore"))
        messages.success(request, "That version is the newest again.")
        return redirect(found)
    versions = Paginator(pages.history(member, found), VERSIONS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "member": member,
        "of": found,
        "page": versions,
        "versions": pages.shown_versions(member, found, versions),
        "may_change": access.may_change(member, found) and not found.deleted,
    }
    return render(request, "characters/journal/history.html", context)


@require_POST
def change(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    """What one button does to a page."""
    member = as_member(request, campaign_id)
    back = access.page_or_404(member, page_id).get_absolute_url()
    match what := request.POST.get("change"):
        case "pin" | "unpin":
            writes.set_pinned(member, page_id, what == "pin")
        case "finish" | "reopen":
            writes.change(member, page_id, writes.Edit(finished=what == "finish"))
        case "delete" | "bring-back":
            writes.set_deleted(member, page_id, what == "delete")
        case "take-back":
            showing.take_back(member, page_id)
        case "destroy":
            writes.destroy(member, page_id)
            return redirect("journal", campaign_id)
    return done(request, back)


def shown(request: Request, campaign_id: UUID) -> HttpResponse:
    """Polled by a page that is no live screen."""
    member = as_member(request, campaign_id)
    return render(request, "characters/journal/parts.html#shown", {"showing": showing.to_open(member)})
