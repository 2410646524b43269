"""Every page, and every route of the API, in a usual campaign and in one of ten times its size."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

from django.urls import NoReverseMatch, URLPattern, URLResolver, get_resolver, reverse

from benchmarks.family import grow
from benchmarks.harness import Browser, Reply, Server
from benchmarks.journal import a_vault, fill_the_log
from benchmarks.world import log_in, random_character, seat_a_party
from campaigns.connections.writes import make_token, set_calendar
from characters.desk.guests.writes import open_code
from characters.desk.npcs.writes import make_npcs
from characters.encounters import writes as encounters
from characters.exchange.writes import set_shared
from characters.family.turning import set_year
from characters.journal.folders.reading import Archive
from characters.journal.folders.writes import take_pages
from characters.models import Readers
from characters.play.calls import rolls_of
from characters.play.holders import holder_for, outlook_of
from characters.play.running import Done
from characters.play.writes import perform
from rulesets.engine.sheet import Audience
from rulesets.gamefiles import game_in
from rulesets.library import LIBRARY, library_file

# One that has ties, and the largest that is written in a file.
GAMES = ("lost-songs", "fifth-edition")
SCALES = (1, 10)
# What a usual campaign has. Ten times the players is one more than a campaign can have beside its GM.
PLAYERS, MOST_PLAYERS, NPCS, PAGES, ENTRIES, PEOPLE, THINGS, FOES = 5, 49, 4, 100, 2_000, 20, 20, 4
SAMPLES = 3
# One that takes longer is timed once more, and not three times.
SLOW_SECONDS = 0.3
# Only the slowest are printed.
SHOWN = 25
_NEVER_ENDS = ("stream",)
_QUERIES = {"search": {"q": "dor"}, "suggest-pages": {"q": "page 1"}}


def _routes(patterns: Sequence[Any], inherited: tuple[str, ...] = ()) -> Iterator[tuple[str, tuple[str, ...]]]:
    for pattern in patterns:
        parameters = (*inherited, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver) and not pattern.namespace:
            yield from _routes(pattern.url_patterns, parameters)
        elif isinstance(pattern, URLPattern) and pattern.name and pattern.name not in _NEVER_ENDS:
            yield pattern.name, parameters


class World:
    def __init__(self, server: Server, game: str, scale: int) -> None:
        rules = game_in(library_file(game)).rulebook if game in LIBRARY else None
        seats = seat_a_party(game, rules, min(PLAYERS * scale, MOST_PLAYERS))
        self.campaign, self.character, rng = seats.campaign, seats.characters[0], Random(scale)
        self.gm = gm = self.campaign.members.get(is_gm=True)
        self.browsers = [Browser(server.port, log_in(user)) for user in (seats.player, gm.user)]
        self.browsers.append(Browser(server.port))
        for _ in range(scale):
            make_npcs(self.campaign, gm.user, wishes={}, count=NPCS, token=uuid4())
        take_pages(gm, Archive(a_vault(PAGES * scale, rng)).folder())
        self.campaign.pages.filter(title__startswith="Page").update(audience=Readers.PARTY)
        fill_the_log(gm, seats.player, ENTRIES * scale, rng)
        grow(gm, [each.page.pk for each in seats.characters], PEOPLE * scale)
        set_year(gm, 400)
        items = "\n".join(f"Gem #{number} × 99" for number in range(THINGS * scale))
        self._do(self.campaign.pk, "prepare-loot", loot="Cave", items=items)
        self._do(self.campaign.pk, "hand-out", loot="Cave", target=str(self.character.pk))
        self.thing = outlook_of(holder_for(gm, self.character.pk)).facts.things[-1].id
        foe = self.campaign.rules.tables["foes"].live[0]
        self.action = self._do(self.character.pk, "add-companion", like=foe.key).entries[0].action
        party = [each.pk for each in seats.characters]
        self.fight = encounters.prepare(gm, uuid4(), party, f"{foe.label} × {FOES * scale}", begin_now=True)
        self.draft = random_character(seats.workshop, seats.player, rng)
        set_shared(self.character, True, gm.user)
        set_calendar(gm, wanted=True)
        open_code(self.campaign, gm.user)
        self.token = make_token(gm, uuid4(), "Timing", read_only=False, sees_secrets=True)
        for changed in (self.campaign, self.character, gm):
            changed.refresh_from_db()

    def _do(self, holder: Any, action: str, **answers: str) -> Done:
        result = perform(self.gm, holder, action, answers, uuid4())
        assert isinstance(result, Done), result
        return result

    def _arguments(self, route: str) -> dict[str, Any]:
        campaign, character = self.campaign, self.character
        codes = {"join": campaign.invites.get().code, "guest": campaign.guest_code, "calendar": self.gm.calendar_code}
        keys = {"step": campaign.game.steps[0].key, "game-page": campaign.game.key, "list": "spells"}
        keys["change"] = campaign.game.play.trackers[0].key
        is_of_the_tree = route in ("person", "edit-person", "add-relative")
        return {
            "campaign_id": campaign.pk,
            "character_id": (self.draft if route in ("step", "submit", "start-over") else character).pk,
            "holder_id": character.pk,
            "thing_id": self.thing,
            "page_id": character.page.pk if is_of_the_tree else campaign.pages.get(title="Page 7").pk,
            "bond_id": campaign.bonds.values_list("pk", flat=True)[0],
            "encounter_id": self.fight.pk,
            "action": self.action,
            "code": codes.get(route, character.share_code),
            "key": keys.get(route, "throw" if route.startswith("act") else "foes"),
            "number": 1,
            "page": "player",
            "role": "child",
        }

    def pages(self) -> Iterator[tuple[str, list[Callable[[], Reply]]]]:
        """Each as a player, the GM and a visitor ask for it. One that needs what this campaign lacks has none."""
        line = {"line": next(each.key for each in self.character.sheet_for(Audience.OWNER).lines if each.reasons)}
        for route, parameters in _routes(get_resolver().url_patterns):
            arguments = self._arguments(route)
            try:
                query = line if route.endswith("why") else _QUERIES.get(route)
                path = reverse(route, kwargs={name: arguments[name] for name in parameters}, query=query)
            except (KeyError, NoReverseMatch):
                yield route, []
            else:
                yield route, [partial(browser.get, path) for browser in self.browsers]

    def api(self) -> Iterator[tuple[str, list[Callable[[], Reply]]]]:
        character, throw = self.character, {"answers": {"dice": "2d6"}}
        ids = {"ID": character.pk, "THING": self.thing, "PAGE": self.campaign.pages.get(title="Page 7").pk}
        ids["COMPANION"] = self.campaign.holders.get(kind="companion").pk
        reads = "campaigns characters characters/ID party encounters pages pages?q=dor pages/PAGE family feed log"
        bodies: dict[str, Any] = dict.fromkeys(reads.split()) | {
            "characters/ID/rolls": {"roll": next(iter(rolls_of(character)))},
            "characters/ID/trackers": {"tracker": self._arguments("change")["key"], "change": -1},
            "characters/ID/things": {"name": "Torch"},
            "characters/ID/things/THING/give": {"to": "party", "count": 1},
            "characters/ID/actions/throw": throw,
            "companions/COMPANION/actions/throw": throw,
            "party/actions/throw": throw,
            "pages?": {"title": "A note", "text": "Of little account."},
        }
        for route, body in bodies.items():
            path = "/".join(str(ids.get(part, part)) for part in route.split("/"))
            yield f"API {'GET' if body is None else 'POST'} {route.rstrip('?')}", [partial(self._call, path, body)]

    def _call(self, path: str, body: Any) -> Reply:
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": str(uuid4())}
        headers |= {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        return self.browsers[0].request(f"/api/v1/{path}", body and json.dumps(body).encode(), headers)


def run(server: Server) -> list[str]:
    """Prints the slowest routes' medians, in milliseconds, for whichever reader and game is slowest."""
    seconds: dict[str, list[float]] = {}
    faults = []
    for game in GAMES:
        for column, scale in enumerate(SCALES):
            world = World(server, game, scale)
            for route, requests in (*world.pages(), *world.api()):
                own = seconds.setdefault(route, [0] * len(SCALES))
                for request in requests:
                    # The first fills caches, and shows whether this reader has such a page.
                    first = request()
                    faults += [f"{route}: {first.status}"] * (first.status >= 500)
                    if first.status == 200:
                        samples = range(SAMPLES if first.seconds < SLOW_SECONDS else 1)
                        own[column] = max(own[column], median(request().seconds for _ in samples))
    timed = {route: own for route, own in seconds.items() if own[0]}
    print(f"{'Times the usual size':40}", *(f"{scale:>8}" for scale in SCALES))
    rows = sorted(timed.items(), key=lambda row: -max(row[1]))[:SHOWN]
    middle = [median(own[column] for own in timed.values() if own[column]) for column in range(len(SCALES))]
    for route, own in (*rows, (f"The median of all {len(timed)}", middle)):
        print(f"{route:40}", *(f"{1000 * each:8.0f}" if each else " refused" for each in own))
    print("With no page to time:", *(route for route in seconds if route not in timed))
    return faults
