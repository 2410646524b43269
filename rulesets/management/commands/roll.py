"""The `roll` command, which rolls dice as people write them."""

from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.notation import BadDice
from rulesets.engine.typed_dice import parse_typed

MOST_ROLLS = 1_000_000


class Command(BaseCommand):
    help = "Roll dice, and print one total a line. Exits 1, with the reason, if they cannot be read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression", metavar="EXPRESSION", nargs="+", help="such as 2d6+1 or 4d6kh3")
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed gives the same totals")

    def handle(self, *args: Any, expression: list[str], count: int, seed: str | None, **options: Any) -> None:
        if not 0 <= count <= MOST_ROLLS:
            raise CommandError(f"--count must be from 0 to {MOST_ROLLS:,}.")
        try:
            dice = parse_typed(" ".join(expression))
        except BadDice as fault:
            raise CommandError(str(fault)) from fault
        rng = Random(seed)
        for _ in range(count):
            self.stdout.write(str(dice.roll(rng)))
