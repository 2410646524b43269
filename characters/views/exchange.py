"""Out and in: PDF, text, the character file, the public link and the portrait."""

import json
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from characters import exporting
from characters.core.access import as_insider, as_reviewer, as_viewer
from characters.core.sheets import fresh
from characters.models import Character, Portrait
from characters.party import Party
from characters.writes import importing, sharing
from kinroll.web.requests import Request, posted_id, posted_number, public_url
from kinroll.web.responses import download
from rulesets import files
from rulesets.engine.layout import as_text
from rulesets.engine.sheet import Audience
from rulesets.files import portraits
from rulesets.files.schema import CharacterFile
from rulesets.games import GAMES
from rulesets.printing import Printable, print_sheets

GM_MARK = "For the GM only: this holds secrets"


def share(request: Request, character_id: UUID) -> HttpResponse:
    visit = (as_insider if request.method == "POST" else as_viewer)(request, character_id)
    character, fault = visit.character, ""
    if request.method == "POST":
        try:
            _change(request, character)
            return redirect("share", character_id)
        except portraits.BadPicture as bad:
            fault = str(bad)
    game, public_view = character.game, "party" in request.GET
    context = {
        **visit.context,
        "text": as_text(
            character.sheet_for(Audience.PARTY if public_view else visit.audience), game.layout, game.title
        ),
        "public_view": public_view,
        "link": visit.inside
        and character.share_code
        and public_url(request, reverse("shared", args=[character.share_code])),
        "fault": fault,
    }
    return render(request, "characters/exchange/share.html", context, status=422 if fault else 200)


def _change(request: Request, character: Character) -> None:
    if "link" in request.POST:
        sharing.set_shared(character, request.POST["link"] == "on")
    elif "remove" in request.POST:
        sharing.set_portrait(character, b"")
    else:
        spend("portrait", request.user.pk)
        upload = request.FILES.get("portrait")
        sharing.set_portrait(character, portraits.portrait(upload.read(portraits.MOST_BYTES + 1) if upload else b""))


def _pdf(request: Request, sheets: list[Printable], name: str, viewer: Audience) -> HttpResponse:
    spend("pdf", request.user.pk)
    paper = "letter" if request.GET.get("paper") == "letter" else "a4"
    printed = print_sheets(sheets, paper, GM_MARK if viewer is Audience.GM else "")
    return download(printed.pdf, f"{name}.pdf", "application/pdf")


def pdf(request: Request, character_id: UUID) -> HttpResponse:
    """A GM gets the copy to hand to its player, unless they ask for their own."""
    visit = as_viewer(request, character_id)
    viewer = min(visit.audience, Audience.GM if "gm" in request.GET else Audience.OWNER)
    return _pdf(request, exporting.printables([visit.character], viewer), str(visit.character), viewer)


def party_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    viewer = Audience.GM if "gm" in request.GET else Audience.PARTY
    campaign = (as_gm if viewer is Audience.GM else as_member)(request, campaign_id).campaign
    if not (characters := [one for one in Party(campaign).characters if not one.fate]):
        messages.info(request, "There are no characters to print yet.")
        return redirect(campaign)
    return _pdf(
        request, exporting.printables(characters, viewer), campaign.name + " (GM)" * (viewer is Audience.GM), viewer
    )


def character_file(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    content = json.dumps(exporting.character_file(visit.character, visit.audience), ensure_ascii=False)
    return download(content.encode(), f"{visit.character}.json", "application/json")


def _picture(character: Character) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Portrait, character=character).jpeg), content_type="image/jpeg")


def portrait(request: Request, character_id: UUID) -> HttpResponse:
    return _picture(as_viewer(request, character_id).character)


@login_not_required
def shared(request: HttpRequest, code: str) -> HttpResponse:
    character = fresh(get_object_or_404(Character.objects.select_related("campaign__revision"), share_code=code))
    context = {
        "character": character,
        "audience": Audience.PARTY,
        "portrait_url": reverse("shared-portrait", args=[code]),
    }
    response = render(request, "characters/exchange/shared.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@login_not_required
def shared_portrait(request: HttpRequest, code: str) -> HttpResponse:
    return _picture(get_object_or_404(Character, share_code=code))


@login_not_required
def schema(request: HttpRequest) -> HttpResponse:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return JsonResponse(dialect | CharacterFile.model_json_schema(), json_dumps_params={"indent": 1})


def take_in(request: Request, campaign_id: UUID) -> HttpResponse:
    member, fault = as_member(request, campaign_id), ""
    if request.method == "POST":
        spend("import", request.user.pk)
        upload = request.FILES.get("file")
        try:
            if not upload:
                raise files.Unreadable("Choose a file.")
            opened = files.open_file(upload.read(files.MOST_BYTES + 1), GAMES)
            return redirect(importing.import_character(member, opened, posted_id(request)))
        except files.Unreadable as unreadable:
            fault = str(unreadable)
    return render(
        request, "characters/exchange/import.html", {"member": member, "fault": fault}, status=422 if fault else 200
    )


@require_POST
def claim(request: Request, character_id: UUID) -> HttpResponse:
    character = as_reviewer(request, character_id).character
    importing.judge_claim(character, request.user, posted_number(request, "claim"), "accept" in request.POST)
    return redirect("review", character_id)
