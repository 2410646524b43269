"""More rows cost no more queries."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Member
from characters.models import Character, Entry
from rulesets.games import GAMES
from tests.factories import UserFactory, act, approve, build


def counts(*actions):
    found = []
    for action in actions:
        action()
        with CaptureQueriesContext(connection) as queries:
            assert action().status == 200
        found.append(len(queries))
    return found


def copy(character, times):
    for _ in range(times):
        one = Character.objects.get(pk=character.pk)
        one.pk, one.token, one.owner = uuid4(), uuid4(), UserFactory()
        one.save(force_insert=True)
        Member.objects.create(campaign=one.campaign, user=one.owner)


@pytest.mark.parametrize("game", GAMES)
def test_sixty_characters_cost_as_many_queries_as_six(campaign, gm, player, fellow):
    mine, draft = approve(build(campaign, player.user)), build(campaign, fellow.user, seed=1)
    form = fellow.open("step", draft, "story").form("Continue")
    actions = [lambda view=view: gm.open(view, campaign) for view in ("party", "desk", "members", "log", "activity")]
    actions += [lambda: gm.open("home"), lambda: gm.open("review", mine), lambda: player.open("play", mine), form.send]
    copy(mine, 4)
    few = counts(*actions)
    copy(mine, 54)
    assert counts(*actions) == few


def test_five_hundred_entries_cost_as_many_queries_as_fifty(campaign, gm, player):
    mine = approve(build(campaign, player.user))
    act(player, mine, "mana", amount=1, why="")
    model = Entry.objects.values().get()
    actions = [
        lambda: player.open("play", mine),
        lambda: gm.open("log", campaign),
        lambda: player.open("party", campaign),
    ]
    actions += [lambda: player.open("character-file", mine), lambda: act(player, mine, "mana", amount=1, why="")]
    found = []
    for more in (49, 450):
        Entry.objects.bulk_create(Entry(**model | {"id": None, "action": uuid4()}) for _ in range(more))
        found.append(counts(*actions))
    assert found[0] == found[1]
