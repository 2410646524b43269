import pytest

from tests.cases import knight
from tests.discord import ADDRESS
from tests.factories import approve, build


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def channel(request, discord, campaign, gm, settings):
    if "wulfric" in request.fixturenames:
        # Made first, so that the channel starts with nothing waiting.
        request.getfixturevalue("wulfric")
    settings.PUBLIC_URL = "https://kinroll.example"
    gm.open("discord", campaign).press("Connect", {"address": ADDRESS})
    campaign.refresh_from_db()
    return discord
