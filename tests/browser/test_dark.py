"""The dark colour scheme."""

import pytest

from accounts.models import User
from characters.models import Character, State
from kinroll.demo import GM, add_demo

pytestmark = pytest.mark.browser


def test_the_demo_reads_well_in_the_dark(seat):
    add_demo()
    gm = seat(User.objects.get(username=GM), dark=True)
    submitted = Character.objects.filter(state=State.SUBMITTED)
    assert submitted

    for character in submitted:
        gm.open("party", character.campaign)
        gm.check(f"dark-party-{character.game.key}")
        gm.open("review", character)
        gm.check(f"dark-review-{character.game.key}")
