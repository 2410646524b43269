"""The template tags that every page has."""

from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser

from common.tags import day


def test_a_day_is_in_utc_and_says_so_until_a_script_changes_it():
    moment = datetime(2026, 3, 7, 3, 30, tzinfo=UTC)

    element = LexborHTMLParser(str(day(moment))).css_first("time")

    assert element.text() == "7 March 2026"
    assert element.attrs["title"] == "2026-03-07 03:30 UTC"
    assert element.attrs["datetime"] == "2026-03-07T03:30:00+00:00"
