"""Long work at the stated limits, with the worker killed part-way, while a player's writes are timed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from uuid import uuid4

from campaigns.models import Job
from campaigns.rules import writes as proposals
from characters.desk.rules.writes import put_into_force, under_earlier_rules
from characters.exchange.exporting import file_content
from characters.exchange.importing import arrival_of, take_in
from characters.models import Character, Status
from rulesets.engine.sheet import Audience

from . import world
from .harness import Browser, Server

NPCS = 200
NPCS_AT_ONCE = 20
LOG_ENTRIES = 20_000
MOST_SECONDS = 300


class LongWork:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.table = world.seat_a_party("fantasy-wargaming")
        self.campaign = self.table.campaign
        self.path = self.campaign.get_absolute_url()
        self.gm = Browser(server.port, world.log_in(self.campaign.owner))
        self.faults: list[str] = []

    def run(self) -> list[str]:
        with self._timing_other_writes(f"Making {NPCS} NPCs"):
            self._make_npcs()
        with self._timing_other_writes(f"Moving {NPCS + world.PARTY_SIZE} sheets"):
            self._move_them_all()
        imported = self._import_a_long_log()
        with self._timing_other_writes(f"Accepting a log of {LOG_ENTRIES:,} entries"):
            self.gm.send(f"{imported.get_absolute_url()}review/claim/", {"claim": 0, "accept": ""})
        self._check("the log is taken once", imported.entries.filter(status=Status.DONE).count() == LOG_ENTRIES)
        with self._timing_other_writes("Undoing its first entry"):
            self.gm.send(f"{self.path}log/undo/{imported.entries.earliest('id').action}/", {})
        self._check("the entry is undone", imported.entries.filter(status=Status.UNDONE).count() == 1)
        return self.faults

    def _make_npcs(self) -> None:
        for _ in range(NPCS // NPCS_AT_ONCE):
            self.gm.send(f"{self.path}npcs/", {"token": uuid4(), "seen.count": "", "q.count": NPCS_AT_ONCE})
            _wait_until(self._all_jobs_have_ended)
        self._check("each NPC is made once", self.campaign.characters.filter(hidden=True).count() == NPCS)

    def _move_them_all(self) -> None:
        gm = self.campaign.owner
        proposal = proposals.propose(self.campaign, gm, "Piety is secret.", settings={"secret_piety": True})
        put_into_force(self.campaign, proposal.pk, gm, "1")
        self.campaign.refresh_from_db()
        self.gm.send(f"{self.path}rules/move/", {"revision": 2})
        _wait_until(lambda: under_earlier_rules(self.campaign).count() < NPCS // 2)
        self.server.worker().kill()
        _wait_until(self._all_jobs_have_ended)
        moves = self.campaign.feed.filter(act="move").count()
        self._check("each sheet is moved once", moves == NPCS + world.PARTY_SIZE)

    def _import_a_long_log(self) -> Character:
        veteran = world.with_a_log(self.table, LOG_ENTRIES)
        arrival = arrival_of(BytesIO(file_content(veteran, Audience.GM)), self.campaign.game)
        return take_in(self.campaign.members.get(is_gm=True), arrival, uuid4())

    def _all_jobs_have_ended(self) -> bool:
        return not Job.objects.filter(outcome="").exists()

    def _check(self, what: str, holds: bool) -> None:
        if not holds:
            self.faults.append(f"It should be that {what}.")

    @contextmanager
    def _timing_other_writes(self, what: str) -> Iterator[None]:
        """Write to the campaign ten times a second. The longest wait shows how long its lock is held."""
        player = Browser(self.server.port, world.log_in(self.table.player))
        finished = threading.Event()
        waits = []

        def write() -> None:
            while not finished.wait(0.1):
                waits.append(player.send(f"{self.path}connect/", {"calendar": "on"}).seconds)

        writer = threading.Thread(target=write)
        writer.start()
        try:
            yield
        finally:
            finished.set()
            writer.join()
        print(f"{what}: another write waited {max(waits, default=0):.2f} s at most.")


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + MOST_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "The worker never finished."
        time.sleep(0.1)
