"""A level 20 wizard's sheet and tap beside those of a knight of Crowns of Blood."""

from collections.abc import Callable
from random import Random
from statistics import median
from uuid import uuid4

from django.urls import reverse

from benchmarks.harness import Browser, Reply, Server
from benchmarks.world import a_roll, approve, log_in, seat_a_party
from characters.building import attempts
from characters.building.generating import fill_in
from rulesets.engine.replay import generate_suited
from rulesets.engine.rulebook import Rulebook
from rulesets.gamefiles import game_in
from rulesets.library import library_file

SAMPLES = 40
MOST_TIMES_AS_LONG = 1.5


def _requests(server: Server, game: str, point: str, rules: Rulebook | None = None) -> dict[str, Callable[[], Reply]]:
    seats = seat_a_party(game, rules)
    campaign, player = seats.workshop, Browser(server.port, log_in(seats.player))
    made = generate_suited(campaign.game, campaign.rules, Random(1), point)
    character = fill_in(attempts.begin(campaign, seats.player, uuid4()), seats.player, made)
    approve(character)
    character.refresh_from_db()
    taps, roll = reverse("tap", args=[campaign.pk]), a_roll(character)
    return {
        "The sheet": lambda: player.get(character.get_absolute_url()),
        "A tap": lambda: player.send(taps, {"tap": roll, "token": uuid4()}, htmx=True),
    }


def run(server: Server) -> list[str]:
    rules = game_in(library_file("fifth-edition")).rulebook.with_settings({"start_level": 20})
    knight, wizard = _requests(server, "crowns-of-blood", "knight"), _requests(server, "wizards", "wizard", rules)
    faults = []
    print(f"{'Milliseconds':14}{'knight':>8}{'wizard':>8}{'ratio':>8}")
    for name in knight:
        replies = [(knight[name](), wizard[name]()) for _ in range(SAMPLES)]
        faults += [f"{name}: {reply.status}" for pair in replies for reply in pair if reply.status > 204]
        first, second = (median(reply.seconds for reply in own) for own in zip(*replies, strict=True))
        print(f"{name:14}{1000 * first:8.0f}{1000 * second:8.0f}{second / first:8.1f}")
        faults += [f"{name} takes a wizard too long."] if second > MOST_TIMES_AS_LONG * first else []
    return faults
