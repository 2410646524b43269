"""Telling whether the database has changed, and taking a change back."""

from contextlib import contextmanager
from functools import cache

from django.apps import apps
from django.db import connection, transaction

from accounts.models import Usage
from campaigns.models import Campaign

# Sessions, the cache and the games' default tables hold nothing of an account or a campaign.
APPS = ("accounts", "campaigns", "characters")
# A rate counter counts refused requests too.
RATE_COUNTERS = Usage
# Taking the lock moves the pulse, so with it a write that did nothing would pass for one that did something.
PULSE = Campaign._meta.get_field("pulse")


@cache
def _queries():
    """A query for the whole of each table, by the table's name."""
    quoted = connection.ops.quote_name
    queries = {}
    for app in APPS:
        for model in apps.get_app_config(app).get_models(include_auto_created=True):
            if model is RATE_COUNTERS:
                continue
            table = model._meta.db_table
            columns = ", ".join(quoted(field.column) for field in model._meta.concrete_fields if field is not PULSE)
            queries[table] = f"SELECT {columns} FROM {quoted(table)} ORDER BY {quoted(model._meta.pk.column)}"
    return queries


def _dump():
    rows_by_table = {}
    with connection.cursor() as cursor:
        for table, query in _queries().items():
            cursor.execute(query)
            rows_by_table[table] = cursor.fetchall()
    return rows_by_table


class Watch:
    """Remembers every row of Kinroll's tables."""

    def __init__(self):
        self.start_again()

    def start_again(self):
        self._before = _dump()

    def changed_tables(self):
        return [table for table, rows in _dump().items() if rows != self._before[table]]


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
