"""Giving up a character after reading one of its secrets."""

from uuid import uuid4

import pytest

from campaigns.setup.writes import join
from characters.building import attempts
from characters.review.secrets import reveal_all
from common.refusals import Refused
from tests.characters.desk.helpers import change
from tests.factories import submit


@pytest.fixture
def with_a_bogey_read(campaign, wulfric, gm, player):
    submit(wulfric)
    reveal_all(campaign, gm.user)
    attempts.withdraw(wulfric, player.user, uuid4())
    return wulfric


def test_starting_over_after_a_reveal_needs_the_gms_leave(with_a_bogey_read, gm, player):
    wulfric = with_a_bogey_read
    with pytest.raises(Refused, match="GM’s leave"):
        attempts.start_over(wulfric, player.user, uuid4())

    gm.open("tools", wulfric).press("Let its player start over")

    assert attempts.start_over(wulfric, player.user, uuid4()).attempt == 2


def test_leaving_and_joining_again_does_not_escape_a_bogey(campaign, with_a_bogey_read, player):
    change(campaign, player, "leave", by=player)
    join(campaign.invites.get(), player.user)

    with pytest.raises(Refused, match="read a secret of Wulfric"):
        attempts.begin(campaign, player.user, uuid4())
