import gc
from random import Random
from zlib import crc32

import pytest
from _pytest import runner
from django.core.cache import cache
from django.template import Template
from hypothesis import HealthCheck, Phase, settings

from campaigns.rules import trials
from characters.core import dice as server_dice

from .discord import serving
from .factories import CampaignFactory, UserFactory
from .web import Person

# Python frees a piece of its stack each time a call returns across the piece's edge, and at pytest's depth that happens
# in hot loops. One large frame at the start of each test leaves room for all its calls.
runner.runtestprotocol.__code__ = runner.runtestprotocol.__code__.replace(co_stacksize=70_000)

settings.register_profile(
    "seeded",
    phases=[Phase.explicit, Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def uninstrumented_templates(django_test_environment):
    """Django's tests copy the context of each template that is drawn. None here reads those."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "_render", lambda template, context: template.nodelist.render(context))
        yield


def pytest_collection_finish():
    # The collector would otherwise go through all that has been imported, over and over.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--database", action="store_true", help="run the tests that use it, each with just one game")
    parser.addoption("--every-seed", action="store_true", help="try each starting point with all 500 seeds")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--database"):
        return
    games_by_test = {}
    for item in items:
        games_by_test.setdefault(_name_of(item), {})[_game_of(item)] = None
    # Each test always has the same game, and the tests share the games out.
    picked = {name: list(games)[crc32(name.encode()) % len(games)] for name, games in games_by_test.items()}
    kept = {item: None for item in items if _uses_the_database(item) and _game_of(item) == picked[_name_of(item)]}
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = kept


def _uses_the_database(item):
    return bool(item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames))


def _game_of(item):
    game = item.callspec.params.get("game", "") if hasattr(item, "callspec") else ""
    return getattr(game, "key", game)


def _name_of(item):
    """The test's name with all its parameters but the game."""
    return item.nodeid.replace(_game_of(item), "")


# Every test gets the same cast.
@pytest.fixture
def gm(db):
    return Person(UserFactory(username="gm"))


@pytest.fixture
def player(db):
    return Person(UserFactory(username="player"))


@pytest.fixture
def fellow(db):
    return Person(UserFactory(username="fellow"))


@pytest.fixture
def outsider(db):
    return Person(UserFactory(username="outsider"))


@pytest.fixture
def game():
    return "fantasy-wargaming"


@pytest.fixture
def campaign(game, gm, player, fellow):
    return CampaignFactory(game=game, owner=gm.user, players=[player.user, fellow.user])


@pytest.fixture
def discord(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as mock:
        settings.DISCORD_URL = mock.url
        yield mock


class LoadedDice(Random):
    def __init__(self):
        super().__init__(1)
        self.faces = []

    def randint(self, low, high):
        return self.faces.pop(0) if self.faces else super().randint(low, high)


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """The server's dice, seeded. Faces added to the list come up first."""
    loaded = LoadedDice()
    monkeypatch.setattr(server_dice, "_SOURCE", loaded)
    return loaded.faces


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(trials, "TRIALS", 3)


@pytest.fixture(autouse=True)
def empty_cache(request):
    """Its table is no model's, so a test that commits would leave its rows for the next."""
    marker = request.node.get_closest_marker("django_db")
    commits = marker and marker.kwargs.get("transaction")
    if commits:
        request.getfixturevalue("transactional_db")
    yield
    if commits:
        cache.clear()
