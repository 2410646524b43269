"""Whole campaigns in each game. For a long run, with new seeds: `CAMPAIGNS=100 pytest -s tests/whole_campaigns`."""

import os
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from campaigns.rules import writes as proposals
from tests.games import WITH_STARTERS

from .machine import WholeCampaign


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_every_number_stays_true(game, gm, player, fellow, monkeypatch):
    # No GM changes the rules as often as this does.
    monkeypatch.setattr(proposals, "spend", lambda *args: None)
    long_run = int(os.environ.get("CAMPAIGNS", 0))
    options = settings(max_examples=long_run or 3, stateful_step_count=60 if long_run else 20, derandomize=not long_run)
    tally = Counter()

    run_state_machine_as_test(lambda: WholeCampaign(game, gm, [player, fellow], tally), settings=options)

    print(game, dict(tally))
    assert tally.total() > 0
