from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class RulesetsConfig(AppConfig):
    name = "rulesets"

    def ready(self) -> None:
        post_migrate.connect(_load_fixtures, sender=self)


def _load_fixtures(**details: Any) -> None:
    from .loading import load_fixtures

    # The fixtures fit today's tables, so a migration to an earlier state goes without them.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("rulesets")):
        load_fixtures()
