"""The family chart: for the party's page, and as a download."""

import base64
from uuid import UUID

from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.limits import spend
from campaigns.access import as_member
from characters.core.party_questions import PartyQuestions
from characters.core.roster import Roster
from characters.exchange.pdf_views import MOST_IN_ONE_PIECE, paper_of
from characters.kin.chart import Chart
from characters.kin.ties import PartyTies
from characters.models import Portrait
from common.refusals import Refused
from common.requests import Request
from common.responses import download
from rulesets.printing import cropped, picture_of, print_drawing

_THUMBNAIL = (200, 200)
# A name can hold these two, and XML cannot.
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF])


def chart_for_page(questions: PartyQuestions) -> Chart:
    party = PartyTies(questions.roster)
    portraits = {
        character.pk: f"{reverse('portrait', args=[character.pk])}?{character.portrait_tag}"
        for character in party.rolled
        if character.portrait_tag
    }
    return Chart(party, _family_name(party, questions), portraits)


def _family_name(party: PartyTies, questions: PartyQuestions) -> str:
    return str(questions.inputs.choices.get(party.kinship.family_name, ""))


def download_chart(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    if not campaign.game.kinship:
        raise Http404
    spend("pdf", request.user.pk)
    roster = Roster(campaign)
    party = PartyTies(roster)
    if len(party.rolled) > MOST_IN_ONE_PIECE:
        raise Refused(f"A downloaded chart holds {MOST_IN_ONE_PIECE} characters at most.")
    chart = Chart(party, _family_name(party, PartyQuestions(roster)), _embedded_portraits(party), for_paper=True)
    svg = render_to_string("characters/kin/chart.svg", {"chart": chart, "downloaded": True}).translate(_NOT_XML)
    if request.GET.get("as") == "png":
        return download(picture_of(svg), f"{chart.family}.png", "image/png")
    printed = print_drawing(svg, chart.family, paper_of(request))
    return download(printed.pdf, f"{chart.family}.pdf", "application/pdf")


def _embedded_portraits(party: PartyTies) -> dict[UUID, str]:
    addresses = {}
    # One at a time, so that the whole portraits are never all in memory.
    for portrait in Portrait.objects.filter(character__in=party.rolled).iterator(chunk_size=1):
        thumbnail = cropped(bytes(portrait.jpeg), _THUMBNAIL)
        addresses[portrait.pk] = f"data:image/jpeg;base64,{base64.b64encode(thumbnail).decode()}"
    return addresses
