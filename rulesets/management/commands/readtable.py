"""The `readtable` command, which shows how an import would read a roll table."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.figures import Origin
from rulesets.engine.notation import BadDice, Expression, parse
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.words import listed
from rulesets.tables.formats.encodings import ENCODINGS, NeedsEncoding
from rulesets.tables.grid import MOST_BYTES, BadTable
from rulesets.tables.reading import Reading, ReadRow, read_table


class Command(BaseCommand):
    help = "Print a roll table as an import would read it. Exits 1, with the reasons, if it cannot be used."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            help="CSV, TSV, a workbook, Markdown, a Foundry roll table, or text from a book",
        )
        parser.add_argument(
            "--dice", default="d100", help="the dice that the table must cover, such as d100, 2d6 or d66"
        )
        parser.add_argument(
            "--encoding", default="", metavar="NAME", help="for text that is not Unicode, such as cp1252 or cp1251"
        )

    def handle(self, *args: Any, file: str, dice: str, encoding: str, **options: Any) -> None:
        expression = _table_dice(dice)
        _check_encoding(encoding)
        reading = _read(file, expression, encoding)
        entries = sorted(reading.entries, key=lambda entry: entry.low or 0)
        for note in reading.notes:
            self.stderr.write(note)
        _check_coverage(entries, expression.text)
        self.stdout.write(json.dumps([_as_json(entry) for entry in entries], indent=1))


def _table_dice(text: str) -> Expression:
    try:
        expression = parse(text)
        lowest = expression.totals[0]
    except BadDice as fault:
        raise CommandError(f"--dice: {fault}") from fault
    if lowest < 0:
        raise CommandError(f"--dice: {expression} can come to less than 0, which a table’s ranges cannot.")
    return expression


def _check_encoding(name: str) -> None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise CommandError(f"--encoding: “{name}” is unknown. Common ones are {listed(ENCODINGS)}.") from None


def _read(name: str, dice: Expression, encoding: str) -> Reading:
    try:
        with Path(name).open("rb") as file:
            # One byte more than the limit shows that a file is too large.
            content = file.read(MOST_BYTES + 1)
        return read_table(content, dice, encoding=encoding)
    except OSError as fault:
        raise CommandError(f"{name} cannot be opened: {fault.strerror}.") from fault
    except NeedsEncoding as fault:
        samples = "".join(f"\n  --encoding {sample.encoding:<10} {sample.text}" for sample in fault.samples)
        raise CommandError(f"{fault}\nA file that is not Unicode needs --encoding NAME.{samples}") from fault
    except BadTable as fault:
        raise CommandError(str(fault)) from fault


def _check_coverage(entries: list[ReadRow], dice: str) -> None:
    rows = tuple(Row("", entry.text, Origin.HOUSE, entry.low, entry.high) for entry in entries)
    table = Table(key="", title="", origin=Origin.HOUSE, rows=rows, dice=dice)
    if faults := table.faults():
        raise CommandError("\n".join(faults))


def _as_json(entry: ReadRow) -> dict[str, Any]:
    members = {"low": entry.low, "high": entry.high, "text": entry.text}
    further_cells = {name: cell for name, cell in entry.cells.items() if name not in members}
    return members | further_cells
