"""Making the secret key, the database and the static files ready."""

import logging
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from kinroll import backups, database, keeping
from rulesets.loading import load_fixtures

# The id of a PostgreSQL advisory lock. Any number will do, as long as every server uses the same one.
PREPARATION_LOCK = 20_150_901
# django-htmx ships extensions and htmx 4, which no page loads.
UNUSED_STATIC_FILES = ["ext", "*-4*.js"]


def has_been_prepared() -> bool:
    return Path(settings.STATIC_ROOT, "staticfiles.json").exists()


def prepare() -> None:
    # Servers that start together on one data folder take turns.
    with FileLock(Path(settings.DATA_DIR, "starting.lock")):
        # The key is made when it is first read. Reading it here stops the processes from racing to make it.
        str(settings.SECRET_KEY)
        try:
            _prepare_database()
        except OperationalError as fault:
            raise CommandError(f"The database does not answer: {fault}") from fault
        call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=UNUSED_STATIC_FILES)


def _prepare_database() -> None:
    on_postgres = connection.vendor == "postgresql"
    if on_postgres:
        # So do servers on one database.
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [PREPARATION_LOCK])
    database.take_over()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        _migrate()
    else:
        # A game may have been installed or corrected.
        load_fixtures()
    call_command("createcachetable", verbosity=0)
    database.note_that_it_is_served()
    if on_postgres:
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [PREPARATION_LOCK])


def _migrate() -> None:
    try:
        keeping.before_an_upgrade()
    except (OSError, backups.BackupError) as fault:
        raise CommandError(f"A backup could not be made, so nothing was changed: {fault}") from fault
    try:
        call_command("migrate", verbosity=0, interactive=False)
    except Exception as fault:
        logging.getLogger(__name__).exception("A migration failed.")
        kept = f"The backups from before it are in {keeping.folder()}, and stay until it is done."
        raise CommandError(f"The upgrade failed: {fault}\n{kept}") from fault
    keeping.after_an_upgrade()
