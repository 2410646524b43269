"""The PDFs: a character's sheet, the party's, a blank one, and the GM's summary."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.jobs.writes import hand_to_the_worker, new_job
from campaigns.models import Campaign
from characters.core.access import as_viewer
from characters.models import Character
from kinroll.web.refusals import Refused
from kinroll.web.requests import Request
from kinroll.web.responses import download
from rulesets.engine.sheet import Audience
from rulesets.printing import print_blank, print_sheets, print_summary

from . import exporting
from .jobs import print_the_party

GM_MARK = "For the GM only: this holds secrets"
# The worker prints a larger party.
MOST_SHEETS_WHILE_YOU_WAIT = 8
# The summary and the family chart are each set in one piece, whose memory grows with the party.
MOST_IN_ONE_PIECE = 50


def pdf(request: Request, character_id: UUID) -> HttpResponse:
    """A GM gets the copy to hand to its player, unless they ask for their own."""
    visit = as_viewer(request, character_id)
    wanted = Audience.GM if "gm" in request.GET else Audience.OWNER
    return _pdf(request, [visit.character], str(visit.character), min(wanted, visit.audience))


def party_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    with_secrets = "gm" in request.GET
    member = as_gm(request, campaign_id) if with_secrets else as_member(request, campaign_id)
    campaign = member.campaign
    characters = exporting.living_party(campaign)
    if not characters:
        return _nobody_to_print(request, campaign)
    viewer = Audience.GM if with_secrets else Audience.PARTY
    name = f"{campaign.name} (GM)" if with_secrets else campaign.name
    if len(characters) <= MOST_SHEETS_WHILE_YOU_WAIT:
        return _pdf(request, characters, name, viewer)
    spend("pdf", request.user.pk)
    state = {"viewer": viewer, "paper": paper_of(request), "mark": _mark(viewer), "name": f"{name}.pdf"}
    job = member.jobs.filter(outcome="", state=state).first()
    if not job:
        job = new_job(
            member, "Printing the party", print_the_party, len(characters), campaign.get_absolute_url(), **state
        )
        job.gm_only = with_secrets
        hand_to_the_worker(job)
    return redirect(job)


def summary_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    characters = exporting.living_party(campaign)
    if not characters:
        return _nobody_to_print(request, campaign)
    if len(characters) > MOST_IN_ONE_PIECE:
        raise Refused(f"A summary holds {MOST_IN_ONE_PIECE} characters at most. Print the party’s sheets instead.")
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


def _pdf(request: Request, characters: list[Character], name: str, viewer: Audience) -> HttpResponse:
    spend("pdf", request.user.pk)
    printed = print_sheets(exporting.printables(characters, viewer), paper_of(request), _mark(viewer))
    return download(printed.pdf, f"{name}.pdf", "application/pdf")


def paper_of(request: Request) -> str:
    return "letter" if request.GET.get("paper") == "letter" else "a4"


def _mark(viewer: Audience) -> str:
    return GM_MARK if viewer is Audience.GM else ""
