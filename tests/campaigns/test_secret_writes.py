"""A write that only GMs may know of does not stir a player's open page."""

from uuid import uuid4

import pytest

from characters.desk.npcs.writes import make_npcs
from characters.desk.writes import set_place
from tests.cases import knight
from tests.characters.journal.helpers import write_gms_notes
from tests.factories import act, approve, build, propose_row


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


def pulse_of(campaign, person):
    return person.user.memberships.get(campaign=campaign.pk).pulse


def test_secret_writes_reach_the_gm_alone(campaign, wulfric, gm, player):
    players_pulse = pulse_of(campaign, player)
    gms_pulse = pulse_of(campaign, gm)

    act(gm, wulfric, "throw", dice="d6", secret="True")
    write_gms_notes(wulfric, gm, "A traitor")
    propose_row(campaign, "equipment", "tent", price=80)
    make_npcs(campaign, gm.user, {}, 1, uuid4())
    npc = campaign.characters.get(hidden=True)
    act(gm, npc, "level", calling="thief")
    write_gms_notes(npc, gm, "His brother")
    assert pulse_of(campaign, player) == players_pulse
    assert pulse_of(campaign, gm) > gms_pulse

    set_place(npc, gm.user, "show")
    assert pulse_of(campaign, player) == players_pulse + 1


def test_without_asgi_the_stream_tells_the_page_to_poll(campaign, player):
    assert player.open("stream", campaign).status == 204
