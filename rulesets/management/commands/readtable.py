import json
import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row, Table
from rulesets.tables.grid import MOST_BYTES, Unusable
from rulesets.tables.reading import read_table


class Command(BaseCommand):
    help = "Print a roll table as an import would read it. Exits 1, with the reasons, if it cannot be used."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="CSV, TSV, .xlsx, or text from a book")
        parser.add_argument("--dice", default="d100", help="the dice that the table must cover, such as d100 or 2d6")

    def handle(self, *args: Any, file: str, dice: str, **options: Any) -> None:
        if not re.fullmatch(r"([1-9]\d?)?d[1-9]\d{0,3}", dice := dice.lower()):
            raise CommandError("--dice must be like d100 or 2d6.")
        try:
            with Path(file).open("rb") as opened:
                reading = read_table(opened.read(MOST_BYTES + 1), Dice.parse(dice))
        except OSError as fault:
            raise CommandError(f"{file} cannot be opened: {fault.strerror}.") from fault
        except Unusable as fault:
            raise CommandError(str(fault)) from fault
        entries = sorted(reading.entries, key=lambda entry: entry.low or 0)
        rows = tuple(Row("", entry.text, Origin.HOUSE, entry.low, entry.high) for entry in entries)
        if faults := Table("", "", Origin.HOUSE, rows, dice=dice).faults():
            raise CommandError("\n".join(faults))
        for note in reading.notes:
            self.stderr.write(note)
        own = [{"low": entry.low, "high": entry.high, "text": entry.text} for entry in entries]
        self.stdout.write(
            json.dumps([row | entry.cells | row for row, entry in zip(own, entries, strict=True)], indent=1)
        )
