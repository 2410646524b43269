"""The `generate` command, which prints random characters."""

import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.replay import generate
from rulesets.files import to_file
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from rulesets.library import LIBRARY, library_file
from rulesets.management.game_files import open_game

_KEYS = (*GAMES, *LIBRARY)


class Command(BaseCommand):
    help = "Print random legal characters, one character file a line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ruleset", help=f"a game file, or one of {', '.join(_KEYS)}")
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed gives the same characters")

    def handle(self, *args: Any, ruleset: str, count: int, seed: str | None, **options: Any) -> None:
        if count < 0:
            raise CommandError("--count cannot be negative.")
        if ruleset not in _KEYS and not Path(ruleset).exists():
            raise CommandError(f"“{ruleset}” is not a game file, or one of {', '.join(_KEYS)}.", returncode=2)
        game = GAMES.get(ruleset) or (game_in(library_file(ruleset)) if ruleset in LIBRARY else open_game(ruleset).game)
        rng = Random(seed)
        for _ in range(count):
            character = generate(game, game.rulebook, rng)
            self.stdout.write(json.dumps(to_file(character)))
