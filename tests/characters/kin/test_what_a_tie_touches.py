"""What making or ending a tie does to the people and sheets on both sides."""

from uuid import uuid4

import pytest

from characters.building.generating import fill_in
from characters.building.writes import answer_step
from characters.desk.writes import keep_seat
from characters.kin import writes
from characters.models import Tie
from characters.review.writes import grant_reroll
from tests.cases import clansman, replayed
from tests.factories import act, approve, build, newcomer, submit, values

from .clan import NOBLE_FACE, make_kin, new_relative, post_to_ties

MERCANTILE_FACE = 3


def end_the_tie(character, by):
    writes.end(character, Tie.objects.get(ended=False).pk, by.user, as_gm=by.user == character.campaign.owner)


def tie_on(face, first, second, gm):
    writes.propose(first, second.pk, face, gm.user, uuid4(), as_gm=True)


@pytest.fixture
def traders(campaign, player, fellow):
    """Two approved characters who could be kin through the noble line or the mercantile."""
    first = build(campaign, player.user, clansman("Adalbert", [1, 3, 4]))
    second = build(campaign, fellow.user, clansman("Cunrad", [1, 3, 6]))
    return approve(first), approve(second)


def test_a_remade_tie_keeps_the_point_that_was_spent_and_no_other(traders, gm, player):
    adalbert, cunrad = traders
    tie_on(MERCANTILE_FACE, adalbert, cunrad, gm)
    act(player, adalbert, "spend", purchases={"mercantile.charm": 3})

    end_the_tie(adalbert, gm)
    tie_on(NOBLE_FACE, adalbert, cunrad, gm)

    assert values(adalbert)["unspent.mercantile"] == 0
    assert values(adalbert)["unspent.noble"] == 3
    assert values(cunrad)["unspent.mercantile"] == 2
    assert act(player, adalbert, "spend", purchases={"noble.riding": 1}).status == 200


def test_remaking_a_tie_on_the_same_face_gives_its_point_once(traders, gm, player):
    adalbert, cunrad = traders
    tie_on(NOBLE_FACE, adalbert, cunrad, gm)
    act(player, adalbert, "spend", purchases={"noble.riding": 3})

    end_the_tie(adalbert, gm)
    tie_on(NOBLE_FACE, adalbert, cunrad, gm)

    assert values(adalbert)["unspent.noble"] == 0


def test_a_remade_tie_offers_its_point_only_to_the_side_that_has_not_spent_it(traders, gm, player, fellow):
    adalbert, cunrad = traders
    tie_on(NOBLE_FACE, adalbert, cunrad, gm)
    act(player, adalbert, "spend", purchases={"noble.riding": 3})
    end_the_tie(adalbert, gm)

    tie_on(NOBLE_FACE, adalbert, cunrad, gm)

    newest = "#news li:first-child"
    assert player.open("home").text(newest).endswith("with Cunrad: 1 noble point, already spent.")
    assert fellow.open("home").text(newest).endswith("1 noble point to spend. Spend them in play. Go there")


def test_a_draft_whose_purchases_wait_for_a_remade_tie_has_no_point_to_spend(adalbert, cunrad, player, fellow):
    make_kin(adalbert, cunrad)
    answer_step(cunrad, fellow.user, "heritage", {"purchases": [{"pool": "noble", "entry": "riding", "count": 3}]})
    end_the_tie(adalbert, player)

    make_kin(adalbert, cunrad)

    assert fellow.open("home").text("#news li:first-child").endswith("with Adalbert: 1 noble point, already spent.")


def test_a_remade_tie_says_how_many_of_its_points_are_left(campaign, gm, player, fellow):
    adalbert = approve(build(campaign, player.user, clansman("Adalbert", [1, 1, 4])))
    brother = approve(build(campaign, fellow.user, clansman("Cunrad", [1, 1, 6])))
    make_kin(adalbert, brother)
    act(player, adalbert, "spend", purchases={"noble.riding": 6})
    end_the_tie(adalbert, gm)

    make_kin(adalbert, brother)

    assert values(adalbert)["unspent.noble"] == 1
    assert "2 noble points, with 1 left to spend." in player.open("home").text("#news li:first-child")


@pytest.fixture
def submitted_with_a_ties_point(adalbert, cunrad, fellow):
    make_kin(adalbert, cunrad)
    answer_step(cunrad, fellow.user, "heritage", {"purchases": [{"pool": "noble", "entry": "riding", "count": 3}]})
    return submit(cunrad)


