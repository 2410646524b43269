"""The schedule's page, and a player's answer."""

from uuid import UUID

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import as_gm, as_member
from campaigns.models import PLACE_LIMIT, Answer
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_number, way_back
from rulesets.engine.questions import tidy_line

from . import writes
from .pages import attendance, coming_nights

LAST_YEAR = 2999


class MoveForm(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"], widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    at = forms.TimeField(required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    place = forms.CharField(required=False, max_length=PLACE_LIMIT)

    def clean(self) -> None:
        if (day := self.cleaned_data.get("day")) and day.year > LAST_YEAR:
            self.add_error("day", "Give a date, such as 2027-01-31.")


class ReplyForm(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"])
    answer = forms.TypedChoiceField(choices=Answer, coerce=Answer)


def schedule(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    context = {"member": member, "nights": attendance(coming_nights(member.campaign)), "back": request.path}
    return render(request, "campaigns/schedule/schedule.html", context)


@require_POST
def reply(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    form = ReplyForm(request.POST)
    if not form.is_valid():
        raise BadRequest("The form has no answer.")
    writes.reply(member, posted_number(request, "night"), **form.cleaned_data)
    return redirect(way_back(request, reverse("schedule", args=[campaign_id])))


def change(request: Request, campaign_id: UUID, event_id: int) -> HttpResponse:
    member = as_gm(request, campaign_id)
    night = get_object_or_404(member.campaign.calendar_events, pk=event_id)
    if "skipped" in request.POST:
        writes.set_skipped(member, event_id, request.POST["skipped"] == "True")
        return redirect("schedule", campaign_id)
    initial = {"day": night.day, "at": night.local_at and night.local_at.time(), "place": night.place}
    form = MoveForm(post_or_none(request), initial=initial, label_suffix="")
    if form.is_valid():
        given = form.cleaned_data
        try:
            writes.move(member, event_id, given["day"], given["at"], tidy_line(given["place"]))
            return redirect("schedule", campaign_id)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"member": member, "night": night, "form": form}
    return render(request, "campaigns/schedule/move.html", context, status=422 if form.is_bound else 200)
