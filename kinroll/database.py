"""Making sure that a command has the right database, before it changes or copies anything."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

_APPS = ("kinroll", "accounts", "rulesets", "campaigns", "characters")
# Every release has had these since its first migrations.
_FIRST_TABLES = {"rulesets_ruleset", "rulesets_row"}


def name() -> str:
    details = connection.settings_dict
    return str(details["NAME"]) if connection.vendor == "sqlite" else f"the PostgreSQL database “{details['NAME']}”"


def take_over(**signal: Any) -> None:
    """Refuse another program's database, or a newer release's. An empty one becomes Kinroll's."""
    tables = set(connection.introspection.table_names())
    ours = {*connection.introspection.django_table_names(), "django_migrations", settings.CACHES["default"]["LOCATION"]}
    if not (tables >= _FIRST_TABLES or tables <= ours):
        raise CommandError(f"Another program’s tables are in {name()}, so it is left alone. Check DATABASE_URL.")
    loader = MigrationLoader(connection)
    if any(key[0] in _APPS and key not in loader.graph.nodes for key in loader.applied_migrations):
        raise CommandError(f"A newer Kinroll has used {name()}. Install that, or restore a backup from before it.")
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        # The folder may be one that the host made, and that other users can read.
        Path(connection.settings_dict["NAME"]).chmod(0o600)
        # This lets readers go on while something is written. The file remembers it.
        connection.cursor().execute("PRAGMA journal_mode=WAL")


def _mark() -> Path:
    return Path(settings.DATA_DIR, "served-from-postgresql")


def note_that_it_is_served() -> None:
    if connection.vendor == "postgresql":
        _mark().touch()
    else:
        _mark().unlink(missing_ok=True)


def require_the_one_that_is_served() -> None:
    """After a move to PostgreSQL, a forgotten variable must not lead to the SQLite file that was left behind."""
    if _mark().exists() and not settings.DATABASE_IS_NAMED:
        raise CommandError(
            "This site was last served from PostgreSQL, and DATABASE_URL is not set. Save it with: "
            "kinroll settings DATABASE_URL=postgres://…  To go back to SQLite, save it blank."
        )
