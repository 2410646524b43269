"""Play with a usual sheet and fight, and with a sheet of 200 things and a fight of 60."""

from collections.abc import Callable
from statistics import median
from typing import Any
from uuid import uuid4

from django.urls import reverse

from benchmarks.harness import Browser, Reply, Server
from benchmarks.world import log_in, seat_a_party
from characters.encounters import writes as encounters
from characters.play.holders import holder_for, outlook_of
from characters.play.running import Done
from characters.play.writes import perform
from rulesets.engine.taps import Tap

GAMES = ("crowns-of-blood", "majestic-realms")
# Things, and combatants.
SIZES = ((20, 12), (200, 60))
SAMPLES = 15


class Night:
    def __init__(self, server: Server, game: str, things: int, combatants: int) -> None:
        seats = seat_a_party(game)
        self.campaign, self.character = seats.campaign, seats.characters[0]
        self.gm = self.campaign.members.get(is_gm=True)
        self.as_gm = Browser(server.port, log_in(self.campaign.owner))
        self.as_player = Browser(server.port, log_in(seats.player))
        items = "\n".join(f"Gem #{number} × 99" for number in range(things))
        self._do(self.campaign.pk, "prepare-loot", loot="Cave", items=items)
        self._do(self.campaign.pk, "hand-out", loot="Cave", target=str(self.character.pk))
        self.thing = outlook_of(holder_for(self.gm, self.character.pk)).facts.things[-1].id
        row = self.campaign.rules.tables["foes"].live[0]
        self._do(self.character.pk, "add-companion", like=row.key)
        party = [holder.pk for holder in encounters.could_fight(self.campaign)]
        foes = f"{row.label} × {combatants - len(party)}"
        self.fight = encounters.prepare(self.gm, uuid4(), party, foes, begin_now=True)

    def _do(self, holder: Any, action: str, **answers: str) -> None:
        result = perform(self.gm, holder, action, answers, uuid4())
        assert isinstance(result, Done), result

    def requests(self) -> dict[str, Callable[[], Reply]]:
        sheet = self.character.get_absolute_url()
        return {
            "The Play tab": lambda: self.as_player.get(sheet),
            "The Gear tab": lambda: self.as_player.get(f"{sheet}?tab=gear"),
            "A thing’s drawer": lambda: self.as_player.get(f"{sheet}things/{self.thing}/", htmx=True),
            "Giving it": self._give,
            "The Table": lambda: self.as_gm.get(reverse("screen", args=[self.campaign.pk])),
            "The next turn": self._next_turn,
        }

    def _give(self) -> Reply:
        tap = Tap("give", {"item": self.thing, "target": "party"}, self.character.pk)
        return self.as_player.send(reverse("tap", args=[self.campaign.pk]), {"tap": tap, "token": uuid4()}, htmx=True)

    def _next_turn(self) -> Reply:
        self.fight.refresh_from_db()
        path = reverse("turn", args=[self.campaign.pk, self.fight.pk])
        return self.as_gm.send(path, {"end": self.fight.moment}, htmx=True)


def run(server: Server) -> list[str]:
    """Prints each request's median, in milliseconds, in the slower game."""
    nights = {(game, size): Night(server, game, *size).requests() for game in GAMES for size in SIZES}
    faults = []
    print(f"{'Things, combatants':20}", *(f"{size!s:>10}" for size in SIZES))
    for name in next(iter(nights.values())):
        replies = {key: [requests[name]() for _ in range(SAMPLES)] for key, requests in nights.items()}
        faults += [f"{name}: {reply.status}" for own in replies.values() for reply in own if reply.status > 204]
        slowest = [max(median(reply.seconds for reply in replies[game, size]) for game in GAMES) for size in SIZES]
        print(f"{name:20}", *(f"{1000 * seconds:10.0f}" for seconds in slowest))
    return faults
