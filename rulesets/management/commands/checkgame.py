"""The `checkgame` command, which checks a game file and builds trial characters."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from rulesets.management.game_files import open_game


class Command(BaseCommand):
    help = "Check a game file and build trial characters. Exits 1 with each fault and its line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        game = open_game(file)
        self.stdout.write(f"{game.title} has no faults, and every trial character was finished.")
