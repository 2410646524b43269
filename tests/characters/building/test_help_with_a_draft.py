"""A draft that its player does not fill in alone: the GM answers a step, or the dice finish the rest."""

import pytest

from tests.cases import knight
from tests.factories import build, values


@pytest.fixture
def half_built(campaign, player):
    return build(campaign, player.user, knight(without=["estate"]))


def roll_ids(character):
    return set(character.rolls.values_list("pk", flat=True))


def test_edits_to_one_step_by_the_gm_and_the_player_are_both_kept(wulfric, gm, player):
    gms_form = gm.open("step", wulfric, "who").form("Continue")
    players_form = player.open("step", wulfric, "who").form("Continue")

    gms_form.send({"q.age": "40"})
    players_form.send({"q.name": "Osbert"})

    assert values(wulfric)["age"] == 40
    assert values(wulfric)["name"] == "Osbert"


def test_finishing_at_random_keeps_the_stored_dice_and_answers(half_built, player):
    rolls_before = roll_ids(half_built)

    page = player.open("build", half_built).press("Finish the rest")

    assert page.url.endswith("/submit/")
    assert values(half_built)["name"] == "Wulfric"
    assert values(half_built)["physique"] == 15
    assert rolls_before < roll_ids(half_built)


def test_finishing_at_random_a_second_time_changes_nothing(half_built, player):
    form = player.open("build", half_built).form("Finish the rest")
    form.send()
    finished = values(half_built)

    form.send()

    assert values(half_built) == finished
