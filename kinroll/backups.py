"""The whole installation as one file: gzipped JSON lines, which either database can load.

The first line names the migrations that the data stood at. Every later line is a model's label and one row.
"""

import base64
import gzip
import json
import tempfile
import zlib
from collections.abc import Iterator
from datetime import date
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

FORMAT, VERSION = "kinroll.backup", 1
APPS = ("accounts", "rulesets", "campaigns", "characters")
# The fixtures load the first two again, and the third lasts a minute.
LEFT_OUT = ("rulesets.table", "rulesets.row", "accounts.usage")
Node = tuple[str, str]


class BackupError(Exception):
    """The message is for the person who asked."""


def _models(executor: MigrationExecutor, nodes: list[Node]) -> dict[str, Any]:
    """The models as they stood at these migrations, which may be older than this release's."""
    models = executor.loader.project_state(nodes).apps.get_models()
    ours = {model._meta.label_lower: model for model in models if model._meta.app_label in APPS}
    return {label: model for label, model in ours.items() if label not in LEFT_OUT}


def _plain(value: Any) -> str:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else str(value)


def back_up(path: Path) -> int:
    executor = MigrationExecutor(connection)
    nodes = sorted(node for node in executor.loader.applied_migrations if node[0] in APPS)
    if not nodes or any(node not in executor.loader.graph.nodes for node in nodes):
        raise BackupError(
            "There is no installation here that this release knows. Check KINROLL_DATA_DIR and DATABASE_URL."
        )
    if path.exists() and path.stat().st_size:
        try:
            next(_lines(path))
        except BackupError:
            raise BackupError(f"{path} exists and is not a backup, so it is left alone.") from None
    # A temporary file is private to its owner, and moving it into place means that nobody finds half a backup.
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        with gzip.open(draft, "wt", encoding="ascii", compresslevel=4) as out:
            out.write(json.dumps({"format": FORMAT, "version": VERSION, "migrations": nodes}) + "\n")
            count = _write_rows(out, _models(executor, nodes))
        draft.replace(path)
    return count


def _write_rows(out: Any, models: dict[str, Any]) -> int:
    """From one snapshot, which holds up no writer."""
    count, mode = 0, getattr(connection, "transaction_mode", None)
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic():
            if connection.vendor == "postgresql":
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            for label, model in models.items():
                for row in model._base_manager.order_by("pk").values().iterator(200):
                    out.write(json.dumps([label, row], default=_plain) + "\n")
                    count += 1
    finally:
        connection.transaction_mode = mode  # type: ignore[attr-defined]
    return count


def _lines(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rt", encoding="ascii") as lines:
            header = json.loads(next(lines, ""))
            if not isinstance(header, dict) or header.get("format") != FORMAT:
                raise ValueError
            yield header
            yield from map(json.loads, lines)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        raise BackupError(f"{path} is not a Kinroll backup, or it is damaged.") from None


def holds_data() -> bool:
    if "accounts_user" not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM accounts_user LIMIT 1")
        return bool(cursor.fetchone())


def restore(path: Path) -> int:
    """Migrate to the backup's state, load it, and migrate on to this release's."""
    lines = _lines(path)
    # Read through once, so that a damaged file changes nothing.
    header, count = next(lines), sum(1 for _ in lines)
    executor, nodes = MigrationExecutor(connection), [(app, name) for app, name in header["migrations"]]
    if header["version"] > VERSION or any(node not in executor.loader.graph.nodes for node in nodes):
        raise BackupError("This backup is from a newer Kinroll. Upgrade first.")
    if holds_data():
        raise BackupError("This installation already has data, and is left alone. Restore into an empty one.")
    for app, name in dict(sorted(nodes)).items():
        call_command("migrate", app, name, verbosity=0, interactive=False)
    _load(path, _models(executor, nodes))
    call_command("migrate", verbosity=0, interactive=False)
    call_command("createcachetable", verbosity=0)
    return count


@transaction.atomic
def _load(path: Path, models: dict[str, Any]) -> None:
    for label, run in groupby(islice(_lines(path), 1, None), lambda line: line[0]):
        model = models[label]
        fields = {field.attname: field for field in model._meta.concrete_fields}
        for field in fields.values():
            # These models are the migrations' own copies, so this touches nothing else.
            field.auto_now = field.auto_now_add = False
        while batch := [
            model(**{name: fields[name].to_python(value) for name, value in row.items()}) for _, row in islice(run, 200)
        ]:
            # The fixtures may have made a game's row already.
            model._base_manager.bulk_create(batch, ignore_conflicts=label == "rulesets.ruleset")
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
