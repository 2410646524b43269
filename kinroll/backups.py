"""The whole installation as one file: gzipped JSON lines, which either database can load.

The first line names the migrations that the data stood at. Every later line is a model's label and one row.
"""

import base64
import gzip
import json
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import groupby, islice, zip_longest
from pathlib import Path
from typing import Any, TextIO

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BinaryField

from accounts import sending

from . import database

FORMAT = "kinroll.backup"
VERSION = 1
# Every other app is in a backup. These hold only logins in progress, what migrating makes, and signs of life.
APPS_LEFT_OUT = ("account", "auth", "contenttypes", "sessions", "kinroll")
LEFT_OUT = (
    # The fixtures load these again.
    "rulesets.table",
    "rulesets.row",
    # A count towards a rate limit lasts only a minute.
    "accounts.usage",
    # It waits a day at most for its preview to be answered.
    "characters.folderupload",
    # In a database of release 0.2.0: a PDF that waited to be fetched.
    "campaigns.jobfile",
)
_BATCH_SIZE = 200
_OWNER_ONLY = 0o600
# What a field raises when it is given a value of the wrong kind.
_WRONG_VALUE = (ValidationError, ValueError, TypeError, OverflowError)

# An app's label and the name of one of its migrations.
MigrationKey = tuple[str, str]


class BackupError(Exception):
    """The message is for the person who asked."""


class NotABackup(BackupError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a Kinroll backup, or it is damaged.")


def back_up(path: Path) -> int:
    """Write the installation to a file, and return the number of rows written."""
    executor = MigrationExecutor(connection)
    migrations = sorted((app, name) for app, name in executor.loader.applied_migrations if app not in APPS_LEFT_OUT)
    if not migrations or not _all_known(migrations, executor):
        raise BackupError(
            "There is no installation here that this release knows. Check KINROLL_DATA_DIR and DATABASE_URL."
        )
    _refuse_to_overwrite_another_file(path)
    header = {"format": FORMAT, "version": VERSION, "migrations": migrations}
    # The backup is moved into place once it is whole, so that nobody finds half of one.
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(_OWNER_ONLY)
        with gzip.open(draft, "wt", encoding="ascii", compresslevel=4) as file:
            file.write(json.dumps(header) + "\n")
            count = _write_rows(file, _models_at(migrations, executor))
        draft.replace(path)
    return count


def restore(path: Path) -> int:
    """Load a backup into an empty installation, and return the number of rows loaded.

    The database is migrated to the backup's state, filled, and then migrated on to this release's.
    """
    executor = MigrationExecutor(connection)
    migrations = _read_migrations(path, executor)
    models = _models_at(migrations, executor)
    # This reads the whole file, so a damaged one is refused before anything changes.
    count = _check_rows(path, models)
    database.take_over()
    if holds_data():
        raise BackupError("This installation already has data, and is left alone. Restore into an empty one.")

    for latest_of_an_app in dict(sorted(migrations)).items():
        # Unlike the command, this does not load the fixtures after each app.
        MigrationExecutor(connection).migrate([latest_of_an_app])
    call_command("createcachetable", verbosity=0)
    # First, so that no crash and no running worker can find the rows without it.
    sending.pause()
    try:
        _load_rows(path, models)
    except (IntegrityError, DataError, *_WRONG_VALUE) as fault:
        # Only the database can tell that rows do not fit together. It has kept none of them.
        sending.resume()
        raise NotABackup(path) from fault
    finally:
        call_command("migrate", verbosity=0, interactive=False)
    return count


def are_alike(first: Path, second: Path) -> bool:
    """Whether two backups hold the same. A damaged one is like no other."""
    try:
        return all(one == other for one, other in zip_longest(_read_lines(first), _read_lines(second)))
    except NotABackup:
        return False


def holds_data() -> bool:
    """Whether the installation has any user. The database need not have been migrated."""
    if "accounts_user" not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM accounts_user LIMIT 1")
        return bool(cursor.fetchone())


def _all_known(migrations: list[MigrationKey], executor: MigrationExecutor) -> bool:
    return all(migration in executor.loader.graph.nodes for migration in migrations)


def _models_at(migrations: list[MigrationKey], executor: MigrationExecutor) -> dict[str, Any]:
    """The models that a backup holds, by label, as they stood at these migrations."""
    models = {}
    for model in executor.loader.project_state(migrations).apps.get_models():
        label = model._meta.label_lower
        if model._meta.app_label not in APPS_LEFT_OUT and label not in LEFT_OUT and not model._meta.proxy:
            models[label] = model
    return models


def _refuse_to_overwrite_another_file(path: Path) -> None:
    if not path.exists() or path.stat().st_size == 0:
        return
    try:
        next(_read_lines(path))
    except BackupError:
        raise BackupError(f"{path} exists and is not a backup, so it is left alone.") from None


def _write_rows(file: TextIO, models: dict[str, Any]) -> int:
    count = 0
    with _snapshot():
        for label, model in models.items():
            for row in model._base_manager.order_by("pk").values().iterator(_batch_size(model)):
                file.write(json.dumps([label, row], default=_as_text) + "\n")
                count += 1
    return count


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that sees the database as it was at one moment, and holds up no writer."""
    usual_mode = getattr(connection, "transaction_mode", None)
    # On SQLite, the usual mode takes the write lock as a transaction begins.
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    finally:
        connection.transaction_mode = usual_mode  # type: ignore[attr-defined]


def _as_text(value: Any) -> str:
    """A value that JSON has no type for, as text that its field can read back."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, date):
        return value.isoformat()
    return str(value)


def _read_lines(path: Path) -> Iterator[Any]:
    """The backup's header, and then each of its rows after its model's label."""
    try:
        with gzip.open(path, "rt", encoding="ascii") as file:
            header = json.loads(next(file, ""))
            if not isinstance(header, dict) or header.get("format") != FORMAT:
                raise NotABackup(path)
            yield header
            for line in file:
                yield json.loads(line)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error, RecursionError):
        raise NotABackup(path) from None


