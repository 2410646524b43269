"""Preparing an encounter, and the buttons that run one."""

from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member
from campaigns.models import Member
from campaigns.rules.pages import outline
from characters.models import Encounter, Phase
from characters.play.nights import present_tonight
from characters.play.turns import Order
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_number, posted_uuid
from common.responses import done
from rulesets.engine.fights import FOES, stat_columns

from . import pages, writes
from .forms import EncounterForm, NewcomersForm


def new_encounter(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    ticked = [str(character.pk) for character in present_tonight(campaign)]
    form = EncounterForm(writes.could_fight(campaign), post_or_none(request), initial={"characters": ticked})
    if form.is_valid():
        answers = form.cleaned_data
        try:
            made = writes.prepare(
                member,
                answers["token"],
                answers["characters"],
                answers["foes"],
                answers["name"],
                begin_now="begin" in request.POST,
                keep=answers["keep"],
            )
            return redirect(_page_of(made))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _form_page(request, "characters/encounters/new.html", member, form, {})


def encounter(request: Request, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    """Its order, and the form that adds to it."""
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    shown = get_object_or_404(campaign.encounters, pk=encounter_id)
    if shown.phase == Phase.OVER and request.method != "POST":
        return redirect("screen", campaign_id)
    form = NewcomersForm(writes.could_fight(campaign), post_or_none(request))
    if form.is_valid():
        answers = form.cleaned_data
        try:
            writes.add(
                member, encounter_id, answers["token"], answers["characters"], answers["foes"], keep=answers["keep"]
            )
            return redirect(_page_of(shown))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    order = Order(campaign, shown)
    places = [(pages.place_of(order, fighter), fighter.stats) for fighter in order.fighters]
    in_it = [str(fighter.id) for fighter in order.fighters]
    outside = [box for box in form["characters"] if box.data["value"] not in in_it]
    context = {"encounter": shown, "places": places, "outside": outside}
    return _form_page(request, "characters/encounters/encounter.html", member, form, context)


@require_POST
def preview_foes(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    try:
        foes, fault = writes.read(campaign, request.POST.get("foes", "")), ""
    except Refused as refusal:
        foes, fault = [], str(refusal)
    columns = stat_columns(campaign.rules.tables[FOES])
    read = [(foe, [(each.label, foe.written(each.key)) for each in columns if each.key in foe.stats]) for foe in foes]
    return render(request, "characters/encounters/parts.html#read", {"read": read, "fault": fault})


def _page_of(shown: Encounter) -> str:
    return reverse("screen", args=[shown.campaign_id]) if shown.under_way else shown.get_absolute_url()


def _form_page(
    request: Request, template: str, member: Member, form: NewcomersForm, context: dict[str, Any]
) -> HttpResponse:
    foes = member.campaign.rules.tables[FOES]
    context = {
        **context,
        "member": member,
        "form": form,
        "foes": outline(foes),
        "foe_names": [row.label for row in foes],
    }
    return render(request, template, context, status=422 if form.is_bound else 200)


@require_POST
def run(request: Request, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    screen = reverse("screen", args=[campaign_id])
    match request.POST.get("change"):
        case "begin":
            writes.begin(member, encounter_id)
            if not request.htmx:
                return redirect(screen)
        case "roll":
            writes.roll_order(member, encounter_id, posted_uuid(request, "token"))
        case "end":
            writes.end(member, encounter_id)
        case _:
            raise BadRequest("The form asks for no change.")
    return done(request, screen)


@require_POST
def turn(request: Request, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    if "back" in request.POST:
        writes.step_back(as_gm(request, campaign_id), encounter_id, request.POST["back"])
    else:
        writes.end_turn(as_member(request, campaign_id), encounter_id, request.POST.get("end", ""))
    return done(request, reverse("party", args=[campaign_id]))


@require_POST
def combatant(request: Request, campaign_id: UUID, encounter_id: UUID, combatant_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if "remove" in request.POST:
        writes.remove(member, encounter_id, combatant_id)
    else:
        writes.move(member, encounter_id, combatant_id, posted_number(request, "position"))
    return done(request, reverse("screen", args=[campaign_id]))
