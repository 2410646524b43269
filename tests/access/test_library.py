"""Who may take each action of each game in the library."""

from uuid import uuid4

import pytest
from django.urls import reverse

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.library import LIBRARY
from tests.factories import approve, build

from .roles import DEMOTED, FELLOW, OUTSIDER, PLAYER, REMOVED


@pytest.mark.parametrize("game", LIBRARY)
def test_only_its_player_and_the_gms_act_for_a_character_and_only_gms_for_the_table(world):
    campaign = world.campaign
    character = approve(build(campaign, world.player.user))
    strangers = (FELLOW, DEMOTED, REMOVED, OUTSIDER)
    actions = actions_of(campaign.game)
    asked = [(role, reverse("act", args=[character.pk, key])) for key in actions for role in strangers]
    asked += [
        (PLAYER, reverse("act-for-party", args=[campaign.pk, key])) for key in actions_of(campaign.game, Kind.PARTY)
    ]
    asked += [(PLAYER, reverse(route, args=[campaign.pk])) for route in ("download-game", "adopt-updates")]
    entries = campaign.entries.count()

    let_in = [(role, url) for role, url in asked if world.send(role, "post", url).status_code != 404]
    gms = [reverse("act", args=[character.pk, key]) for key, action in actions.items() if action.gm_only]
    forms = [url for url in gms if world.player.post(url, {"token": uuid4()}).select("#go")]

    assert (let_in, forms) == ([], [])
    assert campaign.entries.count() == entries
