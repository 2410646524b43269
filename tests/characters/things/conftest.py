import pytest

from tests.cases import knight, thief
from tests.factories import approve, build


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def aldith(campaign, fellow):
    return approve(build(campaign, fellow.user, thief()))
