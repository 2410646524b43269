"""What the `backup` and `restore` commands share: their argument, and how they report a failure."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError

from kinroll.backups import BackupError


class BackupCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def run(self, file: Path) -> str:
        """Do the work, and return the line to print."""
        raise NotImplementedError

    def handle(self, *args: Any, file: Path, **options: Any) -> str:
        try:
            return self.run(file)
        except OSError as fault:
            raise CommandError(f"{file} cannot be used: {fault.strerror}.") from fault
        except OperationalError as fault:
            raise CommandError(f"The database does not answer: {fault}") from fault
        except BackupError as fault:
            raise CommandError(str(fault)) from fault
