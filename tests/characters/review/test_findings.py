"""What a GM is told before judging a sheet."""

import pytest

from characters.models import EventKind
from tests.cases import thief
from tests.factories import build


@pytest.fixture
def aldith(campaign, player):
    """A draft whose skills are already rolled."""
    return build(campaign, player.user, thief())


def test_a_change_that_alters_no_roll_is_not_flagged(aldith, player):
    player.open("step", aldith, "who").press("Continue", {"q.age": "30"})

    assert not aldith.events.filter(act=EventKind.ALTER).exists()


def test_a_change_that_alters_a_seen_roll_is_flagged(aldith, player, gm):
    player.open("step", aldith, "who").press("Continue", {"q.homeland": "mountains"})

    assert "Climbing from No to Well" in gm.open("review", aldith).text(".first")
