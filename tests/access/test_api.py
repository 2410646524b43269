"""Every route of the API, as every kind of person."""

import pytest

from characters.api.urls import api
from characters.desk.members.writes import MemberChange
from tests.api import Caller
from tests.characters.things.helpers import companion
from tests.factories import CampaignFactory, act, approve, build, thing

from .database import rolled_back
from .roles import ANONYMOUS, FELLOW, GM, GMS, INSIDERS, MEMBERS, OUTSIDER, REMOVED

THROW = {"answers": {"dice": "d6"}}
# Who may call each, and what is posted.
ROUTES = {
    "/campaigns": (MEMBERS, None),
    "/characters": (MEMBERS, None),
    "/characters/{character_id}": (MEMBERS, None),
    "/encounters": (MEMBERS, None),
    "/party": (MEMBERS, None),
    "/characters/{character_id}/things": (INSIDERS, {"name": "Rope"}),
    "/characters/{character_id}/things/{thing_id}/give": (INSIDERS, {"to": "party"}),
    "/pages": (MEMBERS, {"title": "Odo"}),
    "/pages/{page_id}": (MEMBERS, None),
    "/family": (MEMBERS, None),
    "/feed": (MEMBERS, None),
    "/log": (MEMBERS, None),
    "/characters/{character_id}/rolls": (INSIDERS, {"roll": "move.swift"}),
    "/characters/{character_id}/trackers": (INSIDERS, {"tracker": "chill", "change": 1}),
    "/characters/{character_id}/actions/{action}": (INSIDERS, THROW),
    "/companions/{companion_id}/actions/{action}": (INSIDERS, THROW),
    "/party/actions/{action}": (GMS, THROW),
}


@pytest.fixture
def game():
    return "night-post"


def test_every_route_is_listed():
    assert {path.removeprefix("/api/v1") for path in api.get_openapi_schema()["paths"]} == ROUTES.keys()


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_lets_in_only_those_listed(route, world):
    allowed, body = ROUTES[route]
    campaign = world.campaign
    character = approve(build(campaign, world.player.user))
    act(world.player, character, "make-thing", name="Lute")
    ids = {"character_id": character.pk, "companion_id": companion(world.gm, character, "Rex").pk}
    path = route.format(action="throw", page_id=character.page.pk, thing_id=thing(character, "Lute"), **ids)

    def status_for(caller):
        with rolled_back():
            response = caller.post(path, **body) if body else caller.get(path)
        assert response["Content-Type"].startswith("application/json")
        return response.status_code

    callers = {role: Caller.of(campaign, world.people[role].user) for role in MEMBERS}
    statuses = {role: status_for(caller) for role, caller in callers.items()}
    assert statuses == {role: 200 if role in allowed else 403 for role in MEMBERS}
    assert status_for(Caller.of(campaign, world.gm.user, read_only=True)) == (403 if body else 200)

    with_only_a_login = Caller()
    with_only_a_login.client.force_login(world.gm.user)
    world.change_member(FELLOW, MemberChange.REMOVE)
    shut_out = {ANONYMOUS: Caller(), GM: with_only_a_login, REMOVED: callers[FELLOW], "made up": Caller("kinroll_x")}
    assert {role: status_for(caller) for role, caller in shut_out.items()} == dict.fromkeys(shut_out, 401)

    outsider = world.people[OUTSIDER].user
    elsewhere = Caller.of(CampaignFactory(owner=outsider), outsider)
    assert status_for(elsewhere) == (404 if "_id" in route else 200)
