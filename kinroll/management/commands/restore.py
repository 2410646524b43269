"""The `restore` command, which loads a backup."""

from pathlib import Path

from kinroll import backups

from ._backup_command import BackupCommand


class Command(BackupCommand):
    help = "Load a backup into an empty installation, on SQLite or PostgreSQL."

    def run(self, file: Path) -> str:
        count = backups.restore(file)
        return f"Restored {count:,} records from {file}."
