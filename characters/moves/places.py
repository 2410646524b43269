"""A campaign's places, their pages, and how much waits for a GM in each."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse

from campaigns.models import Member
from characters.models import State, Status


class Page(NamedTuple):
    label: str
    view: str
    gm_only: bool = False
    # The views that count as this page too.
    also: tuple[str, ...] = ()


PLACES = {
    "Table": [
        Page("Table", "screen", True, ("call", "new-encounter", "encounter")),
        Page("Log", "log", also=("act-for-party", "undo", "line")),
    ],
    "Party": [
        Page("Party", "party", also=("import", "suggest-ties")),
        Page("Desk", "desk", True, ("activity",)),
        Page("NPCs", "npcs", True),
        Page("Family", "family", also=("whole-tree", "person", "edit-person", "add-relative", "bond")),
        Page("Year", "year", also=("undo-year", "year-task")),
        Page("Chronicle", "chronicle"),
    ],
    "Journal": [
        Page(
            "Journal",
            "journal",
            also=(
                *("search", "page", "new-page", "edit-page", "page-history", "page-pictures", "show-page"),
                *("show-picture", "journal-files", "journal-upload"),
            ),
        )
    ],
    "Rules": [
        Page(
            "House rules",
            "house-rules",
            also=(
                "table",
                "edit-table",
                "import-table",
                "preview-rules",
                "edit-game",
                "edit-sheet",
                "additions",
                "move-all",
            ),
        ),
        Page("Odds", "odds", True),
    ],
    "Group": [
        Page("Members", "members"),
        Page("Schedule", "schedule", also=("change-night",)),
        Page("Invite", "invite", True),
        Page("Guests", "guests", True),
        Page("Details", "campaign-details", True),
        Page("Connect", "connections", also=("discord",)),
    ],
}


@dataclass
class Link:
    label: str
    url: str
    current: bool
    waiting: int = 0


def links_for(member: Member, this_view: str) -> tuple[list[Link], list[Link]]:
    """To each place, and to the pages of the one that the view is in."""
    waiting = _waiting(member)
    places = []
    here: list[Link] = []
    for name, pages in PLACES.items():
        links = [
            Link(
                page.label,
                reverse(page.view, args=[member.campaign_id]),
                this_view in (page.view, *page.also),
                waiting.get(page.view, 0),
            )
            for page in pages
            if member.is_gm or not (page.gm_only or (page.view == "year" and member.campaign.year is None))
        ]
        is_here = any(link.current for link in links)
        label = "Log" if name == "Table" and not member.is_gm else name
        places.append(Link(label, links[0].url, is_here, sum(link.waiting for link in links)))
        here = links if is_here and len(links) > 1 else here
    return places, here


def _waiting(member: Member) -> dict[str, int]:
    """By the view in which it is dealt with."""
    if not (member.is_gm and member.may_write):
        return {}
    campaign = member.campaign
    for_the_gm = Q(state=State.SUBMITTED) | Q(wanted_by__isnull=False) | ~Q(petitions=[])
    characters = campaign.characters.filter(for_the_gm, shelved=False).exclude(state=State.ABANDONED)
    return {"desk": characters.count(), "log": campaign.entries.filter(status=Status.WAITING, part=0).count()}
