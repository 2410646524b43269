"""Whole campaigns in each game. For a long run, with new seeds: `CAMPAIGNS=100 pytest -s tests/whole_campaigns`."""

import os
import secrets
from collections import Counter

import pytest

from campaigns.rules import writes as proposals
from tests.access.database import rolled_back
from tests.games import WITH_STARTERS

from .machine import WholeCampaign


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_every_number_stays_true(game, gm, player, fellow, monkeypatch):
    # No GM changes the rules as often as this does.
    monkeypatch.setattr(proposals, "spend", lambda *args: None)
    new_seeds = [secrets.token_hex(4) for _ in range(int(os.environ.get("CAMPAIGNS", 0)))]
    tally = Counter()

    for seed in new_seeds or [game]:
        print(f"Seed {seed}")
        with rolled_back():
            WholeCampaign(game, gm, [player, fellow], tally, seed).play(acts=60 if new_seeds else 30)

    print(game, dict(tally))
    assert tally.total() > 0
