from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from django.utils import timezone


@pytest.fixture
def calendar_path(campaign, player):
    page = player.open("connections", campaign).press("Get a calendar link")
    return urlsplit(page.attribute("#calendar input[readonly]", "value")).path


@pytest.fixture
def clock(monkeypatch):
    """Sets the site's time. It starts a month before the night."""

    def set_to(*parts):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*parts, tzinfo=UTC))

    set_to(2027, 6, 1)
    return set_to
