"""A character's name is text, whatever a browser, a spreadsheet or a template would make of it."""

import pytest

from tests.cases import knight
from tests.factories import build, submit


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", "#pagebreak()", "{{ 7|add:7 }}"])
def test_a_name_is_shown_as_typed(campaign, player, gm, name):
    character = build(campaign, player.user, knight(name=name))
    submit(character)

    pages = [gm.open("home"), gm.open("party", campaign), gm.open("review", character)]

    for page in pages:
        assert name in page.text("main"), page.url
        assert page.select("main script") == [], page.url
