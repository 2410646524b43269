"""An archived campaign."""

from uuid import uuid4

import pytest
from django.urls import reverse

from campaigns.setup.writes import set_archived
from characters.desk.writes import keep_seat
from tests.characters.desk.helpers import npc
from tests.factories import act, approve, build, submit

CAMPAIGN_PAGES = "party log desk activity npcs members house-rules invite campaign-details import move-all suggest-ties"
CHARACTER_PAGES = "character review tools character-log share ties build submit start-over"
# What can still be done in an archived campaign.
STILL_OPEN = ("Log out", "Restore the campaign", "Leave this campaign", "Mark all as read")


# Between them they have secrets, ties and crews, which are what adds forms to a page.
@pytest.mark.parametrize("game", ["fantasy-wargaming", "lost-songs", "swift-swords"])
def test_an_archived_campaign_offers_no_form_that_cannot_be_sent(campaign, gm, player, fellow):
    played = approve(build(campaign, player.user, seed=1))
    act(player, played, "note", note="Remember")
    characters = [played, build(campaign, player.user, seed=2), submit(build(campaign, fellow.user, seed=3))]
    characters += [npc(campaign, gm), keep_seat(campaign, gm.user, "Grandfather", uuid4())]
    set_archived(campaign, gm.user, True)
    table = next(iter(campaign.rules.tables))
    paths = ["/", *(reverse(name, args=[campaign.pk]) for name in CAMPAIGN_PAGES.split())]
    paths += [reverse(name, args=[campaign.pk, table]) for name in ("table", "edit-table", "import-table")]
    paths += [reverse(name, args=[character.pk]) for name in CHARACTER_PAGES.split() for character in characters]

    for person in (gm, player):
        for path in paths:
            buttons = person.open(path).select("form[method=post] button:not([type=button])")
            assert {button.text().strip() for button in buttons} <= set(STILL_OPEN), path
