"""The web server, which runs in the process that calls it."""

import asyncio
import gc
import signal
from contextlib import suppress

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from .children import SECONDS_TO_STOP

# Each open page holds one, for its stream.
MOST_CONNECTIONS = 1_000


def serve(address: str, port: int) -> None:
    """Serve until told to stop."""
    asyncio.run(_serve(address, port))


async def _serve(address: str, port: int) -> None:
    # It reads the list of static files as it is imported, so they must be ready by then.
    from kinroll.asgi import application

    # What is loaded by now lasts as long as the process, so the collector need never look at it again.
    gc.freeze()
    server = Server(
        application,
        address,
        port,
        interface=Interfaces.ASGINL,
        websockets=False,
        backlog=MOST_CONNECTIONS,
        log_level=LogLevels.error,
    )
    told_to_stop = asyncio.Event()
    _on_a_signal_to_stop(told_to_stop)
    serving = asyncio.create_task(server.serve())
    serving.add_done_callback(lambda _: told_to_stop.set())
    await told_to_stop.wait()
    server.stop()  # type: ignore[no-untyped-call]
    # Requests may finish. Open streams never do.
    with suppress(TimeoutError):
        await asyncio.wait_for(serving, SECONDS_TO_STOP)


def _on_a_signal_to_stop(event: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    stopping = [signal.SIGINT, signal.SIGTERM]
    # A terminal that closes stops it too, unless it was started under `nohup`.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stopping.append(signal.SIGHUP)
    for number in stopping:
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(event.set))
