"""Reading a large game file and costly ones, and playing a large game beside a small one of the same rules."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from uuid import uuid4

from django.urls import reverse

from benchmarks.harness import Browser, Reply, Server
from benchmarks.large_games import cost_of_reading, costly_games, large_game
from benchmarks.world import log_in, seat_a_party
from rulesets.engine.taps import Tap
from rulesets.gamefiles import game_in

SAMPLES = 25
MOST_SECONDS = 8
MOST_MEGABYTES = 300


def _requests(server: Server, text: str) -> dict[str, Callable[[], Reply]]:
    seats = seat_a_party("large", game_in(text).rulebook)
    character, player = seats.characters[0], Browser(server.port, log_in(seats.player))
    tap = Tap("roll", {"on": "save.str"}, character.pk)
    taps = reverse("tap", args=[seats.campaign.pk])
    return {
        "The Play tab": lambda: player.get(character.get_absolute_url()),
        "A roll": lambda: player.send(taps, {"tap": tap, "token": uuid4()}, htmx=True),
    }


def run(server: Server) -> list[str]:
    faults = []
    games = [_requests(server, large_game(classes=1, levels=2, spells=60)), _requests(server, large_game())]
    print(f"{'Milliseconds':22}{'small':>8}{'large':>8}")
    for name in games[0]:
        replies = [[requests[name]() for _ in range(SAMPLES)] for requests in games]
        faults += [f"{name}: {reply.status}" for own in replies for reply in own if reply.status > 204]
        print(f"{name:22}", *(f"{1000 * median(reply.seconds for reply in own):7.0f}" for own in replies))
    print(f"{'File':22}{'KB':>8}{'seconds':>8}{'MB':>8}")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as each_afresh:
        for name, text in [("a large game", large_game()), *costly_games()]:
            seconds, megabytes = each_afresh.submit(cost_of_reading, text).result()
            print(f"{name:22}{len(text) // 1024:8}{seconds:8.1f}{megabytes:8}")
            faults += [name] if seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES else []
    return faults
