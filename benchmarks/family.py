"""The family tree, the year and the chronicle, with 20 people and with 200."""

import time
from collections.abc import Callable
from random import Random
from statistics import median
from uuid import UUID, uuid4

from django.urls import reverse

from benchmarks.harness import Browser, Server
from benchmarks.world import log_in, seat_a_party
from campaigns.models import Member
from characters.family import turning
from characters.family.writes import Addition, Life, add

GAME = "crowns-of-blood"
SIZES = (20, 200)
SAMPLES = 9
MOST_SECONDS_TO_DRAW = 1


def grow(gm: Member, founders: list[UUID], size: int) -> None:
    """Each person weds and has children. One in four weds into another of these families, so that lines must cross."""
    rng = Random(size)
    waiting = [(page_id, 200) for page_id in founders]
    count = len(founders)
    while count < size:
        person, born = waiting.pop(0)
        peers = [each for each in waiting if each[1] == born]
        partner = uuid4()
        if peers and rng.random() < 0.25:
            waiting.remove(chosen := rng.choice(peers))
            partner = chosen[0]
            add(gm, person, Addition("partner", partner), uuid4())
        else:
            add(gm, person, Addition("partner", Life(f"Person {count}", born=born)), partner)
            count += 1
        for _ in range(min(rng.randint(1, 3), size - count)):
            child = uuid4()
            add(gm, person, Addition("child", Life(f"Person {count}", born=born + 25), together_with=partner), child)
            waiting.append((child, born + 25))
            count += 1


def _timed(server: Server, size: int) -> dict[str, float]:
    seats = seat_a_party(GAME)
    campaign = seats.campaign
    gm = campaign.members.get(is_gm=True)
    grow(gm, [character.page.pk for character in seats.characters], size)
    turning.set_year(gm, 290)
    browser = Browser(server.port, log_in(seats.player))
    paths = {
        "The whole tree": reverse("whole-tree", args=[campaign.pk]),
        "Around one person": reverse("family", args=[campaign.pk]),
        "The chronicle": reverse("chronicle", args=[campaign.pk]),
        "The poster": reverse("tree-pdf", args=[campaign.pk]),
        "GEDCOM": reverse("gedcom", args=[campaign.pk]),
    }
    turning.open_turning(gm, 290)
    paths |= {
        "The year, turning": reverse("year", args=[campaign.pk]),
        "A sheet then": seats.characters[0].get_absolute_url(),
    }
    replies = {name: [browser.get(path) for _ in range(SAMPLES)] for name, path in paths.items()}
    assert all(reply.status == 200 for own in replies.values() for reply in own)
    seconds = {name: median(reply.seconds for reply in own) for name, own in replies.items()}
    writes: dict[str, Callable[[], None]] = {
        "Adding a child": lambda: add(gm, seats.characters[0].page.pk, Addition("child", Life("Wat")), uuid4()),
        "Closing the year": lambda: turning.close_turning(gm, 290),
    }
    for name, write in writes.items():
        started = time.monotonic()
        write()
        seconds[name] = time.monotonic() - started
    return seconds


def run(server: Server) -> list[str]:
    """Prints each request's median, in milliseconds."""
    columns = [_timed(server, size) for size in SIZES]
    print(f"{'People':24}", *(f"{size:>10}" for size in SIZES))
    for name in columns[0]:
        print(f"{name:24}", *(f"{1000 * column[name]:10.1f}" for column in columns))
    return ["The whole tree is too slow."] * (columns[-1]["The whole tree"] > MOST_SECONDS_TO_DRAW)
