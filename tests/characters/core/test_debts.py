"""A fault that the actor causes is refused. One from outside is a debt, on a sheet that stays whole."""

from uuid import uuid4

import pytest

from characters.building import attempts
from characters.building.generating import finish_at_random
from characters.building.writes import answer_step
from characters.core.sheets import rebuild
from characters.desk.tools.writes import make_exception, withdraw_exception
from characters.models import Holder, State
from characters.play.recording import note
from characters.review.writes import grant_reroll
from common.refusals import Refused
from rulesets.engine.log.operations import Operation
from tests.cases import clansman, example, knight
from tests.characters.play.money import SOVEREIGN, move_money
from tests.factories import act, approve, build, send_back, thing, values


def adjust(character, key, amount):
    data = {"label": key, "amount": amount, "reason": "A gift"}
    make_exception(character, character.campaign.owner, "adjustment", key, data, uuid4())
    character.refresh_from_db()


def test_an_adjustment_that_has_been_spent_cannot_be_withdrawn(aldith, gm, fellow):
    adjust(approve(aldith), "money_pence", 10 * SOVEREIGN)
    move_money(fellow, aldith, "spend", sovereigns=14)

    with pytest.raises(Refused, match="Purse comes to −10\xa0GS"):
        withdraw_exception(aldith, gm.user, aldith.grants.get().pk)
    assert values(aldith)["money_pence"] == 0


def test_money_given_away_in_play_cannot_be_spent_again_in_the_steps(wulfric, aldith, fellow):
    approve(wulfric)
    move_money(fellow, approve(aldith), "give", sovereigns=4, target=wulfric.pk)
    send_back(aldith)

    work = answer_step(aldith, fellow.user, "purse", {"gear": [{"entry": "tent"}]})

    assert work.form.errors == {"gear": "Purse: that is 6s more than you have."}


def test_a_thing_given_away_in_play_must_still_be_bought(campaign, player):
    wulfric = approve(build(campaign, player.user, knight(gear=[{"entry": "tent"}])))
    act(player, wulfric, "lose", item=thing(wulfric, "Tent"))
    answer_step(send_back(wulfric), player.user, "purse", {"gear": []})

    with pytest.raises(Refused, match="The log parts with Tent"):
        attempts.submit(wulfric, player.user, uuid4())


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_point_spent_in_play_is_not_offered_again(campaign, player):
    riding = {"pool": "noble", "entry": "riding", "count": 4}
    hagen = approve(build(campaign, player.user, clansman("Hagen", [1, 1, 4], purchases=[riding])))
    act(player, hagen, "spend", purchases={"noble.charm": 1})

    work = answer_step(send_back(hagen), player.user, "heritage", {"purchases": [riding | {"count": 5}]})

    assert work.form.errors == {"purchases": "Noble: that is 1 point more than you have."}


@pytest.mark.parametrize("game", ["lost-songs"])
def test_an_advantage_bought_in_play_cannot_be_submitted_a_second_time(campaign, player):
    hagen = approve(build(campaign, player.user, clansman("Hagen", [1, 1, 4])))
    act(player, hagen, "spend", purchases={"noble.latin": 1})
    answer_step(send_back(hagen), player.user, "heritage", {"purchases": [{"pool": "noble", "entry": "latin"}]})

    with pytest.raises(Refused, match="Latin can be held only once"):
        attempts.submit(hagen, player.user, uuid4())


@pytest.mark.parametrize("game", ["swift-swords"])
@pytest.mark.parametrize("approved", [False, True], ids=["a draft", "approved"])
def test_points_that_the_gm_adds_to_a_finished_step_can_be_spent(campaign, player, approved):
    tamsin = build(campaign, player.user, example("a plain build"))
    if approved:
        approve(tamsin)
    adjust(tamsin, "budget.skills", 2)
    news = player.open("home")
    assert "2 skill points unspent. Go back to Skills." in news.text("#news")

    news.follow("Go there").press("Continue", {"q.skills.sailing": 3})

    assert values(tamsin)["skill.sailing"] == 3


