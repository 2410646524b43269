"""Which rules a stored sheet follows when the campaign's rules change."""

from rulesets import loading
from tests.cases import knight
from tests.factories import approve, build, set_rules


def lower_the_rank_limit(gm, campaign):
    """Cap Social Class at 12, below the knight's 15, and then load the shipped rules again as an upgrade would."""
    set_rules(gm, campaign, social_rank_limit=12)
    loading.load_fixtures()


def test_a_draft_follows_the_new_rules(campaign, gm, player):
    draft = build(campaign, player.user, knight())

    lower_the_rank_limit(gm, campaign)

    assert "Go back to Station" in player.open("character", draft).text("#moves")


def test_an_approved_sheet_keeps_its_rules_and_the_gm_is_told_that_it_no_longer_fits(campaign, gm, player):
    wulfric = build(campaign, player.user, knight())
    approve(wulfric)

    lower_the_rank_limit(gm, campaign)

    assert "Social Class 15" in player.open("character", wulfric, tab="full").text("#sheet")
    assert "does not fit the current rules" in gm.open("review", wulfric).text(".first")
