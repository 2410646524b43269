"""The `backup` command, which writes the installation to a file."""

from pathlib import Path

from kinroll import backups

from ._backup_command import BackupCommand


class Command(BackupCommand):
    help = "Write the whole installation to one file. It is consistent while Kinroll is serving."

    def run(self, file: Path) -> str:
        count = backups.back_up(file)
        return f"Wrote {count:,} records to {file}."
