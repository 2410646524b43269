"""What the live screens fetch into their drawer. Without scripts, each is a page."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access import as_gm, as_member
from campaigns.models import Member
from characters.core.access import as_insider
from characters.encounters.pages import place_of
from characters.play.holders import holder_for, holder_or_404
from characters.play.running import Run
from characters.play.turns import Order
from common.requests import Request, way_back
from rulesets.engine.actions.actors import Kind
from rulesets.engine.in_play import hoard_of

from .lists import entry_drawer, whole_list
from .rows import Row
from .thing_drawer import ThingDrawer


def _row(member: Member, holder_id: UUID) -> tuple[Row, Order | None]:
    holder = holder_or_404(member, holder_id)
    if holder.kind == Kind.PARTY or (holder.owner and not holder.owner.in_play):
        raise Http404
    order = Order.under_way(member.campaign) if member.is_gm else None
    fighter = next((each for each in order.fighters if each.id == holder_id), None) if order else None
    return Row(member, holder, place_of(order, fighter) if order and fighter else None), order


@require_safe
def change(request: Request, campaign_id: UUID, holder_id: UUID, key: str) -> HttpResponse:
    """Change a tracker or the purse by any amount."""
    member = as_member(request, campaign_id)
    row, _ = _row(member, holder_id)
    money = member.campaign.game.play.money
    shown = next((each for each in row.panel.trackers if each.reading.tracker.key == key), None)
    if not (shown or (row.panel.purse and money and key == money.key)):
        raise Http404
    owner = row.holder.owner
    back = way_back(request, owner.get_absolute_url() if owner else reverse("screen", args=[campaign_id]))
    context = {"member": member, "panel": row.panel, "shown": shown, "back": back}
    return render(request, "characters/live/change.html", context)


def combatant(request: Request, campaign_id: UUID, holder_id: UUID) -> HttpResponse:
    """All of one row at the GM's table."""
    member = as_gm(request, campaign_id)
    row, order = _row(member, holder_id)
    context = {"member": member, "row": row, "back": reverse("screen", args=[campaign_id])}
    if order and row.place:
        position = [fighter.id for fighter in order.fighters].index(holder_id)
        context |= {"encounter": order.encounter, "position": position, "is_last": position + 1 == len(order.fighters)}
    return render(request, "characters/live/combatant.html", context)


def thing(request: Request, character_id: UUID, thing_id: str) -> HttpResponse:
    visit = as_insider(request, character_id)
    if not visit.character.in_play:
        raise Http404
    run = Run(visit.member, holder_for(visit.member, character_id))
    held = next((each for each in run.scene.me.before.facts.things if each.id == thing_id), None)
    back = reverse("character", args=[character_id], query={"tab": "gear"})
    context = {"member": visit.member, "drawer": held and ThingDrawer(run, held), "back": back}
    return render(request, "characters/live/thing.html", context)


def _run_for_a_character_or_the_party(member: Member, holder_id: UUID) -> Run:
    holder = holder_or_404(member, holder_id)
    if not (holder.character.in_play if holder.character else holder.kind == Kind.PARTY):
        raise Http404
    return Run(member, holder)


@require_safe
def hoard_thing(request: Request, campaign_id: UUID, holder_id: UUID, thing_id: str) -> HttpResponse:
    """For a character who might take it or, with the party as the holder, for a GM."""
    member = as_member(request, campaign_id)
    run = _run_for_a_character_or_the_party(member, holder_id)
    character = run.holder.character
    party = run.scene.party.before.facts
    held = next((each for each in (hoard_of(party) if character else party.things) if each.id == thing_id), None)
    back = f"{character.get_absolute_url()}?tab=party" if character else reverse("screen", args=[campaign_id])
    context = {"member": member, "drawer": held and ThingDrawer(run, held, is_own=not character), "back": back}
    return render(request, "characters/live/thing.html", context)


@require_safe
def list_entry(request: Request, campaign_id: UUID, holder_id: UUID, key: str, entry_id: str) -> HttpResponse:
    """One of a character's or of the party's, for the holder that would change it."""
    member = as_member(request, campaign_id)
    run = _run_for_a_character_or_the_party(member, holder_id)
    context = {"member": member, "drawer": entry_drawer(run, key, entry_id), "back": _screen_of(run)}
    return render(request, "characters/live/entry.html", context)


@require_safe
def unfolded_list(request: Request, campaign_id: UUID, holder_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    run = _run_for_a_character_or_the_party(member, holder_id)
    context = {"member": member, "lists": whole_list(run, key), "back": _screen_of(run)}
    return render(request, "characters/live/list.html", context)


def _screen_of(run: Run) -> str:
    character = run.holder.character
    return character.get_absolute_url() if character else reverse("screen", args=[run.campaign.pk])