def test_a_sheet_stays_whole_and_named_while_a_characteristic_is_rolled_again(campaign, wulfric, gm, player, fellow):
    grant_reroll(approve(wulfric), gm.user, ["physique"], "Cocked", uuid4())

    assert values(wulfric)["physique"] == 15
    assert "Wulfric player · under revision" in fellow.open("party", campaign).text(".cards")
    assert "under revision, at Characteristics" in fellow.open("party", campaign).text(".cards")
    assert "Under revision" in fellow.open("character", wulfric, tab="full").text("#sheet")
    assert "Go back to Characteristics" in player.open("home").text("#moves")


@pytest.fixture
def overdrawn(aldith):
    """Approved, and 3 GS short, as release 0.1.0 could leave a purse."""
    member = approve(aldith).campaign.members.get(user=aldith.owner)
    spent = Operation("add", "money_pence", [{"label": "Spent", "amount": -7 * SOVEREIGN}])
    note(member, Holder.objects.get(character=aldith), "Spent 7 GS.", [spent])
    rebuild(aldith)
    return aldith


def test_a_debt_is_on_the_sheet_and_among_its_players_moves_but_is_not_the_partys_to_see(overdrawn, player, fellow):
    assert "Purse comes to −3 GS" in fellow.open("character", overdrawn, tab="full").text("#sheet")
    assert "Settle what the sheet owes" in fellow.open("home").text("#moves")
    assert "Purse" not in player.open("character", overdrawn, tab="full").text("#sheet")


def test_a_debt_blocks_only_itself_and_goes_once_it_is_paid(overdrawn, fellow):
    assert move_money(fellow, overdrawn, "spend", sovereigns=1).status == 422
    assert act(fellow, overdrawn, "level", calling="thief").status == 200

    move_money(fellow, overdrawn, "gain", sovereigns=1)
    move_money(fellow, overdrawn, "gain", sovereigns=2)

    overdrawn.refresh_from_db()
    assert overdrawn.debts == []
    assert overdrawn.state == State.APPROVED


@pytest.mark.parametrize("game", ["swift-swords"])
def test_the_steps_and_play_together_cannot_buy_past_a_cap(campaign, gm, player):
    tamsin = approve(build(campaign, player.user, example("a plain build")))
    act(gm, tamsin, "spend", buy="characteristic", characteristic="strength", price5=0)
    answer_step(send_back(tamsin), player.user, "characteristics", {"characteristics": {"strength": 3}})

    with pytest.raises(Refused, match="Strength can be raised by 3 levels at most"):
        attempts.submit(tamsin, player.user, uuid4())


@pytest.mark.parametrize("game", ["lost-songs"])
def test_points_spent_from_a_pool_that_a_reroll_takes_are_a_debt_that_does_not_block(campaign, gm, player, dice):
    hagen = approve(build(campaign, player.user, clansman("Hagen", [1, 1, 4])))
    act(player, hagen, "spend", purchases={"noble.charm": 5})
    grant_reroll(hagen, gm.user, ["bloodline"], "Cocked", uuid4())
    dice += [2, 3, 4]
    finish_at_random(hagen, player.user)

    approve(hagen)

    assert [debt.words for debt in hagen.debts] == ["Noble, unspent comes to −5, and cannot go below 0."]


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_growth_in_play_cannot_be_carried_past_the_cap_by_new_answers(campaign, player):
    file = example("a landed knight's heir")
    jon = approve(build(campaign, player.user, file))
    act(player, jon, "year", option="growth", spend_growth="siz")
    statistics = file["choices"]["statistics"]
    more_size = statistics | {"siz": 18, "dex": statistics["dex"] + statistics["siz"] - 18}
    answer_step(send_back(jon), player.user, "statistics", {"statistics": more_size})
    finish_at_random(jon, player.user)

    with pytest.raises(Refused, match="Growth cannot take Size above"):
        attempts.submit(jon, player.user, uuid4())
