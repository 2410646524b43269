import socket

import pytest
from django.contrib.auth import authenticate
from django.core.management import CommandError

from characters.demo import add_demo
from characters.models import Character, State
from kinroll.management.commands.serve import claim
from kinroll.secret import stored_secret
from rulesets.games import GAMES
from tests.factories import PASSWORD, UserFactory
from tests.web import Person


def test_a_busy_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(CommandError, match="Try another --port"):
        claim("127.0.0.1", busy.getsockname()[1])


def test_the_secret_is_made_once(tmp_path):
    first = stored_secret(tmp_path)
    stored_secret.cache_clear()
    assert stored_secret(tmp_path) == first
    assert len(first) > 50


def test_healthz_needs_no_login(db):
    assert Person().open("healthz").status == 200


def test_the_demo_has_every_state_of_every_game_and_spares_real_accounts(db):
    UserFactory(username="demo-gm")
    add_demo()
    count, logins = Character.objects.count(), add_demo()
    assert Character.objects.count() == count
    for game in GAMES:
        assert set(Character.objects.filter(campaign__ruleset=game).values_list("state", flat=True)) == set(State)
    assert all(authenticate(username=name, password=password) for name, password in logins.items())
    assert authenticate(username="demo-gm", password=PASSWORD)
