import os
import shutil

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler

from tests.cases import knight
from tests.factories import approve, build

from .seat import DESKTOP, Seat

# Playwright runs an event loop in the tests' thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Not the headless shell, which keeps no page in memory for Back.
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    assert chromium, "The browser tests need chromium on PATH."
    return {
        **browser_type_launch_args,
        "executable_path": chromium,
        # With no graphics card, Chromium would spend much of a run on imitating one.
        "args": ["--disable-gpu"],
        # People's browsers have this cache on, and Playwright turns it off.
        "ignore_default_args": ["--disable-back-forward-cache"],
    }


@pytest.fixture(scope="session")
def browser_without_page_cache(launch_browser):
    """A browser whose Back loads a page from the HTTP cache, as any does once the page has left its memory."""
    browser = launch_browser(ignore_default_args=[])
    yield browser
    browser.close()


@pytest.fixture(autouse=True)
def cached_static_files(monkeypatch):
    """As when Kinroll serves. Each page would otherwise ask for some forty files again."""
    serve = StaticFilesHandler.serve

    def serve_for_an_hour(handler, request):
        response = serve(handler, request)
        response["Cache-Control"] = "max-age=3600"
        return response

    monkeypatch.setattr(StaticFilesHandler, "serve", serve_for_an_hour)


@pytest.fixture
def seat(browser, live_server, transactional_db):
    """Opens a browser for one more person. Any console error in any of them fails the test."""
    seats = []

    def open_seat(user=None, browser=browser, **options):
        new_seat = Seat(browser, live_server.url, **options)
        seats.append(new_seat)
        if user:
            new_seat.log_in(user)
        return new_seat

    yield open_seat

    errors = []
    for opened in seats:
        errors += opened.errors
        opened.page.context.close()
    assert errors == []


@pytest.fixture
def me(seat, player):
    return seat(player.user)


@pytest.fixture
def wulfric(campaign, player):
    return build(campaign, player.user, knight())


@pytest.fixture
def unrolled(campaign, player):
    """A draft that stands at the Characteristics step, with Physique still to roll."""
    return build(campaign, player.user, knight(without=["physique"]))


@pytest.fixture
def veteran(wulfric):
    """Wulfric, approved and in play."""
    return approve(wulfric)


@pytest.fixture
def the_gm(seat, gm):
    return seat(gm.user, viewport=DESKTOP)
