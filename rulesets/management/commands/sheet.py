import json
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from rulesets.engine.ask import Problem
from rulesets.engine.files import MOST_BYTES, Unreadable, replay_file
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Sheet
from rulesets.games import GAMES

COMPLETE, INCOMPLETE, UNREADABLE = range(3)


class Command(BaseCommand):
    help = "Replay character files. Exits 0 if all are complete, 1 if some are not, and 2 if one is unreadable."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one line of JSON a file")

    def handle(self, *args: Any, files: list[str], as_json: bool, **options: Any) -> None:
        show = self.show_json if as_json else self.show_text
        status = COMPLETE
        for name in files:
            try:
                character = read(name)
            except Unreadable as fault:
                show(name, Sheet(), [Problem("file", str(fault))], [])
                status = UNREADABLE
            else:
                show(name, character.sheet, list(character.problems), character.warnings)
                status = max(status, COMPLETE if character.complete else INCOMPLETE)
        if status:
            sys.exit(status)

    def show_json(self, name: str, sheet: Sheet, problems: list[Problem], warnings: list[Problem]) -> None:
        report = {
            "file": name,
            "complete": not problems,
            "problems": [asdict(problem) for problem in problems],
            "warnings": [asdict(warning) for warning in warnings],
            "values": sheet.values,
        }
        self.stdout.write(json.dumps(report))

    def show_text(self, name: str, sheet: Sheet, problems: list[Problem], warnings: list[Problem]) -> None:
        lines = [f"{name}: {'not complete' if problems else 'complete'}"]
        lines += [f"  Problem at {problem.key}: {problem.message}" for problem in problems]
        lines += [f"  Warning at {warning.key}: {warning.message}" for warning in warnings]
        lines += [f"  {line.label}: {line.text}" for part in sheet.part.values() for line in part]
        self.stdout.write("\n".join(lines).encode(errors="replace").decode())


def read(name: str) -> Replay:
    try:
        with Path(name).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise Unreadable(f"It cannot be opened: {fault.strerror}.") from fault
    return replay_file(content, GAMES)
