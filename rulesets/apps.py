"""The app's configuration, which loads the games' fixtures after each migration."""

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
    # Models cannot be imported until the apps are ready.
    from .loading import load_fixtures

    executor = MigrationExecutor(connection)
    unapplied = executor.migration_plan(executor.loader.graph.leaf_nodes("rulesets"))
    # The fixtures fit only the latest schema, so a migration to an earlier one goes without them.
    if not unapplied:
        load_fixtures()
