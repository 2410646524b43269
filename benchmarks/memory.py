"""The most memory that a server's processes take, while they print and read uploads at the stated limits. For Linux."""

import gzip
import json
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from uuid import uuid4

from benchmarks.harness import CSRF_TOKEN, Server

# A character file at its limit takes about ten times its size to read.
MOST_SERVER_MEGABYTES = 600
MOST_WORKER_MEGABYTES = 250
# This caps what a process reserves, which with a stack for each thread is more than it uses.
CAP_BYTES = 2**30
# Enough to fill the server's threads.
AT_ONCE = 16
# Uploads take seconds each, so fewer are sent.
SLOW_AT_ONCE = 6
SECONDS_TO_WAIT = 600


@dataclass
class Answer:
    status: int
    content: bytes


class Client:
    """Sends each request on a connection of its own."""

    def __init__(self, port: int, session: str) -> None:
        self.port = port
        self.session = session

    def get(self, path: str) -> Answer:
        return self._send("GET", path, None, "text/plain", expected=200)

    def upload(self, path: str, field: str, content: bytes) -> Answer:
        boundary = uuid4().hex
        opening = f'--{boundary}\r\nContent-Disposition: form-data; name="{field}"; filename="upload"\r\n\r\n'
        token = f'\r\n--{boundary}\r\nContent-Disposition: form-data; name="token"\r\n\r\n{uuid4()}'
        closing = f"\r\n--{boundary}--\r\n"
        body = opening.encode() + content + token.encode() + closing.encode()
        return self._send("POST", path, body, f"multipart/form-data; boundary={boundary}", expected=302)

    def _send(self, method: str, path: str, body: bytes | None, content_type: str, expected: int) -> Answer:
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Accept-Encoding": "gzip",
            "Content-Type": content_type,
        }
        connection = HTTPConnection("127.0.0.1", self.port, timeout=SECONDS_TO_WAIT)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        if response.status != expected:
            raise HTTPException(f"{method} {path} answered {response.status}.")
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        return Answer(response.status, content)


@dataclass
class Process:
    pid: int
    is_worker: bool

    def cap(self) -> None:
        resource.prlimit(self.pid, resource.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))

    def take_peak(self) -> int | None:
        """Its most resident megabytes since the last call, or None if it has ended."""
        folder = Path(f"/proc/{self.pid}")
        try:
            found = re.search(r"VmHWM:\s+(\d+)", (folder / "status").read_text())
            # Writing 5 sets the peak back to the present size.
            (folder / "clear_refs").write_text("5")
        except OSError:
            return None
        return int(found[1]) // 1024 if found else None

    def faults(self, peak: int | None) -> list[str]:
        name = "the worker" if self.is_worker else "a server process"
        most = MOST_WORKER_MEGABYTES if self.is_worker else MOST_SERVER_MEGABYTES
        if peak is None:
            return [f"{name} has ended."]
        if peak >= most:
            return [f"{name} took {peak} MB, and should stay under {most}."]
        return []


def run() -> list[str]:
    """Put one server through every case, print its processes' peaks, and return the faults."""
    # These use models, which can be imported only inside an installation.
    from benchmarks.crowds import game_master
    from benchmarks.world import log_in

    faults = []
    with Server() as server:
        client = Client(server.port, log_in(game_master()))
        processes = [Process(server.process.pid, is_worker=False), Process(server.worker().pid, is_worker=True)]
        for process in processes:
            process.cap()
        print(f"{'Peak memory, in MB':<60}the server, then the worker")
        for title, case in _cases(client):
            faults += [f"{title}: {fault}" for fault in _measure(title, case, processes)]
    return faults


def _measure(title: str, case: Callable[[], object], processes: list[Process]) -> list[str]:
    faults = []
    start = time.monotonic()
    try:
        case()
    except (HTTPException, OSError) as fault:
        faults.append(str(fault))
    seconds = time.monotonic() - start
    peaks = [process.take_peak() for process in processes]
    columns = "".join(f"{peak or '-':>6}" for peak in peaks)
    print(f"{title:<60}{columns}  ({seconds:.0f} s)", flush=True)
    for process, peak in zip(processes, peaks, strict=True):
        faults += process.faults(peak)
    return faults


def _cases(client: Client) -> Iterator[tuple[str, Callable[[], object]]]:
    from benchmarks import crowds, uploads
    from characters.exchange.pdf_views import MOST_IN_ONE_PIECE, MOST_SHEETS

    party = crowds.party_with_portraits(6)
    campaign_url = party[0].campaign.get_absolute_url()
    print_party = partial(client.get, f"{campaign_url}pdf/")
    yield "A party of 6, 25 times", partial(_send_all, [print_party] * 25)
    heaviest = [print_party]

    print_full_sheet = partial(client.get, f"{crowds.with_a_full_sheet().get_absolute_url()}pdf/")
    yield "A sheet with the most items and notes", partial(_send_all, [print_full_sheet] * 2)

    clan_url = crowds.party_with_portraits(MOST_IN_ONE_PIECE, "lost-songs")[0].campaign.get_absolute_url()
    in_one_piece = [partial(client.get, f"{clan_url}{path}") for path in ("pdf/summary/", "family/", "family/?as=png")]
    yield f"The summary and the family chart of {MOST_IN_ONE_PIECE}", partial(_send_all, in_one_piece * 2)

    largest_url = crowds.party_with_portraits(MOST_SHEETS)[0].campaign.get_absolute_url()
    yield f"A party of {MOST_SHEETS}", partial(_send_all, [partial(client.get, f"{largest_url}pdf/")] * 2)

    for name, picture in uploads.pictures():
        upload = partial(client.upload, f"{party[0].get_absolute_url()}share/", "portrait", picture)
        yield f"Portraits: {name} ({_decoders_peak(picture)} MB to decode)", partial(_send_all, [upload] * SLOW_AT_ONCE)
        heaviest.append(upload)

    for name, table in uploads.tables():
        upload = partial(client.upload, f"{campaign_url}tables/names/import/", "file", table)
        yield f"Tables: {name}", partial(_send_all, [upload] * SLOW_AT_ONCE)
        heaviest.append(upload)

    played = crowds.with_a_short_log()
    exported = json.loads(client.get(crowds.file_url(played)).content)
    for name, file in (("a full log", uploads.with_a_full_log), ("a large table", uploads.with_the_largest_table)):
        upload = partial(client.upload, f"{played.campaign.get_absolute_url()}import/", "file", file(exported))
        yield f"Character files: {name}", partial(_send_all, [upload] * SLOW_AT_ONCE)
        heaviest.append(upload)

    export = partial(client.get, crowds.file_url(crowds.with_a_full_log()))
    yield "Exporting a full log", partial(_send_all, [export] * SLOW_AT_ONCE)
    heaviest.append(export)

    yield "One of each at once", partial(_send_all, heaviest)


def _decoders_peak(picture: bytes) -> int:
    """The most resident megabytes of the process that shrinks the picture, which is too brief to watch in a server."""
    # A child's peak starts at its parent's size, so a small parent stands between.
    program = (
        "import resource, sys; from rulesets.pictures import shrunk; shrunk(sys.stdin.buffer.read(), 512);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
    )
    return int(subprocess.check_output([sys.executable, "-c", program], input=picture))


def _send_all(requests: list[partial[Answer]]) -> None:
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for sent in [pool.submit(request) for request in requests]:
            sent.result()
