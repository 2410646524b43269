"""The desk's list of who is ready for game night."""

import pytest

from tests.cases import knight, thief
from tests.factories import build, newcomer, submit


@pytest.fixture
def half_built(campaign, player):
    return build(campaign, player.user, knight(without=["estate"]))


def test_the_desk_says_whose_move_it_is(campaign, half_built, gm):
    third_player = newcomer(campaign, "third")
    submit(build(campaign, third_player.user, thief()))

    readiness = gm.open("desk", campaign).text("#ready")

    assert "Aldith Your move" in readiness
    assert "fellow Their move Start your character" in readiness
    assert "Their move Finish your character . At Station, step 5 of 12" in readiness


def test_a_reminder_names_game_night_and_links_to_the_builder(campaign, half_built, gm):
    gm.open("campaign-details", campaign).press("Save", {"q.game_night": "2100-01-08"})

    page = gm.open("desk", campaign)

    builder_link = f"http://testserver{half_built.get_absolute_url()}steps/"
    assert f"on Friday 8 January: {builder_link}" in page.html
