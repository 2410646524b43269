"""A GM's own tables to roll on: pasting one, changing it and removing it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import NAME_LIMIT, Member, RollTable
from common.refusals import Refused
from common.requests import Request, post_or_none
from rulesets.engine import notation
from rulesets.engine.questions import tidy_line
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.tables.grid import BadTable
from rulesets.tables.roll_tables import read_roll_table

from .pages import outline, shown_rows

MOST_TABLES = 200
LONGEST_TEXT = 100_000


class RollTableForm(forms.Form):
    title = forms.CharField(label="Name", max_length=NAME_LIMIT)
    text = forms.CharField(
        label="Paste it",
        strip=False,
        validators=[MaxLengthValidator(LONGEST_TEXT)],
        help_text="A row on each line, such as “1-3 Wolves”. Without numbers, each row is as likely.",
        widget=forms.Textarea({"rows": 10, "dir": "auto", "data-counts": True}),
    )
    dice = forms.CharField(
        label="Dice",
        required=False,
        max_length=notation.LONGEST,
        help_text="Blank, to go by its numbers.",
        widget=forms.TextInput({"data-counts": True}),
    )

    table: Table | None = None
    notes: Sequence[str] = ()

    def clean_title(self) -> str:
        if not (title := tidy_line(self.cleaned_data["title"])):
            raise forms.ValidationError("Give it a name.")
        return title

    def clean(self) -> None:
        if not {"text", "dice"} & set(self.errors):
            try:
                self.table, self.notes = read_roll_table(self.cleaned_data["text"], self.cleaned_data["dice"])
            except BadTable as fault:
                self.add_error("text", forms.ValidationError(list(fault.reasons)))


def save(member: Member, table_id: UUID, table: Table, **given: str) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        if RollTable.objects.filter(pk=table_id).exclude(campaign=member.campaign).exists():
            raise Refused("That table is not this campaign’s.")
        if member.campaign.roll_tables.exclude(pk=table_id).count() >= MOST_TABLES:
            raise Refused(f"A campaign can have {MOST_TABLES} tables to roll on. Remove one first.")
        stored = RollTable(id=table_id, campaign=member.campaign, **given)
        stored.table = table
        stored.save()


def remove(member: Member, table_id: UUID) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        if not member.campaign.roll_tables.filter(pk=table_id).delete()[0]:
            raise Refused("That table is gone already.")


def new(request: Request, campaign_id: UUID) -> HttpResponse:
    """Its address is given first, so that sending its form twice makes one table."""
    as_gm(request, campaign_id)
    return redirect("roll-table", campaign_id, uuid4())


def edit(request: Request, campaign_id: UUID, table_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if "remove" in request.POST:
        remove(member, table_id)
        return redirect("screen", campaign_id)
    stored = member.campaign.roll_tables.filter(pk=table_id).first()
    form = RollTableForm(post_or_none(request), initial=vars(stored) if stored else None, label_suffix="")
    is_a_preview = request.POST.get("action") == "preview"
    if form.is_bound:
        spend("game", request.user.pk)
    if form.is_valid() and form.table and not is_a_preview:
        save(member, table_id, form.table, **form.cleaned_data)
        return redirect("screen", campaign_id)
    table = form.table if form.is_bound else stored and stored.table
    context: dict[str, Any] = {"member": member, "form": form, "stored": stored}
    if table:
        context |= {"table": outline(table), "rows": shown_rows(table, Rulebook({}))}
    if is_a_preview:
        return render(request, "campaigns/rules/roll_table.html#read", context)
    return render(request, "campaigns/rules/roll_table.html", context, status=422 if form.is_bound else 200)
