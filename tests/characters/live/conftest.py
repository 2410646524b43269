import pytest

from tests.cases import example, knight
from tests.factories import approve, build


@pytest.fixture
def wulfric(campaign, player):
    """With 20,000 pence."""
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def jon(campaign, player):
    """With 29 hit points."""
    return approve(build(campaign, player.user, example("a landed knight's heir")))


@pytest.fixture
def tamsin(campaign, player):
    """With 3 Good Luck, and 4 dice for Mind."""
    return approve(build(campaign, player.user, example("a plain build")))
