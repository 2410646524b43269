"""Making a Fantasy Wargaming character, and what its sheet shows to whom."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.engine.figures import Origin
from rulesets.engine.replay import generate
from rulesets.engine.sheet import Audience
from rulesets.games.fantasy_wargaming import GAME
from rulesets.games.fantasy_wargaming.purse import coins
from tests.cases import knight, replayed, thief


@given(seed=st.integers(), limit=st.none() | st.integers(3, 22), penalty=st.integers(0, 6), reverses=st.booleans())
def test_any_dice_give_a_legal_character(seed, limit, penalty, reverses):
    settings = {"social_rank_limit": limit, "female_penalty": penalty, "aspecting_reverses_vices": reverses}
    character = generate(GAME, GAME.configured(settings), Random(seed))
    values = character.sheet.values
    assert character.complete
    for row in GAME.rulebook["scores"]:
        assert 3 <= values[row.key] <= 18, row.key
    assert values["social_class"] <= (limit or 18)
    assert values["money_pence"] >= 0
    if values["calling"] == "thief":
        assert values["skill.stealing"] != "no"
    assert values["extra_languages"] <= max(0, values["intelligence"] - 14)


def test_a_score_lists_its_terms_and_what_each_rests_on():
    line = replayed(knight(settings={"social_rank_limit": 14})).sheet.line["social_class"]
    assert [(term.amount, term.origin) for term in line.reasons] == [
        (13, Origin.SOURCE),
        (1, Origin.SOURCE),
        (1, Origin.SOURCE),
        (-1, Origin.HOUSE),
    ]


def test_a_closed_mage_type_says_why():
    character = replayed(thief(calling="mage", mage_type="cabalist", estate="townsfolk"))
    assert character.problems[0].message == "Cabalist: townsfolk of Social Class 12–16; you are 7."


@pytest.mark.parametrize(
    ("settings", "choices", "key"),
    [
        ({"closed_cultures": ["ad_1100"]}, {}, "warrior_type"),
        ({"closed_orders": ["monks"]}, {"calling": "cleric", "order": "monks"}, "order"),
        ({"closed_mage_types": ["wizard"]}, {"calling": "mage", "mage_type": "wizard"}, "mage_type"),
    ],
)
def test_the_gm_can_close_a_type(settings, choices, key):
    (problem,) = replayed(knight(settings=settings, **choices)).problems
    assert problem.key == key
    assert "not in this campaign" in problem.message


def test_gear_comes_out_of_the_purse():
    character = replayed(knight(gear=[{"entry": "tent", "count": 2}]))
    assert character.sheet.values["money_pence"] == 20_000 - 2 * 72


def test_gear_that_costs_more_than_the_purse_holds_is_refused():
    character = replayed(thief(gear=[{"entry": "tent", "count": 14}]))
    assert character.problems[0].key == "gear"


@pytest.mark.parametrize(("pence", "text"), [(0, "0d"), (13, "1s 1d"), (20_000, "83\xa0GS 6s 8d")])
def test_pence_are_written_as_sovereigns_shillings_and_pence(pence, text):
    assert coins(pence) == text


def test_the_party_cannot_tell_a_thief_from_a_cleric():
    as_thief = replayed(thief()).sheet
    as_cleric = replayed(thief(calling="cleric", order="monks")).sheet
    assert as_thief.seen_by(Audience.PARTY) == as_cleric.seen_by(Audience.PARTY)


def test_a_player_can_show_the_party_their_calling():
    sheet = replayed(thief(show_calling=True)).sheet
    assert sheet.seen_by(Audience.PARTY).values["calling"] == "thief"


def test_riding_well_does_not_betray_a_warrior():
    sheet = replayed(knight(rolls={"agility": [4, 4, 4]})).sheet
    assert sheet.values["skill.riding"] == "well"
    assert sheet.seen_by(Audience.PARTY).values["skill.riding"] == "yes"


def test_secret_piety_is_the_gms_alone():
    sheet = replayed(knight(settings={"secret_piety": True})).sheet
    assert "piety" not in sheet.seen_by(Audience.OWNER).line
    assert "piety" in sheet.seen_by(Audience.GM).line


def test_piety_that_is_not_secret_is_seen_by_the_owner_and_the_gm():
    sheet = replayed(knight(settings={"secret_piety": False})).sheet
    assert "piety" in sheet.seen_by(Audience.OWNER).line
    assert "piety" in sheet.seen_by(Audience.GM).line


def test_a_revealed_bogey_moves_figures_but_not_station_or_purse():
    character = replayed(knight())
    bogey = GAME.secrets(character.facts)[0]
    reveal = bogey.reveal(GAME.rulebook)
    disgrace = replace(reveal, data={**reveal.data, "cells": {"score": "social_class", "change": -2}})
    values = GAME.sheet(character.facts, GAME.rulebook, [disgrace]).values
    assert values["social_class"] == 13
    assert values["leadership"] == 12.5
    assert values["status"] == "noble"
    assert values["money_pence"] == 20_000


def test_no_step_can_read_the_bogey_table():
    with pytest.raises(KeyError):
        GAME.rulebook["bogeys"]
