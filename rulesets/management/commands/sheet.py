"""The `sheet` command, which replays character files and shows or prints their sheets."""

import json
import sys
from argparse import ArgumentParser
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.ask import Problem
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Sheet
from rulesets.files import Opened, Unreadable, open_file
from rulesets.files.portraits import from_base64
from rulesets.files.schema import MOST_BYTES
from rulesets.games import GAMES
from rulesets.pictures import BadPicture
from rulesets.printing import PAPERS, Printable, Printed, print_sheets

# Exit statuses. The command exits with the highest that any file earns.
COMPLETE = 0
INCOMPLETE = 1
UNREADABLE = 2


@dataclass
class Report:
    """What the command says of one file."""

    file: str
    status: int
    problems: list[Problem]
    warnings: list[Problem] = field(default_factory=list)
    sheet: Sheet = field(default_factory=Sheet)

    @classmethod
    def of_character(cls, file: str, character: Replay) -> "Report":
        status = COMPLETE if character.complete else INCOMPLETE
        return cls(file, status, list(character.problems), character.warnings, character.sheet)

    def as_json(self) -> str:
        members = {
            "file": self.file,
            "complete": self.status == COMPLETE,
            "problems": [asdict(problem) for problem in self.problems],
            "warnings": [asdict(warning) for warning in self.warnings],
            "values": self.sheet.values,
        }
        return json.dumps(members)

    def as_text(self) -> str:
        verdict = "complete" if self.status == COMPLETE else "not complete"
        lines = [f"{self.file}: {verdict}"]
        lines += [f"  Problem at {problem.key}: {problem.message}" for problem in self.problems]
        lines += [f"  Warning at {warning.key}: {warning.message}" for warning in self.warnings]
        for part in self.sheet.part.values():
            lines += [f"  {line.label}: {line.words}" for line in part]
        # A file's name or its JSON can hold a lone surrogate, which cannot be written as UTF-8.
        return "\n".join(lines).encode(errors="replace").decode()


class Command(BaseCommand):
    help = "Replay character files. Exits 0 if all are complete, 1 if some are not, and 2 if one is unreadable."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one line of JSON a file")
        parser.add_argument("--pdf", metavar="OUT", type=Path, help="write the readable ones to one PDF")
        parser.add_argument("--paper", choices=list(PAPERS), default="a4")

    def handle(self, *args: Any, files: list[str], as_json: bool, pdf: Path | None, paper: str, **options: Any) -> None:
        status = COMPLETE
        printables = []
        for name in files:
            try:
                opened = _read(name)
            except Unreadable as fault:
                report = Report(name, UNREADABLE, problems=[Problem("file", str(fault))])
            else:
                report = Report.of_character(name, opened.character)
                if pdf:
                    printables.append(_printable(opened))
            self.stdout.write(report.as_json() if as_json else report.as_text())
            status = max(status, report.status)
        if pdf and printables:
            self.write_pdf(pdf, print_sheets(printables, paper))
        if status != COMPLETE:
            sys.exit(status)

    def write_pdf(self, path: Path, printed: Printed) -> None:
        try:
            path.write_bytes(printed.pdf)
        except OSError as fault:
            raise CommandError(f"{path} cannot be written: {fault.strerror}.", returncode=UNREADABLE) from fault
        if printed.notice:
            self.stderr.write(printed.notice)


def _read(name: str) -> Opened:
    try:
        with Path(name).open("rb") as file:
            # One byte more than the limit shows that a file is too large.
            content = file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise Unreadable(f"It cannot be opened: {fault.strerror}.") from fault
    return open_file(content, GAMES)


def _printable(opened: Opened) -> Printable:
    """The file's sheet, with its portrait if that can be read."""
    try:
        portrait = from_base64(opened.file.portrait)
    except BadPicture:
        portrait = b""
    return Printable(opened.character.game, opened.character.sheet, portrait=portrait, rules=opened.character.rules)