def test_when_a_spent_tie_ends_the_sheet_stays(submitted_with_a_ties_point, adalbert, gm, player, fellow):
    cunrad = submitted_with_a_ties_point

    end_the_tie(adalbert, player)

    assert values(cunrad)["name"] == "Cunrad"
    assert values(cunrad)["skill.riding"] > 0
    home = fellow.open("home")
    assert "Revise your character . Go back to Heritage." in home.text("#moves")
    assert "submit it again" in home.text("#news")
    assert home.follow("Go there").url.endswith("/heritage/")
    assert "left the GM’s queue" in gm.open("home").text("#news")


def test_starting_over_first_says_whose_sheet_it_touches(submitted_with_a_ties_point, adalbert, player):
    warning = player.open("start-over", adalbert).text("#costs")

    assert "The tie with Cunrad ends" in warning
    assert "submit again" in warning


def test_a_new_tie_says_where_its_point_is_spent(adalbert, cunrad, player, fellow):
    make_kin(adalbert, approve(cunrad))

    assert player.open("home").follow("Go there").url.endswith("/steps/heritage/")
    assert fellow.open("home").follow("Go there").url.endswith("/play/spend/")


def test_the_gm_is_asked_for_a_kept_seat(campaign, adalbert, gm, player):
    kept = keep_seat(campaign, gm.user, "Grandfather", uuid4())
    fill_in(kept, gm.user, replayed(clansman("Hildebrand", [1, 2, 3])))
    writes.propose(adalbert, kept.pk, NOBLE_FACE, player.user, uuid4())

    desk = gm.open("desk", campaign)
    assert "Answer the tie proposed with Adalbert" in desk.text("#moves")

    desk.press("Accept")
    assert Tie.objects.get().made


def test_proposing_them_all_leaves_an_open_proposal_alone(campaign, traders, player):
    adalbert, cunrad = traders
    form = newcomer(campaign, "third").open("suggest-ties", campaign).form("Propose them all")
    writes.propose(adalbert, cunrad.pk, MERCANTILE_FACE, player.user, uuid4())

    form.send()

    assert [(tie.face, tie.ended) for tie in Tie.objects.all()] == [(MERCANTILE_FACE, False)]


def test_a_declined_pair_is_marked_and_not_suggested_again(campaign, adalbert, cunrad, player, fellow):
    writes.propose(adalbert, cunrad.pk, NOBLE_FACE, player.user, uuid4())
    fellow.open("home").press("Decline")

    page = player.open("suggest-ties", campaign)

    assert "declined" in page.text("#left-alone")
    assert "No tie can be added" in page.text()


def test_a_proposal_past_the_limit_needs_the_gm_to_allow_it(campaign, adalbert, cunrad, gm, player, fellow):
    writes.propose(cunrad, adalbert.pk, NOBLE_FACE, fellow.user, uuid4())
    proposal = Tie.objects.get()
    for name in ("Berta", "Dietmar"):
        make_kin(adalbert, new_relative(campaign, name, [1, 2, 3])[1])

    assert not player.open("home").select("button[name=accept]")
    assert post_to_ties(gm, adalbert, accept=proposal.pk).status == 409

    gm.open("ties", adalbert).press("Allow beyond the limit")
    proposal.refresh_from_db()
    assert proposal.made


def test_a_verdict_on_a_sheet_that_a_tie_has_changed_shows_the_cause_and_the_new_sheet(adalbert, cunrad, gm):
    verdict = gm.open("review", submit(adalbert)).form("Approve")
    make_kin(adalbert, cunrad)

    page = verdict.send({"text": "Well made."})

    assert page.status == 409
    assert "gm changed a family tie" in page.text(".notice.error")
    assert "Cunrad" in page.text("#sheet")
    assert "is approved" in page.press("Approve").text()


def test_a_new_bloodline_takes_an_ended_tie_off_the_sheet_that_is_kept(traders, gm):
    adalbert, cunrad = traders
    tie_on(NOBLE_FACE, adalbert, cunrad, gm)
    end_the_tie(adalbert, gm)

    grant_reroll(adalbert, gm.user, ["bloodline"], "Cocked", uuid4())

    assert values(adalbert)["kinship"] == []


def test_whoever_accepts_a_tie_is_told_where_to_spend_it(adalbert, cunrad, player, fellow):
    writes.propose(adalbert, cunrad.pk, NOBLE_FACE, player.user, uuid4())

    page = fellow.open("step", cunrad, "name").press("Accept")

    assert page.follow("Go there").url.endswith("/steps/heritage/")
