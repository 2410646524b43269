"""Bogeys: a player rolls their numbers, but learns what they mean only when the GM reveals them."""

from dataclasses import replace

import pytest

from campaigns.rules.writes import revise
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row
from tests.cases import knight
from tests.factories import approve, build


@pytest.fixture(autouse=True)
def cursed(campaign, gm):
    """Every Bogey takes 2 from Physique. Wulfric has three Bogeys, and Physique 15 without them."""
    row = Row("curse", "Cursed by eels", Origin.HOUSE, 1, 100, {"score": "physique", "change": -2})
    table = replace(campaign.rules.tables["bogeys"], rows=(row,))
    revise(campaign, gm.user, campaign.rules.with_tables([table]), "Edited.")


def test_an_unrevealed_bogey_leaves_no_trace_in_the_builder(campaign, player):
    draft = build(campaign, player.user, knight())

    for step in campaign.game.steps:
        page = player.open("step", draft, step.key, htmx=True)
        assert "eels" not in page.html.lower(), step.key


def test_an_unrevealed_bogey_leaves_no_trace_once_the_sheet_is_approved(campaign, wulfric, player, fellow):
    approve(wulfric)
    views = [
        ("character", wulfric),
        ("dice-log", wulfric),
        ("party", campaign),
        ("party-poll", campaign),
        ("house-rules", campaign),
        ("table", campaign, "bogeys"),
        ("home",),
    ]

    for person in (player, fellow):
        assert "Physique 15" in person.open("character", wulfric, tab="full").text("#sheet")
        for view in views:
            page = person.open(*view)
            assert "eels" not in page.html.lower(), f"{person.user} at {page.url}"


def test_a_reveal_sent_twice_reveals_one_bogey(wulfric, gm, player):
    form = gm.open("review", wulfric).form("Reveal")

    form.send()
    form.send()

    assert "Physique 13" in player.open("character", wulfric, tab="full").text("#sheet")


def test_the_remaining_bogeys_are_revealed_all_at_once_and_only_to_their_owner(campaign, wulfric, gm, player, fellow):
    gm.open("review", wulfric).press("Reveal")

    gm.open("party", campaign).press("Reveal")

    owners_sheet = player.open("character", wulfric, tab="full").text("#sheet")
    assert "Physique 9" in owners_sheet
    assert "Cursed by eels" in owners_sheet
    assert "eels" not in fellow.open("character", wulfric).html
