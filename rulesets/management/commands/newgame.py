"""The `newgame` command, which prints a starter's game file."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from rulesets.gamefiles import STARTERS, starter


class Command(BaseCommand):
    help = "Print a starter's game file, or with no name, the starters' names."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", choices=STARTERS, metavar="STARTER", help=", ".join(STARTERS))

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        self.stdout.write(starter(name) if name else "\n".join(STARTERS))
