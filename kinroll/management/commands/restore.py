"""The `restore` command, which loads a backup."""

from pathlib import Path

from kinroll import backups, database

from ._backup_command import BackupCommand


class Command(BackupCommand):
    help = "Load a backup into an empty installation, on SQLite or PostgreSQL."

    def run(self, file: Path) -> str:
        count = backups.restore(file)
        return (
            f"Restored {count:,} records from {file} to {database.name()}.\n"
            "It sends no mail and no Discord post until you say so on the admin’s page, or run: kinroll resume"
        )
