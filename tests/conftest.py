import gc
from random import Random
from zlib import crc32

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, Phase, settings

from campaigns.rules import trials
from characters.core import dice as server_dice

from .discord import serving
from .factories import CampaignFactory, UserFactory
from .web import Person

# With the usual threshold, an eighth of a run goes on collecting parsed pages.
gc.set_threshold(50_000)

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


def pytest_addoption(parser):
    parser.addoption("--one-game", action="store_true", help="run a test of several games with just one of them")
    parser.addoption("--every-seed", action="store_true", help="try each starting point with all 500 seeds")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--one-game"):
        return
    games_by_test = {}
    for item in items:
        games_by_test.setdefault(_name_of(item), {})[_game_of(item)] = None
    # Each test always has the same game, and the tests share the games out.
    picked = {name: list(games)[crc32(name.encode()) % len(games)] for name, games in games_by_test.items()}
    config.hook.pytest_deselected(items=[item for item in items if _game_of(item) != picked[_name_of(item)]])
    items[:] = [item for item in items if _game_of(item) == picked[_name_of(item)]]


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
    monkeypatch.setattr(trials, "TRIALS", 8)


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
