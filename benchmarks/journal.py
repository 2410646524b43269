"""The journal of a campaign of 200 pages and 5,000 entries, and of one ten times that size."""

import io
import time
from collections.abc import Callable
from random import Random
from statistics import median
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import connection
from django.urls import reverse

from accounts.models import User
from benchmarks.harness import Browser, Reply, Server
from benchmarks.world import log_in, seat_a_party
from campaigns.models import Member
from characters.core.holders import append
from characters.journal.folders.reading import Archive
from characters.journal.folders.writes import take_pages
from characters.models import Entry, Readers
from characters.play.nights import open_night

GAME = "crowns-of-blood"
# Pages, and entries.
SIZES = ((200, 5_000), (2_000, 50_000))
ENTRIES_A_NIGHT = 250
SAMPLES = 25
_SYLLABLES = "al bre cun dor el fa gil har is jor ka lin mor nes ol pra ru sten tu wyn"


def _words(rng: Random, count: int) -> str:
    return " ".join("".join(rng.choices(_SYLLABLES.split(), k=rng.randint(1, 3))) for _ in range(count))


def a_vault(pages: int, rng: Random) -> bytes:
    """Each page has 200 words, five links and a secret part. One names an innkeeper."""
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for number in range(pages):
            paragraphs = [f"{_words(rng, 40)} [[Page {rng.randrange(pages)}]]." for _ in range(5)]
            text = "\n\n".join([*paragraphs, "The innkeeper." * (number == 7), "## For GMs only", _words(rng, 30)])
            archive.writestr(f"{rng.choice(['People', 'Places', 'Quests', 'Notes'])}/Page {number}.md", text)
    return content.getvalue()


def fill_the_log(gm: Member, player: User, entries: int, rng: Random) -> None:
    holders = list(gm.campaign.holders.exclude(character=None))
    for night in range(1, entries // ENTRIES_A_NIGHT + 1):
        open_night(gm, [], uuid4())
        fields = {"campaign": gm.campaign, "night": night, "by": player, "audience": 0}
        rolls = [f"Rolled {rng.randint(1, 20)} on d20: {_words(rng, 4)}." for _ in range(ENTRIES_A_NIGHT)]
        told = [Entry(holder=rng.choice(holders), action=uuid4(), text=text, **fields) for text in rolls]
        for entry in told[1:]:
            entry.rolls = [{"label": "d20", "dice": "1d20", "faces": [7], "how": ""}]
        told[0].undoable = False
        append(told)


class Campaign:
    def __init__(self, server: Server, pages: int, entries: int) -> None:
        rng = Random(pages)
        seats = seat_a_party(GAME)
        self.campaign, self.character = seats.campaign, seats.characters[0]
        self.gm = self.campaign.members.get(is_gm=True)
        self.as_gm = Browser(server.port, log_in(self.campaign.owner))
        self.as_player = Browser(server.port, log_in(seats.player))
        vault, started = a_vault(pages, rng), time.monotonic()
        take_pages(self.gm, Archive(vault).folder())
        self.seconds_to_upload = time.monotonic() - started
        self.campaign.pages.exclude(title__endswith="0").update(audience=Readers.PARTY)
        self.page = self.campaign.pages.get(title="Page 7")
        fill_the_log(self.gm, seats.player, entries, rng)

    def requests(self) -> dict[str, Callable[[], Reply]]:
        def get(view: str, *args: object, **query: str) -> Callable[[], Reply]:
            return lambda: self.as_player.get(reverse(view, args=[self.campaign.pk, *args], query=query))

        return {
            "A page": get("page", self.page.pk),
            "A night’s page": get("page", self.campaign.nights.get(number=3).page.pk),
            "A search, common word": get("search", q="dor"),
            "A search, rare word": get("search", q="innkeeper"),
            "Suggestions for [[": get("suggest-pages", q="page 1"),
            "The journal’s list": get("journal"),
            "The Journal tab": lambda: self.as_player.get(f"{self.character.get_absolute_url()}?tab=journal"),
            "The log": get("log"),
            "The log of a night": get("log", night="3"),
            "The Table": lambda: self.as_gm.get(reverse("screen", args=[self.campaign.pk])),
        }


def run(server: Server) -> list[str]:
    """Prints each request's median, in milliseconds. Each size is timed before the next is in the database."""
    faults, columns = [], []
    for size in SIZES:
        campaign = Campaign(server, *size)
        if connection.vendor == "postgresql":
            # Its own daemon would have done this long before a real campaign grew so large.
            connection.cursor().execute("VACUUM ANALYZE")
        replies = {name: [request() for _ in range(SAMPLES)] for name, request in campaign.requests().items()}
        faults += [f"{name}: {reply.status}" for name, own in replies.items() for reply in own if reply.status != 200]
        seconds = {name: median(reply.seconds for reply in own) for name, own in replies.items()}
        download = campaign.as_gm.get(reverse("journal-download", args=[campaign.campaign.pk, 1]))
        columns.append(seconds | {"Downloading it": download.seconds, "Uploading it": campaign.seconds_to_upload})
    print(f"{'Pages, entries':24}", *(f"{size!s:>14}" for size in SIZES))
    for name in columns[0]:
        print(f"{name:24}", *(f"{1000 * column[name]:14.1f}" for column in columns))
    return faults
