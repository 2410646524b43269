"""Every route, as every kind of person: read, and posted to with nothing."""

from uuid import uuid4

import pytest
from django.core.cache import cache
from django.urls import reverse

from campaigns.connections.writes import set_calendar
from campaigns.models import Job
from characters.exchange.writes import set_portrait, set_shared

from .database import Watch, rolled_back
from .forms import FORMS
from .roles import ANONYMOUS, ANYONE, GM
from .routes import PARAMETERS, POSTERS, READERS
from .world import picture

# An empty post may well be turned down, but not for who sent it.
LET_IN = (200, 204, 302, 400, 405, 409, 422)
# A route that takes only posts answers 405 to a reader before it looks at who they are.
KEPT_OUT = (404, 405)

ROUTES_OF_KIN = ("ties", "suggest-ties", "family-chart", "year-task")
ROUTES_OF_A_GAME_FILE = ("edit-game", "edit-sheet", "play-trial", "download-game")
KEYS = {
    "act": "throw",
    "act-for-party": "throw",
    "game-page": "lost-songs",
    "step": "who",
    "year-task": "turn-match",
    "change": "harm",
    "table": "signs",
    "export-table": "signs",
    "import-table": "signs",
    "reset-table": "signs",
    "edit-table": "starting_money",
}
ROUTES_WITH_A_CASE = {case.route for case in FORMS}


@pytest.fixture
def game(route):
    if route in ROUTES_OF_A_GAME_FILE:
        return "night-post"
    return "lost-songs" if route in ROUTES_OF_KIN else "fantasy-wargaming"


def shared_character(route, world):
    """The player's character, with a portrait and a public link."""
    character = world.royal() if route in ROUTES_OF_KIN else world.draft()
    set_portrait(character, picture(), world.gm.user)
    set_shared(character, True, world.gm.user)
    character.refresh_from_db()
    return character


@pytest.fixture
def url(route, world):
    arguments = {
        "campaign_id": world.campaign.pk,
        "key": KEYS.get(route),
        "proposal_id": uuid4(),
        "table_id": uuid4(),
        "upload_id": uuid4(),
        "number": 1,
        "page": "player",
        "uidb64": "nobody",
        "token": "expired",
    }
    if route == "join":
        arguments["code"] = world.campaign.invites.get().code
    elif route == "guest":
        arguments["code"] = world.guest_code()
    elif route == "move-guest":
        arguments["code"] = world.moving_guest().move_code
    elif route == "calendar":
        set_calendar(world.member(GM), wanted=True)
        arguments["code"] = world.member(GM).calendar_code
    elif route == "claim-admin":
        arguments["code"] = cache.get_or_set("admin-code", "open-sesame")
    elif route == "change-night":
        arguments["event_id"] = world.coming_night().pk
    elif route == "night-page":
        world.night_that_nobody_attends()
    elif route in ("person", "edit-person", "add-relative", "bond"):
        bond = world.bond(world.approved())
        arguments |= {"page_id": bond.other_id, "bond_id": bond.pk, "role": "child"}
    elif {"page_id", "picture_id"} & set(PARAMETERS[route]):
        page = world.page()
        arguments |= {"page_id": page.pk, "picture_id": page.pictures.get().pk}
    elif route == "job":
        job = Job.objects.create(
            member=world.member(GM), title="Printing", total=1, link="/", outcome="Done", seen=True
        )
        arguments["job_id"] = job.pk
    elif route == "undo":
        arguments["action"] = world.entry(GM, world.approved(), "throw", dice="d6", secret=False).action
    elif route in ("thing", "hoard-thing", "list", "list-entry", "change", "table-row"):
        arguments["character_id"] = arguments["holder_id"] = world.approved().pk
        arguments["thing_id"] = arguments["entry_id"] = "gone"
        arguments["key"] = arguments["key"] or "vows"
    elif route == "act-for-other":
        arguments |= {"holder_id": world.fight().combatants.last().holder_id, "key": "throw"}
    elif "encounter_id" in PARAMETERS[route]:
        fight = world.fight()
        arguments["encounter_id"] = fight.pk
        arguments["combatant_id"] = fight.combatants.last().pk
    elif route not in ROUTES_OF_A_GAME_FILE and (PARAMETERS[route] or route == "home"):
        character = shared_character(route, world)
        arguments["character_id"] = character.pk
        arguments["code"] = character.share_code
    return reverse(
        route,
        kwargs={name: arguments[name] for name in PARAMETERS[route]},
        query={"line": "physique"} if route.endswith("why") else None,
    )


def asks_to_log_in(response):
    to_login = response.get("Location", "").startswith(reverse("account_login") + "?")
    return to_login or response.status_code == 401


def test_every_route_is_listed():
    assert PARAMETERS.keys() == READERS.keys()


@pytest.mark.parametrize("route", PARAMETERS)
def test_a_route_lets_in_only_those_listed(route, url, world):
    for method, listed in (("get", READERS[route]), ("post", POSTERS[route])):
        for role in sorted(ANYONE):
            with rolled_back():
                response = world.send(role, method, url)

            if role in listed:
                assert response.status_code in LET_IN, f"{method} as {role}"
                assert not asks_to_log_in(response), f"{method} as {role}"
            elif role == ANONYMOUS:
                assert asks_to_log_in(response), f"{method} as {role}"
            else:
                assert response.status_code in KEPT_OUT, f"{method} as {role}"


@pytest.mark.parametrize("route", sorted(PARAMETERS.keys() - ROUTES_WITH_A_CASE))
def test_a_route_that_has_no_case_among_the_forms_takes_no_post(route, url, world):
    role = GM if GM in POSTERS[route] else min(POSTERS[route])
    when_read = world.send(role, "get", url)
    watch = Watch()

    when_posted = world.send(role, "post", url)

    assert watch.changed_tables() == []
    assert when_posted.status_code in (405, when_read.status_code)
    # Django parses a request's fields only when something asks for them.
    assert not hasattr(when_posted.wsgi_request, "_post"), "The view reads what is posted."
