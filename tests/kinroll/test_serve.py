"""What `serve` needs in order to start, and the demo that it can add."""

import socket

import pytest
from django.contrib.auth import authenticate
from django.core.management import CommandError

from characters.models import Character, State
from kinroll.demo import add_demo
from kinroll.management.commands.serve import free_address
from kinroll.secret import stored_secret
from rulesets.games import GAMES
from tests.factories import PASSWORD, UserFactory
from tests.web import Person


def test_a_busy_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as other_server:
        _, busy_port = other_server.getsockname()

        with pytest.raises(CommandError, match="Try another --port"):
            free_address("127.0.0.1", busy_port)


def test_the_secret_is_made_once(tmp_path):
    first = stored_secret(tmp_path)
    stored_secret.cache_clear()

    assert stored_secret(tmp_path) == first
    assert len(first) > 50


def test_healthz_needs_no_login(db):
    assert Person().open("healthz").status == 200


def test_the_demo_has_every_state_of_every_game(db):
    add_demo()

    for game in GAMES:
        states = Character.objects.filter(campaign__ruleset=game).values_list("state", flat=True)
        assert set(states) == set(State), game


def test_adding_the_demo_again_only_gives_logins_that_work_and_spares_a_real_account(db):
    UserFactory(username="demo-gm")
    add_demo()
    count = Character.objects.count()

    logins = add_demo()

    assert Character.objects.count() == count
    for name, password in logins.items():
        assert authenticate(username=name, password=password), name
    assert authenticate(username="demo-gm", password=PASSWORD)
