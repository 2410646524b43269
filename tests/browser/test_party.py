"""The party's page in a browser."""

import pytest

from tests.cases import knight
from tests.factories import build

pytestmark = pytest.mark.browser

POLL_INTERVAL_MS = 5_000


def test_the_party_page_updates_by_itself(seat, campaign, player, fellow):
    watcher = seat(fellow.user)
    watcher.page.clock.install()
    watcher.open("party", campaign)

    # The second character shows that the page goes on polling after an update.
    for name in ("Wulfric", "Osbert"):
        build(campaign, player.user, knight(name=name))
        watcher.page.clock.run_for(POLL_INTERVAL_MS)

        watcher.sees(name)
