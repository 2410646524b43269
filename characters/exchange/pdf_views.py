"""The PDFs: a character's sheet, the party's, a blank one, and the GM's summary."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.models import Campaign
from characters.core.access import as_viewer
from common.refusals import Refused
from common.requests import Request
from common.responses import download
from rulesets.engine.sheet import Audience
from rulesets.printing import Printable, print_blank, print_sheets, print_summary

from . import exporting

GM_MARK = "For the GM only: this holds secrets"
# Typst holds a whole PDF in memory: up to 27 MB for a usual sheet, and 300 MB for a million characters.
MOST_SHEETS = 20
MOST_PARTY_TEXT = 1_000_000
# The summary and the family chart are each set in one piece, whose memory grows with the party.
MOST_IN_ONE_PIECE = 50
_EACH_INSTEAD = "Print each sheet from its own Print and share page."


def pdf(request: Request, character_id: UUID) -> HttpResponse:
    """A GM gets the copy to hand to its player, unless they ask for their own."""
    visit = as_viewer(request, character_id)
    wanted = Audience.GM if "gm" in request.GET else Audience.OWNER
    viewer = min(wanted, visit.audience)
    return _pdf(request, exporting.printables([visit.character], viewer), str(visit.character), viewer)


def party_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    with_secrets = "gm" in request.GET
    member = as_gm(request, campaign_id) if with_secrets else as_member(request, campaign_id)
    campaign = member.campaign
    characters = exporting.living_party(campaign)
    if not characters:
        return _nobody_to_print(request, campaign)
    if len(characters) > MOST_SHEETS:
        raise Refused(f"One PDF holds {MOST_SHEETS} sheets at most. {_EACH_INSTEAD}")
    viewer = Audience.GM if with_secrets else Audience.PARTY
    sheets = exporting.printables(characters, viewer)
    if sum(len(line.text) for printable in sheets for line in printable.sheet.lines) > MOST_PARTY_TEXT:
        raise Refused(f"These sheets have too much text for one PDF. {_EACH_INSTEAD}")
    return _pdf(request, sheets, f"{campaign.name} (GM)" if with_secrets else campaign.name, viewer)


def summary_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    characters = exporting.living_party(campaign)
    if not characters:
        return _nobody_to_print(request, campaign)
    if len(characters) > MOST_IN_ONE_PIECE:
        raise Refused(f"A summary holds {MOST_IN_ONE_PIECE} characters at most. {_EACH_INSTEAD}")
    spend("pdf", request.user.pk)
    printed = print_summary(exporting.summaries(characters), campaign.name, paper_of(request), GM_MARK)
    return download(printed.pdf, f"{campaign.name} (summary).pdf", "application/pdf")


def blank_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    spend("pdf", request.user.pk)
    printed = print_blank(campaign.game, campaign.rules, paper_of(request), campaign.name)
    return download(printed.pdf, f"{campaign.game.title} (blank).pdf", "application/pdf")


def _nobody_to_print(request: Request, campaign: Campaign) -> HttpResponse:
    messages.info(request, "There are no characters to print yet.")
    return redirect(campaign)


def _pdf(request: Request, sheets: list[Printable], name: str, viewer: Audience) -> HttpResponse:
    spend("pdf", request.user.pk)
    printed = print_sheets(sheets, paper_of(request), GM_MARK if viewer is Audience.GM else "")
    return download(printed.pdf, f"{name}.pdf", "application/pdf")


def paper_of(request: Request) -> str:
    return "letter" if request.GET.get("paper") == "letter" else "a4"
