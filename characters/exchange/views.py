"""The Print and share page, the character file, the public link and the import."""

from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from accounts.limits import spend
from campaigns.access import as_member
from campaigns.models import Member
from characters.core.access import Visit, as_insider, as_viewer
from characters.core.roster import card
from characters.core.sheets import fresh
from characters.core.tags import explained_line
from characters.models import Character, Portrait
from common.requests import Request, posted_id, public_url
from common.responses import download
from rulesets.engine.layout import as_text
from rulesets.engine.sheet import Audience
from rulesets.files import Unreadable, portraits
from rulesets.files.schema import CharacterFile
from rulesets.memory import heavy_work
from rulesets.pictures import BadPicture

from . import exporting, importing, writes


def share(request: Request, character_id: UUID) -> HttpResponse:
    if request.method != "POST":
        return _share_page(request, as_viewer(request, character_id))
    visit = as_viewer(request, character_id, even_gone=request.POST.get("link") == "off")
    if not visit.inside:
        raise Http404
    try:
        _change_sharing(request, visit.character)
    except BadPicture as fault:
        return _share_page(request, visit, str(fault))
    return redirect("share", character_id)


def _share_page(request: Request, visit: Visit, fault: str = "") -> HttpResponse:
    character = visit.character
    # A GM gets the text to hand to its player, unless they ask for their own.
    wanted = Audience.GM if "gm" in request.GET else Audience.OWNER
    viewer = Audience.PARTY if "party" in request.GET else min(wanted, visit.audience)
    sheet = character.sheet_for(viewer)
    link = ""
    if visit.inside and character.share_code:
        link = public_url(request, reverse("shared", args=[character.share_code]))
    context = {
        **visit.context,
        "text": as_text(sheet, character.game.layout, character.game.title),
        "viewer": viewer.name.lower(),
        "link": link,
        "fault": fault,
    }
    return render(request, "characters/exchange/share.html", context, status=422 if fault else 200)


def _change_sharing(request: Request, character: Character) -> None:
    if "link" in request.POST:
        writes.set_shared(character, request.POST["link"] == "on", request.user)
    elif "remove" in request.POST:
        writes.set_portrait(character, b"", request.user)
    else:
        spend("portrait", request.user.pk)
        upload = request.FILES.get("portrait")
        if not upload:
            raise BadPicture("Choose a picture.")
        writes.set_portrait(character, portraits.portrait(upload), request.user)


def character_file(request: Request, character_id: UUID) -> HttpResponse:
    visit = as_insider(request, character_id)
    with heavy_work():
        content = exporting.file_content(visit.character, visit.audience)
    mark = " (GM)" if visit.member.is_gm else ""
    return download(content, f"{visit.character}{mark}.json", "application/json")


def portrait(request: Request, character_id: UUID) -> HttpResponse:
    return _portrait_of(as_viewer(request, character_id).character)


def _portrait_of(character: Character) -> HttpResponse:
    stored = get_object_or_404(Portrait, character=character)
    return HttpResponse(bytes(stored.jpeg), content_type="image/jpeg")


def _shared_character(code: str) -> Character:
    return fresh(get_object_or_404(Character.objects.select_related("campaign__revision"), share_code=code))


@login_not_required
def shared(request: HttpRequest, code: str) -> HttpResponse:
    character = _shared_character(code)
    portrait_url = reverse("shared-portrait", args=[code])
    figures = [f"{line.label} {line.text}" for line in card(character, Audience.PARTY)]
    context = {
        "character": character,
        "audience": Audience.PARTY,
        "code": code,
        "pictured_at": portrait_url if character.portrait_tag else "",
        "summary": " · ".join([character.campaign.game_title, *figures]),
    }
    response = render(request, "characters/exchange/shared.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@login_not_required
def shared_portrait(request: HttpRequest, code: str) -> HttpResponse:
    return _portrait_of(get_object_or_404(Character, share_code=code))


@login_not_required
def shared_why(request: HttpRequest, code: str) -> HttpResponse:
    character = _shared_character(code)
    line = explained_line(character, Audience.PARTY, request.GET.get("line", ""))
    response = render(request, "sheets/why.html", {"line": line, "back": reverse("shared", args=[code])})
    response["X-Robots-Tag"] = "noindex"
    return response


@login_not_required
def schema(request: HttpRequest) -> HttpResponse:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return JsonResponse(dialect | CharacterFile.model_json_schema(), json_dumps_params={"indent": 1})


def import_file(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    fault = ""
    if request.method == "POST":
        spend("import", request.user.pk)
        try:
            return redirect(_import_upload(request, member))
        except Unreadable as unreadable:
            fault = str(unreadable)
    context = {"member": member, "fault": fault}
    return render(request, "characters/exchange/import.html", context, status=422 if fault else 200)


def _import_upload(request: Request, member: Member) -> Character:
    upload = request.FILES.get("file")
    if not upload:
        raise Unreadable("Choose a file.")
    arrival = importing.arrival_of(upload, member.campaign.game)
    return importing.take_in(member, arrival, posted_id(request))
