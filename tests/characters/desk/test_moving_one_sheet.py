"""Moving one approved sheet to the campaign's current rules, from its review page."""

from tests.cases import thief
from tests.factories import approve, build, set_rules


def test_a_sheet_changes_only_once_the_gm_has_seen_the_difference_and_moved_it(campaign, gm, player):
    aldith = build(campaign, player.user, thief())
    approve(aldith)
    set_rules(gm, campaign, secret_piety=True)

    review_page = gm.open("review", aldith)
    assert "Piety: seen by its player the GM alone" in review_page.text(".first")
    assert "Piety" in player.open("character", aldith, tab="full").text("#sheet")

    review_page.press("Move it")
    assert "Piety" not in player.open("character", aldith, tab="full").text("#sheet")
