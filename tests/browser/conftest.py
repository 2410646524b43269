import os
import shutil

import pytest

from .seat import Seat

# Playwright runs an event loop in the tests' thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert chromium, "The browser tests need chromium on PATH."
    return {**browser_type_launch_args, "executable_path": chromium}


@pytest.fixture
def seat(browser, live_server, transactional_db):
    """Opens a browser for one more person. Any console error in any of them fails the test."""
    seats = []

    def open_seat(user=None, **options):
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
