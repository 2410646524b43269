"""Open pages, on the real server."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from characters.desk.writes import keep_seat
from tests.cases import knight
from tests.factories import approve, build
from tests.real_server import RealServer

from .seat import TIMEOUT_MS, Seat

pytestmark = pytest.mark.browser

LONGER_THAN_A_MESSAGE_TAKES_MS = 1_000


@pytest.fixture
def watcher(browser, transactional_db, fellow, tmp_path):
    with RealServer(tmp_path) as server:
        seat = Seat(browser, server.url)
        seat.log_in(fellow.user)
        yield seat
        seat.page.context.close()


def expect_live(seat, live=True):
    expect(seat.page.locator("body[data-live]")).to_have_count(int(live), timeout=TIMEOUT_MS)


def test_a_page_follows_its_stream_and_catches_up_after_being_hidden(watcher, campaign, player):
    # With its clock stopped, the page cannot poll.
    watcher.page.clock.install()
    watcher.page.clock.pause_at(watcher.page.evaluate("Date.now() / 1000") + 1)
    watcher.open("party", campaign)
    expect_live(watcher)

    build(campaign, player.user, knight(name="Wulfric"))
    watcher.sees("Wulfric")

    watcher.set_hidden(True)
    expect_live(watcher, False)
    build(campaign, player.user, knight(name="Osbert"))
    watcher.set_hidden(False)
    watcher.sees("Osbert")
    assert watcher.errors == []


def test_a_page_polls_while_a_proxy_holds_its_stream_back_and_then_reconnects(watcher, campaign, player):
    held_back = []
    watcher.page.route("**/stream/", lambda route: held_back.append(route), times=1)
    watcher.open("party", campaign)

    build(campaign, player.user, knight(name="Wulfric"))

    watcher.sees("Wulfric")
    expect_live(watcher)
    assert len(held_back) == 1


def test_a_change_that_comes_while_a_page_is_being_fetched_is_fetched_too(watcher, campaign, player):
    watcher.page.clock.install()
    watcher.page.clock.pause_at(watcher.page.evaluate("Date.now() / 1000") + 1)
    with watcher.page.expect_response("**/poll/*"):
        watcher.open("party", campaign)

    def answer_late(route):
        answer = route.fetch()
        keep_seat(campaign, campaign.owner, "Second", uuid4())
        watcher.page.wait_for_timeout(LONGER_THAN_A_MESSAGE_TAKES_MS)
        route.fulfill(response=answer)

    watcher.page.route("**/poll/*", answer_late, times=1)
    keep_seat(campaign, campaign.owner, "First", uuid4())

    watcher.sees("Second")


def test_a_page_stops_asking_once_it_is_up_to_date(watcher, campaign, fellow):
    polls = []
    watcher.page.on("request", lambda request: "/poll/" in request.url and polls.append(request))
    watcher.open("character", approve(build(campaign, fellow.user, knight())))
    expect_live(watcher)

    for tab in ("Gear", "Party", "Play"):
        watcher.tab(tab)
    watcher.page.wait_for_timeout(LONGER_THAN_A_MESSAGE_TAKES_MS)

    assert len(polls) <= 5
