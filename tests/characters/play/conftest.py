import pytest

from tests.factories import approve, build


@pytest.fixture
def approved(campaign, player):
    def make(file=None, owner=player):
        return approve(build(campaign, owner.user, file))

    return make
