"""Previewing a change of rules, putting it into force, and moving approved sheets to it."""

import pytest

from tests.factories import approve, paste_table, set_rules, values


def preview_a_rank_limit_of_twelve(gm, campaign):
    """The limit is below Wulfric's Social Class, and above Aldith's."""
    return gm.open("house-rules", campaign).press("Preview changes", {"q.social_rank_limit": 12})


@pytest.fixture
def overtaken_preview(campaign, gm):
    """A preview of the rank limit, left open while another setting was saved."""
    preview = preview_a_rank_limit_of_twelve(gm, campaign)
    set_rules(gm, campaign, female_penalty=0)
    return preview


@pytest.fixture
def more_money_and_no_knights(campaign, wulfric, aldith, gm):
    """New rules, made after both sheets were approved. They close the culture that Wulfric's calling is from."""
    approve(wulfric)
    approve(aldith)
    paste_table(gm, campaign, "starting_money", "From,To,Name,Divisor\n1,22,All,1")
    set_rules(gm, campaign, closed_cultures="ad_1100")


def test_a_preview_says_what_would_change_and_saves_nothing(campaign, wulfric, aldith, gm):
    impacts = preview_a_rank_limit_of_twelve(gm, campaign).text("#impacts")

    assert "no longer Knight. Knight: Social Class 14 or more; you are 12." in impacts
    assert "Aldith" not in impacts
    assert values(wulfric)["social_class"] == 15


def test_a_preview_says_when_a_line_becomes_secret(campaign, wulfric, gm):
    approve(wulfric)

    preview = set_rules(gm, campaign, secret_piety=True)

    assert "Piety: seen by “its player” to “the GM alone”" in preview.text()


def test_rules_saved_twice_make_one_revision(campaign, gm):
    form = preview_a_rank_limit_of_twelve(gm, campaign).form("Save these rules")

    form.send()
    page = form.send()

    assert "Highest starting Social Class: 12" in page.text("#history")
    # The first revision holds the rules that the campaign began with.
    assert campaign.revisions.count() == 2


def test_a_player_is_told_what_new_rules_did_to_their_draft(campaign, wulfric, gm, player):
    preview_a_rank_limit_of_twelve(gm, campaign).press("Save these rules")

    assert "changed the house rules" in player.open("home").text()
    assert "no longer Knight" in player.open("character", wulfric).text("#talk")


def test_a_preview_that_other_rules_have_overtaken_is_not_saved(overtaken_preview):
    page = overtaken_preview.press("Save these rules")

    assert page.status == 409


def test_a_refused_preview_can_be_read_again_and_saved_on_top_of_the_other_rules(campaign, overtaken_preview, gm):
    overtaken_preview.press("Save these rules")

    gm.open(overtaken_preview.url).press("Save these rules")

    campaign.refresh_from_db()
    assert campaign.rules.settings["social_rank_limit"] == 12
    assert campaign.rules.settings["female_penalty"] == 0


def test_an_approved_sheet_stays_under_its_old_rules(more_money_and_no_knights, aldith):
    assert values(aldith)["money_pence"] == 960


def test_moving_all_sheets_leaves_behind_one_that_does_not_fit(
    more_money_and_no_knights, campaign, wulfric, aldith, gm
):
    page = gm.open("move-all", campaign).press("Move them all")

    assert "do not fit or have changed since you looked: Wulfric." in page.text()
    assert values(aldith)["money_pence"] > 960
    assert values(wulfric)["money_pence"] == 20_000


def test_a_waiver_lets_a_sheet_that_does_not_fit_be_moved(more_money_and_no_knights, wulfric, gm, player):
    gm.open("tools", wulfric).press("Allow it", {"option": "warrior_type ad_1100.knight", "reason": "Came over"})

    gm.open("review", wulfric).press("Move it")

    assert values(wulfric)["money_pence"] == 60_000
    assert "Allowed by the GM: Came over" in player.open("why", wulfric, line="warrior_type").text("main")
