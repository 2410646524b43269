"""Loading the games' default tables from their fixtures into the database."""

from typing import Any

from django.core import serializers
from django.db import transaction

from .engine.game import Game
from .engine.rulebook import read_fixture
from .games import GAMES, OWN_GAME
from .models import Row, Ruleset, Table
from .registry import game_of


def load_fixtures() -> None:
    """Replace the default tables of each game whose fixture differs from them. No campaign's rules change."""
    for game in GAMES.values():
        _load_fixture(game)
    Ruleset.objects.get_or_create(key=OWN_GAME, defaults={"title": game_of(OWN_GAME).title})


@transaction.atomic
def _load_fixture(game: Game[Any]) -> None:
    ruleset, _ = Ruleset.objects.update_or_create(key=game.key, defaults={"title": game.title})
    if game.written or ruleset.rulebook().tables == read_fixture(game.fixture).tables:
        return
    # Django's `loaddata` is not used, since it would keep the rows that a fixture has dropped.
    ruleset.tables.all().delete()
    records = [record.object for record in serializers.deserialize("json", game.fixture.read_bytes())]
    Table.objects.bulk_create(record for record in records if isinstance(record, Table))
    Row.objects.bulk_create(record for record in records if isinstance(record, Row))
