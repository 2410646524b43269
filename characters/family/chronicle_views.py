"""The chronicle, as a page and as a PDF."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from accounts.limits import spend
from campaigns.access import as_member
from characters.exchange import exporting
from characters.exchange.pdf_views import MOST_PARTY_TEXT, MOST_SHEETS, paper_of
from common.refusals import Refused
from common.requests import Request
from common.responses import download
from rulesets import printing
from rulesets.engine.sheet import Audience

from .chronicle import Chapter, Chronicle, Recaps
from .pages import TreePage
from .poster import look_of, poster_of

CHAPTERS_A_PAGE = 100


def chronicle(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    told = Chronicle(member.campaign, by_night=request.GET.get("by") == "night")
    page = Paginator(told.chapters, CHAPTERS_A_PAGE).get_page(request.GET.get("page"))
    recaps = Recaps(member.campaign, page)
    chapters = [(each, [(night, recaps.show(recaps.texts[night])) for night in each.nights]) for each in page]
    context = {"member": member, "told": told, "page": page, "chapters": chapters, "shown": TreePage(member, told.tree)}
    return render(request, "characters/family/chronicle.html", context)


def chronicle_pdf(request: Request, campaign_id: UUID) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    look = look_of(campaign)
    spend("pdf", request.user.pk)
    told = Chronicle(campaign, by_night=request.GET.get("by") == "night")
    sheets = exporting.printables([role.character for role in told.cast][-MOST_SHEETS:], Audience.PARTY)
    recaps = Recaps(campaign, told.chapters)
    length = sum(map(len, recaps.texts.values())) + sum(len(line.text) for each in sheets for line in each.sheet.lines)
    if length > MOST_PARTY_TEXT:
        raise Refused("This chronicle has too much text for one PDF. Print its page from your browser.")
    book = printing.Book(
        title=campaign.name,
        caption=f"A chronicle of {campaign.game_title}",
        chapters=[_printed(chapter, recaps, told.by_night) for chapter in told.chapters],
        cast=[(str(role.character), role.about, role.character.player) for role in told.cast],
        note=f"The sheets that follow are the latest {MOST_SHEETS}." if len(told.cast) > MOST_SHEETS else "",
    )
    poster = poster_of(told.tree) if told.tree.edges else None
    printed = printing.print_book(book, poster, sheets, look, paper_of(request))
    return download(printed.pdf, f"{campaign} (chronicle).pdf", "application/pdf")


def _printed(chapter: Chapter, recaps: Recaps, is_a_night: bool) -> printing.Chapter:
    events = [(event.kind, event.person.name, event.words) for event in chapter.events]
    told = [("" if is_a_night else str(night), recaps.plain(recaps.texts[night])) for night in chapter.nights]
    return printing.Chapter(chapter.heading, chapter.caption, events, told)
