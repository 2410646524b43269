"""The tree's pages and forms, and its downloads."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.limits import spend
from campaigns.access import as_member
from campaigns.models import Member
from characters.core.access import as_insider, as_viewer
from characters.exchange.pdf_views import paper_of
from characters.models import BondKind, State
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_id, posted_uuid, way_back
from common.responses import download
from rulesets.engine.family import Person
from rulesets.printing import print_poster

from . import heirs, writes
from .forms import AdditionForm, BondForm, PersonForm
from .gedcom import gedcom_of
from .pages import TreePage
from .poster import look_of, poster_of
from .tree import MOST_PARENTS, Tree
from .words import years_of


def family(request: Request, campaign_id: UUID) -> HttpResponse:
    """A player starts from their own character."""
    member = as_member(request, campaign_id)
    own = member.campaign.characters.filter(owner=request.user, shelved=False).exclude(state=State.ABANDONED)
    page_id = own.exclude(page__title="").values_list("page", flat=True).last()
    return _around(request, member, page_id) if page_id else _whole(request, member)


def whole_tree(request: Request, campaign_id: UUID) -> HttpResponse:
    return _whole(request, as_member(request, campaign_id))


def _whole(request: Request, member: Member) -> HttpResponse:
    shown = TreePage(member, Tree(member.campaign, member.is_gm))
    return render(request, "characters/family/whole.html", {"member": member, "shown": shown})


def person(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    return _around(request, as_member(request, campaign_id), page_id)


def of_a_character(request: Request, character_id: UUID) -> HttpResponse:
    character = as_viewer(request, character_id).character
    return redirect("person", character.campaign_id, character.page.pk)


def _found(member: Member, page_id: UUID) -> tuple[Tree, Person]:
    tree = Tree(member.campaign, member.is_gm, also=[page_id])
    if page_id not in tree.pages:
        raise Http404
    return tree, tree.people[page_id]


def _around(request: Request, member: Member, page_id: UUID) -> HttpResponse:
    context = {"member": member, "shown": TreePage(member, *_found(member, page_id)), "roles": writes.ROLES}
    return render(request, "characters/family/person.html", context)


def _form_page(request: Request, member: Member, template: str, **context: Any) -> HttpResponse:
    """In a drawer, or as a page of its own if it has a fault or there are no scripts."""
    context |= {"member": member, "frame": "common/drawer.html" if request.htmx else "characters/family/form.html"}
    return render(
        request, f"characters/family/{template}.html", context, status=422 if context["form"].is_bound else 200
    )


def add(request: Request, campaign_id: UUID, page_id: UUID, role: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    if role not in writes.ROLES:
        raise Http404
    tree, found = _found(member, page_id)
    back = way_back(request, reverse("person", args=[campaign_id, page_id]))
    form = AdditionForm(member, tree, found, role, post_or_none(request))
    if form.is_valid():
        try:
            writes.add(member, page_id, form.addition, form.cleaned_data["token"])
            return redirect(back)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    asks = not writes.speaks_for(member, tree.character_of(found))
    return _form_page(request, member, "add", form=form, person=found, role=role, asks=asks, back=back)


def edit_person(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    tree, found = _found(member, page_id)
    form = PersonForm(tree.pages[page_id], found, post_or_none(request))
    if form.is_valid():
        try:
            writes.describe(member, page_id, form.changes)
            return redirect("person", campaign_id, page_id)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _form_page(request, member, "edit", form=form, person=found)


def bond(request: Request, campaign_id: UUID, bond_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    tree = Tree(member.campaign, member.is_gm)
    edge = writes.edge_in(tree, bond_id)
    back = way_back(request, reverse("family", args=[campaign_id]))
    if "remove" in request.POST or "accept" in request.POST:
        if "accept" in request.POST:
            writes.accept(member, bond_id)
        elif edge:
            writes.remove(member, bond_id)
        return redirect(back)
    if not edge:
        raise Http404
    if "reveal" in request.POST:
        writes.reveal(member, bond_id, posted_uuid(request, "reveal") if request.POST["reveal"] else None)
        messages.success(request, "The party can see it now.")
        return redirect(back)
    form = BondForm(edge, post_or_none(request))
    if form.is_valid():
        writes.amend(member, bond_id, **form.cleaned_data)
        return redirect(back)
    supposed = edge.person.parents if edge.bond.kind == BondKind.PARENT else []
    return _form_page(
        request,
        member,
        "bond",
        form=form,
        edge=edge,
        person=edge.person,
        back=back,
        may_amend=writes.may_amend(member, tree, edge),
        may_accept=bool(writes.answers_for(member, tree, edge)),
        may_remove=writes.may_remove(member, tree, edge),
        supposed=supposed,
        has_room=len(supposed) < MOST_PARENTS,
    )


def heirs_of(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    character = visit.character
    if request.method == "POST":
        heir = heirs.begin(visit.member, character, posted_uuid(request, "heir"), posted_id(request))
        messages.success(request, f"This is {heir.page}. Each answer that the family decides says where it came from.")
        return redirect("build", heir.pk)
    if character.npc or not (character.in_play and visit.may_act):
        return redirect(character)
    tree = Tree(character.campaign)
    found = [(heir, years_of(heir.person)) for heir in heirs.heirs_of(tree, character)]
    return render(request, "characters/family/heirs.html", {**visit.context, "heirs": found, "tree": tree})


def _to_download(request: Request, campaign_id: UUID) -> Tree:
    """As the party knows it, even for a GM, since it is made to be handed round."""
    campaign = as_member(request, campaign_id).campaign
    spend("pdf", request.user.pk)
    tree = Tree(campaign)
    if not tree.shown:
        raise Refused("Nobody is in the family tree yet.")
    return tree


def poster(request: Request, campaign_id: UUID) -> HttpResponse:
    tree = _to_download(request, campaign_id)
    paper = "a2" if request.GET.get("paper") == "a2" else paper_of(request)
    printed = print_poster(poster_of(tree), look_of(tree.campaign), paper)
    return download(printed.pdf, f"{tree.campaign} (family tree).pdf", "application/pdf")


def gedcom(request: Request, campaign_id: UUID) -> HttpResponse:
    tree = _to_download(request, campaign_id)
    return download(gedcom_of(tree), f"{tree.campaign}.ged", "text/vnd.familysearch.gedcom")
