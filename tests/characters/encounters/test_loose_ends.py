"""Urgent actions that are left as a fight ends."""

import pytest

from characters.encounters import loose_ends, writes
from rulesets.gamefiles import read_game
from tests.factories import CampaignFactory, approve, build
from tests.fights import fight, member_of
from tests.games import MARSH


@pytest.mark.parametrize(("verb", "times"), [("{say: Ow.}", 1), ("{add: purse, amount: 1}", 3)])
def test_one_that_never_closes_does_not_keep_the_fight_from_ending(gm, player, monkeypatch, verb, times):
    monkeypatch.setattr(loose_ends, "MOST_TAKEN", 3)
    action = f"ache: {{label: Ache, urgent: true, if: purse >= 0, do: [{verb}]}}"
    game = read_game(f"{MARSH.replace('version: 1', 'version: 2')}actions:\n  {action}\n")
    campaign = CampaignFactory(rules=game.rulebook, owner=gm.user, players=[player.user])
    fight(campaign, [approve(build(campaign, player.user))], "Otter")
    writes.end(member_of(campaign, gm), campaign.encounters.get().pk)
    assert campaign.entries.filter(key="ache").count() == times