def _read_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row after its model's label."""
    for line in islice(_read_lines(path), 1, None):
        match line:
            case [str(label), dict(row)]:
                yield label, row
            case _:
                raise NotABackup(path)


def _read_migrations(path: Path, executor: MigrationExecutor) -> list[MigrationKey]:
    """The migrations that the backup's header names, if this release can load it."""
    too_new = "This backup is from a newer Kinroll. Upgrade first."
    header = next(_read_lines(path))
    version = header.get("version")
    if not isinstance(version, int):
        raise NotABackup(path)
    if version > VERSION:
        raise BackupError(too_new)
    listed = header.get("migrations")
    if not isinstance(listed, list) or not listed or not all(_is_migration_key(item) for item in listed):
        raise NotABackup(path)
    migrations = [(app, name) for app, name in listed]
    if not _all_known(migrations, executor):
        raise BackupError(too_new)
    if any(app in APPS_LEFT_OUT for app, _ in migrations):
        raise NotABackup(path)
    return migrations


def _is_migration_key(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and all(isinstance(part, str) for part in item)


def _check_rows(path: Path, models: dict[str, Any]) -> int:
    """Refuse a backup that has a row which its model cannot read. Return the number of rows."""
    fields_by_label = {label: _fields_of(model) for label, model in models.items()}
    count = 0
    for label, row in _read_rows(path):
        fields = fields_by_label.get(label)
        if not fields or row.keys() != fields.keys():
            raise NotABackup(path)
        try:
            _values_of(row, fields)
        except _WRONG_VALUE:
            raise NotABackup(path) from None
        count += 1
    return count


def _fields_of(model: Any) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _values_of(row: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name].to_python(value) for name, value in row.items()}


@transaction.atomic
def _load_rows(path: Path, models: dict[str, Any]) -> None:
    for label, lines in groupby(_read_rows(path), key=lambda line: line[0]):
        _insert(models[label], (row for _, row in lines))
    # Rows that are added later must not be given the ids that were just loaded.
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _insert(model: Any, rows: Iterator[dict[str, Any]]) -> None:
    fields = _fields_of(model)
    # Rows keep their own timestamps. The model is the migrations' copy, so this changes nothing else.
    for field in fields.values():
        field.auto_now = False
        field.auto_now_add = False
    # The fixtures may have made a game's row already.
    may_exist = model._meta.label_lower == "rulesets.ruleset"
    for batch in _batches(rows, _batch_size(model)):
        instances = [model(**_values_of(row, fields)) for row in batch]
        model._base_manager.bulk_create(instances, ignore_conflicts=may_exist)


def _batch_size(model: Any) -> int:
    """A row of bytes can have megabytes."""
    return 5 if any(isinstance(field, BinaryField) for field in model._meta.concrete_fields) else _BATCH_SIZE


def _batches(rows: Iterator[dict[str, Any]], size: int) -> Iterator[list[dict[str, Any]]]:
    while True:
        batch = list(islice(rows, size))
        if not batch:
            return
        yield batch
