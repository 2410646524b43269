"""A preview or diff shows what then happens, and only that."""

from uuid import uuid4

import pytest

from characters.building.generating import finish_at_random
from characters.desk.members.writes import change_member
from characters.review.writes import grant_reroll
from tests.cases import example, knight
from tests.factories import act, approve, build, edit_row, move, propose_row, send_back, set_rules, submit, values


@pytest.fixture
def edric(campaign, player):
    return approve(build(campaign, player.user, example("a priest of Delaquain")))


def preview_of(gm, proposal):
    return gm.open(proposal.get_absolute_url())


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_preview_counts_what_was_taken_up_in_play(campaign, edric, gm, player):
    act(player, edric, "arms", weapon="dagger")

    preview = preview_of(gm, propose_row(campaign, "weapons", "dagger", damage=3))
    assert "Damage +2 to +4" in preview.text("#impacts")

    preview.press("Save these rules")
    assert "Damage +2 to +4" in move(gm, edric).text("#impacts")
    assert values(edric)["damage"] == 4


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_sheet_whose_points_were_spent_in_play_does_not_fit_a_lower_budget(campaign, edric, gm, player):
    set_rules(gm, campaign, point_budget=31)
    move(gm, edric)
    act(player, edric, "spend", buy="skill.sword")

    preview = set_rules(gm, campaign, point_budget=30)
    move(gm, edric)

    assert "Does not fit. Points left comes to −1" in preview.text("#impacts")
    assert values(edric)["points_left"] == 0


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_preview_lists_this_change_alone_and_calls_0_a_number(campaign, edric, gm):
    edit_row(campaign, "weapons", "mace", damage=5)

    impacts = set_rules(gm, campaign, point_budget=32).text("#impacts")

    assert "Damage" not in impacts
    assert "Points left 0 to 2" in impacts


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_preview_that_stops_a_replay_gives_no_figure_that_rests_on_the_step(campaign, edric, gm):
    impacts = set_rules(gm, campaign, point_budget=12).text("#impacts")

    assert "Does not fit" in impacts
    assert "Points spent" in impacts.partition("Not yet known")[2]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_rank_that_would_overfill_is_listed_and_its_player_told(campaign, gm, player):
    build(campaign, player.user, example("a plain build", gear=[{"entry": "spear", "rank": 2}]))

    preview = preview_of(gm, propose_row(campaign, "gear", "spear", handles=5))
    preview.press("Save these rules")

    assert "“5 of 3 (overfull)”" in preview.text("#impacts")
    assert "Rank 2 holds 5 handles, and has room for 3" in player.open("home").text("#news")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_sheet_is_not_moved_if_play_has_changed_what_it_would_do(campaign, edric, gm, player):
    edit_row(campaign, "weapons", "dagger", damage=3)
    form = gm.open("move-all", campaign).form("Move them all")
    act(player, edric, "arms", weapon="dagger")

    page = form.send()

    assert "have changed since you looked: Edric" in page.text()
    assert values(edric)["damage"] == 2


def test_a_rerolled_bogey_shows_both_numbers(campaign, wulfric, gm, player, dice):
    grant_reroll(submit(wulfric), gm.user, ["bogey.1"], "Cocked", uuid4())
    dice += [77]
    finish_at_random(wulfric, player.user)
    submit(wulfric)

    assert "No. 2: Not yet revealed No. 77: Not yet revealed" in gm.open("review", wulfric).text(".changes")


def test_the_review_of_a_character_that_has_played_compares_whole_sheets(campaign, gm, player):
    wulfric = approve(build(campaign, player.user, knight()))
    act(player, wulfric, "money", way="gain", coin240=10, coin12="", coin1="")
    send_back(wulfric)
    player.open("step", wulfric, "purse").press("Continue", {"q.gear.purse.tent": 1})
    submit(wulfric)

    assert "Purse 93 GS 6s 8d 93 GS 8d" in gm.open("review", wulfric).text(".changes")


@pytest.fixture
def co_gm(campaign, gm, fellow):
    change_member(campaign, gm.user, campaign.members.get(user=fellow.user).pk, "promote")
    return fellow


def test_two_gms_edits_of_different_rows_both_stand(campaign, gm, co_gm):
    second = preview_of(co_gm, propose_row(campaign, "equipment", "knife", by=co_gm.user, price=9))
    edit_row(campaign, "equipment", "tent", price=80)

    again = second.press("Save these rules")
    assert again.status == 409
    again.press("Save these rules")

    campaign.refresh_from_db()
    assert campaign.rules["equipment"]["tent"]["price"] == 80
    assert campaign.rules["equipment"]["knife"]["price"] == 9


def test_two_gms_edits_of_one_row_are_shown_to_clash(campaign, gm, co_gm):
    second = preview_of(co_gm, propose_row(campaign, "equipment", "tent", by=co_gm.user, price=9))
    edit_row(campaign, "equipment", "tent", price=80)

    assert "Tent" in second.press("Save these rules").text("#clashes")
