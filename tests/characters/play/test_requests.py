"""A request that waits for the GM, while its sheet changes."""

import pytest

from campaigns.models import Campaign
from characters.models import Status
from characters.play.writes import decide
from common.refusals import Refused
from tests.cases import example
from tests.factories import act, build, values

from .money import move_money
from .undoing import entry


@pytest.fixture(autouse=True)
def advancement_needs_approval(campaign):
    Campaign.objects.update(approve_advancement=True)


def offers_approval(gm, campaign):
    return bool(gm.open("log", campaign).select("button[name=approve]"))


@pytest.fixture
def asked_for_a_rank(wulfric, gm, player):
    move_money(gm, wulfric, "gain", sovereigns=600, why="Loot")
    title = player.open("act", wulfric, "rank").attribute("[name='q.title']", "value")
    act(player, wulfric, "rank", title=title)


def test_a_rank_cannot_be_approved_once_the_social_class_has_changed(campaign, wulfric, asked_for_a_rank, gm):
    assert offers_approval(gm, campaign)

    act(gm, wulfric, "adjust", fact="social_class", amount=4, why="A marriage")

    assert not offers_approval(gm, campaign)
    with pytest.raises(Refused, match="must ask again"):
        decide(campaign.members.get(user=gm.user), entry("Bought").action, approve=True)


def test_a_request_whose_money_is_spent_says_so_and_can_be_declined(campaign, wulfric, asked_for_a_rank, gm, player):
    move_money(player, wulfric, "spend", sovereigns=600)

    page = gm.open("log", campaign)
    assert "Purse comes to −" in page.text(".fault")
    page.press("Decline")

    assert entry("Bought").status == Status.DECLINED


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_flaw_is_not_bought_off_twice(campaign, approved, gm, player):
    tamsin = approved(example("a plain build"))
    act(gm, campaign, "award", award="good_luck", amount=5)
    act(player, tamsin, "buy-off", which="Flaw: Rash")

    act(gm, tamsin, "buy-off", which="Flaw: Rash")

    assert not offers_approval(gm, campaign)
    assert values(tamsin)["good_luck"] == 3 + 5 - 3


def test_the_gm_is_warned_that_a_return_to_play_passes_the_limit_on_attempts(campaign, wulfric, gm, player):
    Campaign.objects.update(max_attempts=1)
    act(gm, wulfric, "leave", fate="retired", why="Old")
    build(campaign, player.user)

    act(player, wulfric, "return", why="")

    assert "more characters than attempts" in gm.open("log", campaign).text(".fault")
