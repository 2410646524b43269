"""The API keeps to its schema, whatever schemathesis sends."""

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import positive_data_acceptance

from characters.api.urls import api
from tests.api import Caller
from tests.factories import act, approve, build
from tests.fights import fight

ROUTES = [
    (path, method)
    for path, methods in api.get_openapi_schema(path_prefix="/api/v1/")["paths"].items()
    for method in methods
]
# Left to itself, it would hardly ever name a character or an action that there is.
REAL = {"action": ["throw", "track", "gain", "roll", "learn", "award"], "roll": ["move.swift"], "tracker": ["chill"]}


@pytest.fixture
def game():
    return "night-post"


@pytest.fixture
def schema(live_server, transactional_db, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    schema = schemathesis.openapi.from_url(f"{live_server.url}/api/v1/openapi.json")
    # The test gives each case its token, so a case that is meant to lack one would not.
    schema.config.generation.update(with_security_parameters=False)
    return schema


def test_every_route_keeps_to_the_schema(schema, campaign, gm, player):
    character = approve(build(campaign, player.user))
    act(player, character, "throw", dice="2d6", why="")
    fight(campaign, [character], "Toll keeper")
    token = {"Authorization": f"Bearer {Caller.of(campaign, gm.user).secret}"}
    for path, method in ROUTES:
        check_that_it_keeps_to_it(schema[path][method], character, token)


def check_that_it_keeps_to_it(operation, character, token):
    modes = schemathesis.GenerationMode
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes)

    @settings(max_examples=20)
    @given(case=cases, rng=st.randoms(use_true_random=False))
    def keeps_to_it(case, rng):
        if case.meta.generation.mode is modes.POSITIVE:
            for part in (case.path_parameters or {}, case.body if isinstance(case.body, dict) else {}):
                real = REAL | {"character_id": [str(character.pk)]}
                part.update({name: rng.choice(real[name]) for name in part if name in real})
        # Which answers an action takes depends on its game, so a request can fit the schema and still get 422.
        case.call_and_validate(headers=token, excluded_checks=[positive_data_acceptance])

    keeps_to_it()
