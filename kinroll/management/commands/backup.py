"""The `backup` command, which writes the installation to a file."""

from pathlib import Path

from kinroll import backups, database

from ._backup_command import BackupCommand


class Command(BackupCommand):
    help = "Write the whole installation to one file. It is consistent while Kinroll is serving."

    def run(self, file: Path) -> str:
        database.require_the_one_that_is_served()
        count = backups.back_up(file)
        return f"Wrote {count:,} records from {database.name()} to {file}."
