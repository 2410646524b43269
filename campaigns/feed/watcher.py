"""One watcher for each server process, which reads the pulses of the campaigns whose pages are open.

Reading them several times a second serves both databases and any number of servers, with no broker.
"""

import asyncio
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass, field

from django.db import Error, connection

from campaigns.models import Member

SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(eq=False)
class Listener:
    member_id: int
    # The member's pulse as last read, or None once they are no longer in the campaign.
    pulse: int | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def hear(self, pulse: int | None) -> None:
        if pulse != self.pulse:
            self.pulse = pulse
            self.changed.set()


class Watcher:
    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self._task: asyncio.Task[None] | None = None
        # One thread, and so one connection to the database.
        self._thread = ThreadPoolExecutor(1)

    def count_for(self, member: Member) -> int:
        return len([listener for listener in list(self.listeners) if listener.member_id == member.pk])

    @contextmanager
    def listening(self, member: Member) -> Iterator[Listener]:
        listener = Listener(member.pk, member.pulse)
        self.listeners.add(listener)
        if not self._task or self._task.done():
            # It outlives this request, so it takes nothing from the request's context.
            self._task = asyncio.create_task(self._watch(), context=Context())
        try:
            yield listener
        finally:
            self.listeners.remove(listener)

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        while self.listeners:
            listeners = list(self.listeners)
            member_ids = {listener.member_id for listener in listeners}
            pulses = await loop.run_in_executor(self._thread, _pulses, member_ids)
            if pulses is not None:
                for listener in listeners:
                    listener.hear(pulses.get(listener.member_id))
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        self._thread.submit(_disconnect)


def _pulses(member_ids: Collection[int]) -> dict[int, int] | None:
    """The pulse of each of these members who is still present. None while the database is away."""
    members = Member.objects.present().filter(pk__in=member_ids)
    try:
        rows = list(members.values_list("pk", "is_gm", "campaign__pulse", "campaign__secret_writes"))
    except Error:
        _disconnect()
        return None
    return {pk: pulse if is_gm else pulse - secret_writes for pk, is_gm, pulse, secret_writes in rows}


def _disconnect() -> None:
    connection.close()


WATCHER = Watcher()
