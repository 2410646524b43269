"""The `newgame` command, which prints the file of a starter or of a library game."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from rulesets.gamefiles import STARTERS, starter
from rulesets.library import LIBRARY, library_file

_NAMES = (*STARTERS, *LIBRARY)


class Command(BaseCommand):
    help = "Print the file of a starter or of a library game, or with no name, their names."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", choices=_NAMES, metavar="NAME", help=", ".join(_NAMES))

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        if not name:
            self.stdout.write("\n".join(_NAMES))
        else:
            self.stdout.write(starter(name) if name in STARTERS else library_file(name))
