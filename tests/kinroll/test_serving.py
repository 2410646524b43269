"""The real server and its worker."""

import signal
import socket
import sys
from contextlib import ExitStack
from uuid import uuid4

import pytest
from django.urls import reverse

from campaigns.models import Job
from characters.desk.members.writes import change_member
from characters.desk.writes import keep_seat
from kinroll import keeping
from kinroll.management.commands.serve import free_address
from kinroll.serving import housekeeping
from kinroll.serving.housekeeping import living_workers
from tests.real_server import PATIENCE_SECONDS, RealServer, eventually

pytestmark = pytest.mark.django_db(transaction=True)

STALLED_UPLOAD = b"POST /accounts/login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000\r\n\r\nusername="


def next_message(stream):
    """The next line that is no comment, or nothing once the stream has ended."""
    while line := stream.readline():
        if line.strip() and not line.startswith(b":"):
            return line.strip()
    return b""


def test_a_server_streams_works_and_stops_with_its_terminal(campaign, gm, player, tmp_path, settings):
    """These share one test, since a server takes seconds to start."""
    with RealServer(tmp_path) as server, ExitStack() as uploads:
        for _ in range(50):
            uploads.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(STALLED_UPLOAD)
        assert server.get("/", player).status == 200
        assert len(server.processes()) == 2

        stream = server.get(reverse("stream", args=[campaign.pk]), player)
        assert stream.getheader("Content-Type") == "text/event-stream"
        assert stream.getheader("Content-Encoding") is None
        keep_seat(campaign, gm.user, "Grandfather", uuid4())
        assert next_message(stream) == b"data: changed"
        change_member(campaign, gm.user, campaign.members.get(user=player.user).pk, "remove")
        assert next_message(stream) == b""

        settings.SECONDS_OF_WORK_IN_A_REQUEST = 0
        gm.open("npcs", campaign).press("Roll them up")
        eventually(lambda: Job.objects.get().outcome)
        eventually(lambda: list(tmp_path.glob("backups/daily-*.kinroll")))

        server.process.send_signal(signal.SIGHUP)
        server.process.wait(PATIENCE_SECONDS)
        assert not server.answers()
        assert not living_workers().exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has further web processes.")
def test_nothing_outlives_a_server_that_is_killed(tmp_path):
    with RealServer(tmp_path, "--processes", "2") as server:
        eventually(lambda: living_workers().exists())
        assert len(server.processes()) == 3

        server.process.kill()

        eventually(lambda: not server.processes())
        assert free_address("127.0.0.1", server.port) == "127.0.0.1"


def test_a_chore_that_fails_stops_no_other(gm, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(housekeeping, "remind_channels", lambda: 1 / 0)

    housekeeping.chores()

    assert keeping.newest_daily()
