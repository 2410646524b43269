from django.core import serializers
from django.db import transaction

from .games import GAMES
from .models import Row, Ruleset, Table


def load_fixtures() -> None:
    """Replace the default tables of each game whose fixture differs from them. No campaign's rules change."""
    for game in GAMES.values():
        with transaction.atomic():
            ruleset, _ = Ruleset.objects.update_or_create(key=game.key, defaults={"title": game.title})
            if ruleset.rulebook().tables == game.rulebook.tables:
                continue
            ruleset.tables.all().delete()
            # `loaddata` would keep the rows that a fixture has dropped.
            records = [record.object for record in serializers.deserialize("json", game.fixture.read_bytes())]
            Table.objects.bulk_create(record for record in records if isinstance(record, Table))
            Row.objects.bulk_create(record for record in records if isinstance(record, Row))
