"""The GM's pages about the whole group."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import CharField, F, UUIDField, Value
from django.db.models.functions import Cast
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.limits import spend
from campaigns.access import as_gm
from campaigns.models import Campaign, Revision
from characters.core.roster import card
from characters.core.sheets import fresh
from characters.forms import SeatForm
from characters.models import Character, Event, EventKind, State
from characters.party import Party
from characters.writes import acting, generating
from kinroll.web.requests import Request, posted_id, public_url
from rulesets.engine import sampling
from rulesets.engine.game import Game
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import Number, Question
from rulesets.engine.sheet import Audience
from rulesets.forms.posted import Posted

COUNT = Number(key="count", label="How many", low=1, high=generating.MOST_AT_ONCE, default=1)


def desk(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, form = member.campaign, SeatForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("build", acting.keep_seat(campaign, request.user, **form.cleaned_data).pk)
    party = Party(campaign)
    rows = [_not_begun(request, campaign, str(one), one.joined_at) for one in party.unseated]
    rows += [_progress(request, one) for one in party.characters if not (one.npc or one.fate)]
    context = {
        "member": member,
        "rows": sorted(rows, key=lambda row: ["gm", "player", ""].index(row["move"])),
        "ready": sum(not row["move"] for row in rows),
        "behind": campaign.characters.filter(state=State.APPROVED, shelved=False)
        .exclude(revision=campaign.current)
        .count(),
        "shelved": campaign.characters.filter(shelved=True).defer("derived").select_related("owner"),
        "form": form,
    }
    return render(request, "characters/desk/desk.html", context, status=422 if form.errors else 200)


def _reminder(request: Request, campaign: Campaign, who: str, what: str, path: str) -> str:
    night = campaign.game_night
    when = f" before game night on {night:%A} {night.day} {night:%B}" if night else ""
    return f"{who}, please {what} for {campaign}{when}: {public_url(request, path)}"


def _not_begun(request: Request, campaign: Campaign, who: str, joined: Any) -> dict[str, Any]:
    reminder = _reminder(request, campaign, who, "start your character", campaign.get_absolute_url())
    return {"who": who, "where": "Has not begun", "at": joined, "move": "player", "reminder": reminder}


def _progress(request: Request, character: Character) -> dict[str, Any]:
    row: dict[str, Any] = {"who": character.player, "character": character, "at": character.touched_at, "move": ""}
    if character.editable:
        step = f"At {character.at_step}, step {character.steps_done + 1} of {character.steps}"
        row |= {"where": step if character.at_step else "Every step done, but not submitted", "move": "gm"}
    if character.editable and character.owner:
        path = reverse("build", args=[character.pk])
        row |= {
            "move": "player",
            "reminder": _reminder(request, character.campaign, row["who"], "finish your character", path),
        }
    return row | {"move": "gm"} if character.state == State.SUBMITTED else row


def npcs(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, form, unmet = member.campaign, Posted(Inputs(), request.POST), False
    widgets = form.read([COUNT, *_wishable(campaign.game, campaign.current.rulebook_id)])
    if "count" in form.changes and not form.errors:
        spend("npcs", request.user.pk)
        wishes = {key: wish for key, wish in form.changes.items() if key != "count" and wish not in ("", None)}
        if generating.make_npcs(campaign, request.user, wishes, form.changes["count"], posted_id(request)):
            messages.success(request, "Made. They are hidden from the players until you show them.")
            return redirect("npcs", campaign_id)
        unmet = True
    made = campaign.characters.filter(owner=None, seat="", shelved=False).order_by("-created_at")
    page = Paginator(made, 40).get_page(request.GET.get("page"))
    context = {
        "member": member,
        "widgets": widgets,
        "unmet": unmet,
        "tries": sampling.TRIES,
        "page": page,
        "npcs": [(npc := fresh(one), card(npc, Audience.GM)) for one in page],
    }
    return render(request, "characters/desk/npcs.html", context, status=422 if unmet else form.status)


@lru_cache(maxsize=16)
def _wishable(game: Game[Any], digest: str) -> list[Question]:
    return sampling.wishable(game, Revision(rulebook_id=digest).rules)


def activity(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    columns = ("at", "by__username", "verb", "about", "about_id", "words")
    blank = Value("", CharField())
    own = member.campaign.activities.annotate(
        verb=blank, about=blank, about_id=Cast(Value(None), UUIDField()), words=F("text")
    )
    events = Event.objects.filter(character__campaign=campaign_id).order_by()
    theirs = events.annotate(verb=F("act"), about=F("character__name"), about_id=F("character"), words=F("detail"))
    both = own.values(*columns).union(theirs.values(*columns), all=True).order_by("-at")
    page = Paginator(both, 100).get_page(request.GET.get("page"))
    rows = [{**row, "verb": EventKind(row["verb"]).label if row["verb"] else ""} for row in page]
    return render(request, "characters/desk/activity.html", {"member": member, "page": page, "rows": rows})
