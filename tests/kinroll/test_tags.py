"""The template tags that every page has."""

from datetime import UTC, datetime

from bs4 import BeautifulSoup

from kinroll.web.tags import day


def test_a_day_is_in_utc_and_says_so_until_a_script_changes_it():
    moment = datetime(2026, 3, 7, 3, 30, tzinfo=UTC)

    element = BeautifulSoup(day(moment), "lxml").time

    assert element.text == "7 March 2026"
    assert element["title"] == "2026-03-07 03:30 UTC"
    assert element["datetime"] == "2026-03-07T03:30:00+00:00"
