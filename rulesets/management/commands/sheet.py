import json
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rulesets.engine.ask import Problem
from rulesets.engine.sheet import Sheet
from rulesets.files import MOST_BYTES, Opened, Unreadable, open_file
from rulesets.files.portraits import BadPicture, from_base64
from rulesets.games import GAMES
from rulesets.printing import PAPERS, Printable, Printed, print_sheets

COMPLETE, INCOMPLETE, UNREADABLE = range(3)


class Command(BaseCommand):
    help = "Replay character files. Exits 0 if all are complete, 1 if some are not, and 2 if one is unreadable."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one line of JSON a file")
        parser.add_argument("--pdf", metavar="OUT", type=Path, help="write the readable ones to one PDF")
        parser.add_argument("--paper", choices=list(PAPERS), default="a4")

    def handle(self, *args: Any, files: list[str], as_json: bool, pdf: Path | None, paper: str, **options: Any) -> None:
        show = self.show_json if as_json else self.show_text
        status, pages = COMPLETE, []
        for name in files:
            try:
                opened = read(name)
            except Unreadable as fault:
                show(name, Sheet(), [Problem("file", str(fault))], [])
                status = UNREADABLE
            else:
                character = opened.character
                pages.append(Printable(character.game, character.sheet, portrait=_portrait(opened) if pdf else b""))
                show(name, character.sheet, list(character.problems), character.warnings)
                status = max(status, COMPLETE if character.complete else INCOMPLETE)
        if pdf and pages:
            self.write_pdf(pdf, print_sheets(pages, paper))
        if status:
            sys.exit(status)

    def write_pdf(self, path: Path, printed: Printed) -> None:
        try:
            path.write_bytes(printed.pdf)
        except OSError as fault:
            raise CommandError(f"{path} cannot be written: {fault.strerror}.", returncode=UNREADABLE) from fault
        if printed.notice:
            self.stderr.write(printed.notice)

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
        lines += [f"  {line.label}: {line.words}" for part in sheet.part.values() for line in part]
        self.stdout.write("\n".join(lines).encode(errors="replace").decode())


def _portrait(opened: Opened) -> bytes:
    try:
        return from_base64(opened.file.portrait)
    except BadPicture:
        return b""


def read(name: str) -> Opened:
    try:
        with Path(name).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise Unreadable(f"It cannot be opened: {fault.strerror}.") from fault
    return open_file(content, GAMES)
