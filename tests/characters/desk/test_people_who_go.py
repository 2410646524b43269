"""What becomes of links, names and campaigns when people go."""

import pytest

from characters.desk.members.writes import close_account
from characters.desk.writes import hand_over
from characters.exchange.writes import set_shared
from tests.characters.desk.helpers import change, member_id
from tests.factories import newcomer
from tests.web import Person


def test_a_removed_player_is_told(campaign, gm, player):
    change(campaign, player, "remove", by=gm)

    assert "The Danelaw : gm removed player" in player.open("home").text("#news")


@pytest.mark.parametrize("how", ["leave", "close"])
def test_a_share_link_ends_when_its_player_goes(campaign, wulfric, player, how):
    set_shared(wulfric, True, wulfric.owner)
    wulfric.refresh_from_db()

    if how == "leave":
        revoke = player.open("share", wulfric).form("Revoke")
        change(campaign, player, "leave", by=player)
        assert revoke.send().status == 200
    else:
        close_account(player.user)

    assert Person().open("shared", wulfric.share_code).status == 404


def test_a_closed_accounts_name_is_gone_from_the_activity_and_history(campaign, wulfric, gm):
    quitter = newcomer(campaign, "Quirinus")
    change(campaign, quitter, "promote", by=gm)
    hand_over(wulfric, gm.user, member_id(campaign, quitter))
    assert "made Quirinus a co-GM" in gm.open("activity", campaign).text()

    close_account(quitter.user)

    assert "Quirinus" not in gm.open("activity", campaign).html
    assert "Quirinus" not in gm.open("review", wulfric).html


def test_a_campaign_whose_only_gm_closes_their_account_is_archived(campaign, gm, player, outsider):
    invite = campaign.invites.get()

    close_account(gm.user)

    assert "has no GM, and is archived" in player.open("home").text("#news")
    assert outsider.open(invite.get_absolute_url()).status == 410
