"""The people and their campaigns are made once for each file of tests, inside a transaction that is never committed.

Each test runs in a transaction within that one, so none of them can be marked `transaction=True`.
"""

from copy import deepcopy

import pytest

from campaigns.models import Campaign
from campaigns.rules import trials
from rulesets.engine.outlooks import sampling
from rulesets.games import GAMES
from rulesets.library import LIBRARY
from rulesets.printing import typesetting
from tests.discord import allow_logging_in

from .database import rolled_back
from .world import World, found_campaign, gather_people

STARTER = "night-post"


@pytest.fixture(scope="module")
def people(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        people = gather_people()
        for game in [*GAMES, *LIBRARY, STARTER]:
            found_campaign(game, people)
        yield people


@pytest.fixture
def world(people, db, game, settings):
    # Some forms are offered only on a site that can send mail, or that has Discord's login.
    settings.MAIL_IS_SET_UP = True
    allow_logging_in(settings)
    cookies = {person: deepcopy(person.client.cookies) for person in people.values()}
    yield World(Campaign.objects.get(name=game), people)
    for person in people.values():
        person.client.cookies = cookies[person]


@pytest.fixture(autouse=True)
def few_random_characters(few_trials, monkeypatch):
    """Making them is slow, as is typesetting, and neither has a bearing on who may do what."""
    monkeypatch.setattr(typesetting, "_compile", lambda document, **options: b"%PDF")
    monkeypatch.setattr(trials, "TRIALS", 1)
    monkeypatch.setattr(sampling, "SAMPLE", 2)
    monkeypatch.setattr(sampling, "_SURVEYED", 1)
