"""Whole campaigns in each game. For a long run, with new seeds: `CAMPAIGNS=100 pytest -s tests/whole_campaigns`."""

import os
import secrets
import uuid
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from campaigns.rules import writes as proposals
from tests.access.database import rolled_back
from tests.games import WITH_STARTERS

from . import generations
from .machine import WholeCampaign

SETTING_UP = [
    WholeCampaign.begin_a_character,
    WholeCampaign.finish_submit_and_approve,
    WholeCampaign.send_back_or_grant_a_reroll,
    WholeCampaign.finish_submit_and_approve,
    WholeCampaign.change_the_rules,
    WholeCampaign.fight_a_round,
    WholeCampaign.pack_and_share_things,
    generations.change_the_tree,
]


@pytest.mark.parametrize("game", [*WITH_STARTERS, "vigil"])
def test_every_number_stays_true(game, gm, player, fellow, monkeypatch):
    # No GM changes the rules as often as this does.
    monkeypatch.setattr(proposals, "spend", lambda *args: None)
    new_seeds = [secrets.token_hex(4) for _ in range(int(os.environ.get("CAMPAIGNS", 0)))]
    tally = Counter()

    for seed in new_seeds or [game]:
        print(f"Seed {seed}")
        # Ids and shuffled tables follow the seed too.
        chance = Random(seed)
        monkeypatch.setattr(uuid, "os", SimpleNamespace(urandom=chance.randbytes))
        monkeypatch.setattr(proposals, "SystemRandom", lambda chance=chance: chance)
        with rolled_back():
            campaign = WholeCampaign(game, gm, [player, fellow], tally, seed)
            campaign.play(acts=60 if new_seeds else 30)
            # Some acts need others first, and an unlucky campaign may have too few characters in play for any.
            for _ in range(15):
                for method in campaign.untaken():
                    campaign.take(method)
                    campaign.take(campaign.rng.choice(SETTING_UP))
            untaken = campaign.untaken()

    print(game, dict(tally))
    assert [method.__name__ for method in untaken] == []
