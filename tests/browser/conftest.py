import os
import shutil

import pytest

from .seat import Seat

# Playwright runs an event loop in the tests' thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    found = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert found, "The browser tests need chromium on PATH."
    return {**browser_type_launch_args, "executable_path": found}


@pytest.fixture
def seat(browser, live_server, transactional_db):
    """Opens a browser for one more person. Any console error in any of them fails the test."""
    seats = []

    def another(user=None, **options):
        seats.append(Seat(browser, live_server.url, **options))
        return seats[-1].log_in(user) if user else seats[-1]

    yield another
    errors = [error for one in seats for error in one.errors]
    for one in seats:
        one.page.context.close()
    assert errors == []
