"""Open pages, on the real server."""

import pytest
from playwright.sync_api import expect

from tests.cases import knight
from tests.factories import build
from tests.real_server import RealServer

from .seat import TIMEOUT_MS, Seat

pytestmark = pytest.mark.browser


@pytest.fixture
def watcher(browser, transactional_db, fellow, tmp_path):
    with RealServer(tmp_path) as server:
        seat = Seat(browser, server.url)
        seat.log_in(fellow.user)
        yield seat
        seat.page.context.close()


def expect_live(seat, live=True):
    expect(seat.page.locator("body[data-live]")).to_have_count(int(live), timeout=TIMEOUT_MS)


def set_hidden(seat, hidden):
    seat.page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_page_follows_its_stream_and_catches_up_after_being_hidden(watcher, campaign, player):
    # With its clock stopped, the page cannot poll.
    watcher.page.clock.install()
    watcher.page.clock.pause_at(watcher.page.evaluate("Date.now() / 1000") + 1)
    watcher.open("party", campaign)
    expect_live(watcher)

    build(campaign, player.user, knight(name="Wulfric"))
    watcher.sees("Wulfric")

    set_hidden(watcher, True)
    expect_live(watcher, False)
    build(campaign, player.user, knight(name="Osbert"))
    set_hidden(watcher, False)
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
