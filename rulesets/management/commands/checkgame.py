"""The `checkgame` command, which checks a game file, tries it out and runs its examples."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.words import counted
from rulesets.gamefiles import failed_examples
from rulesets.management.game_files import open_game


class Command(BaseCommand):
    help = "Check a game file, try it out and run its examples. Exits 1 with each fault and its line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        compiled = open_game(file)
        examples = len(compiled.blueprint.file.examples)
        if failed := failed_examples(compiled):
            raise CommandError(
                "\n".join([f"{len(failed)} of {counted(examples, 'example')} failed.", *map(str, failed)])
            )
        self.stdout.write(f"{compiled.game.title} has no faults, and every trial character was finished.")
        if examples:
            self.stdout.write(f"{counted(examples, 'example')} passed.")
