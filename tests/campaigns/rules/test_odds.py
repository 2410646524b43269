"""The charts of what a campaign's rules tend to give."""

import pytest

from rulesets.engine.outlooks import sampling
from rulesets.games import GAMES
from tests.factories import set_rules


@pytest.fixture(autouse=True)
def small_sample(monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", 20)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_charts_and_none_is_empty(campaign, gm):
    page = gm.open("odds", campaign)

    charts_with_bars = page.select("table.bars:has(tr)")
    assert "A sample of 20" in page.text()
    assert charts_with_bars
    assert len(charts_with_bars) == len(campaign.game.odds)


@pytest.mark.parametrize("game", GAMES)
def test_a_second_visit_shows_the_same_odds_without_sampling_again(campaign, gm, monkeypatch):
    first_page = gm.open("odds", campaign)
    monkeypatch.delattr(sampling, "odds")

    second_page = gm.open("odds", campaign)

    assert second_page.text() == first_page.text()


def test_odds_that_were_cached_follow_a_change_of_rules(campaign, gm):
    gm.open("odds", campaign)

    set_rules(gm, campaign, social_rank_limit=3)

    assert "Social Class 3 100.0%" in gm.open("odds", campaign).text()
