"""Good files, and ways to damage them."""

import gzip
import io
import json
import zipfile
from dataclasses import asdict, replace
from random import Random
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.notation import parse
from rulesets.engine.replay import generate
from rulesets.files import Unreadable, open_file, to_file
from rulesets.files.schema import MOST_BYTES as MOST_FILE_BYTES
from rulesets.games import GAMES
from rulesets.tables.exchange import export, imported_as, wanted_for
from rulesets.tables.grid import MOST_BYTES, BadTable, Split
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices, ColumnUse, LineUse, Part
from rulesets.tables.reading import read_table

from .harness import ROOT

DATA = ROOT / "tests" / "data"
PIECES = [
    *"\t\n\r,;|\"'*_`[]()<>&\\#^-+=.: 01\x00\ufeff\u2028\u0663½²İſ",
    *["00", "999999", "1-2", " or less", "**", "[[", "](", "<br>", "&#0;", "&#xD800;", "|---|", "Key", "From", "d6"],
]
VALUES: list[Any] = [
    None,
    True,
    0,
    -1,
    10**30,
    1.5,
    "",
    "x",
    "\x00",
    "\ud800",
    "1/0",
    "9" * 5_000,
    [],
    [[]],
    {},
    {"key": {}},
]
DICE = [parse(text) for text in ("d4", "d6", "d8", "d20", "2d6", "d66", "d100", "d1000")]


def damaged_bytes(content: bytes, others: list[bytes], most_bytes: int, rng: Random) -> bytes:
    for _ in range(rng.randint(1, 5)):
        start = rng.randint(0, len(content))
        end = start + rng.choice([0, 0, 1, 5, 40])
        other = rng.choice(others)
        borrowed_from = rng.randint(0, len(other))
        pieces = [b"", rng.randbytes(1), rng.choice(PIECES).encode(), other[borrowed_from : borrowed_from + 60]]
        piece = rng.choice([*pieces, content[start:end] * 2])
        if piece and rng.random() < 0.01:
            piece *= rng.choice([100, 3_000, most_bytes // 2 // len(piece)])
        content = (content[:start] + piece + content[end:])[: most_bytes + 1]
    return content


class Tables:
    def __init__(self) -> None:
        self.tables = [(table, game.rulebook) for game in GAMES.values() for table in game.rulebook.tables.values()]
        brought = [path.read_bytes() for path in sorted((DATA / "tables").rglob("*.*"))]
        self.files = brought * 6 + [export(table, rules) for table, rules in self.tables]

    def damaged_file(self, rng: Random) -> bytes:
        content = rng.choice(self.files)
        if not content.startswith(b"PK") or rng.random() < 0.2:
            return damaged_bytes(content, self.files, MOST_BYTES, rng)
        file = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(content)) as whole, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as damaged:
            parts = {name: whole.read(name) for name in whole.namelist()}
            name = rng.choice([*parts, *["content.xml" if "content.xml" in parts else "xl/worksheets/sheet1.xml"] * 20])
            parts[name] = damaged_bytes(parts[name], [parts[name]], MOST_BYTES, rng)
            for name, part in parts.items():
                damaged.writestr(name, part)
        return file.getvalue()

    def read(self, content: bytes, rng: Random) -> bool:
        table, rules = rng.choice(self.tables)
        try:
            if rng.random() < 0.5:
                read_table(content, rng.choice(DICE))
            else:
                edited, _ = imported_as(lay_out(content, wanted_for(table), _choices(rng)), table, table, rules)
                export(edited, rules)
        except BadTable:
            return False
        return True


def _choices(rng: Random) -> Choices:
    """Whatever a GM might correct."""
    if rng.random() < 0.5:
        return Choices()
    either = [None, True, False]
    return Choices(
        sheet=rng.choice([None, 0, 1, 9]),
        encoding=rng.choice(["", "", "utf-16-le", "cp932"]),
        split=rng.choice([None, *Split]),
        quoted=rng.choice(either),
        marked_up=rng.choice(either),
        turned=rng.choice(either),
        lines={rng.randint(0, 9): rng.choice(list(LineUse)) for _ in range(rng.randint(0, 3))},
        columns={rng.randint(0, 5): ColumnUse(rng.choice(list(Part)), "Key") for _ in range(rng.randint(0, 3))},
    )


class Characters:
    def __init__(self) -> None:
        self.files = []
        for path in sorted(DATA.glob("releases/*/characters.jsonl.gz")):
            records = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
            self.files += [json.dumps(record["file"] | {"portrait": ""}).encode() for record in records]
        self.files += [_well_played(game, Random(seed)) for game in GAMES.values() for seed in range(10)]

    def damaged_file(self, rng: Random) -> bytes:
        content = rng.choice(self.files)
        if rng.random() < 0.2:
            return damaged_bytes(content, self.files, MOST_FILE_BYTES, rng)
        file = json.loads(content)
        donor = json.loads(rng.choice(self.files))
        for _ in range(rng.randint(1, 3)):
            holder, place = _somewhere_in(file, rng)
            donors_holder, donors_place = _somewhere_in(donor, rng)
            holder[place] = json.loads(json.dumps(rng.choice([rng.choice(VALUES), donors_holder[donors_place]])))
            if rng.random() < 0.2:
                del holder[place]
        return json.dumps(file).encode()

    def read(self, content: bytes, rng: Random) -> bool:
        try:
            opened = open_file(content, GAMES)
        except Unreadable:
            return False
        opened.character.sheet.to_text().encode()
        return True


def _well_played(game: Game[Any], rng: Random) -> bytes:
    """A file with house tables, and a log of each kind of operation."""
    first, second = (generate(game, game.rulebook, rng) for _ in range(2))
    open_tables = [table for table in game.rulebook.tables.values() if not table.secret]
    rules = game.rulebook.with_tables(replace(table, own=True) for table in rng.sample(open_tables, 2))
    facts = first.facts.recording()
    facts.set(name=second.facts.name, notes=["A note"])
    for key in rng.sample(sorted(second.facts.scores), 4):
        facts.add(key, "Played", 1)
    for thing in second.facts.things[:2]:
        facts.gain(thing)
    for thing in facts.things[:2]:
        facts.alter(thing, place="outfit")
        facts.lose(thing)
    log = [{"text": "Played.", "operations": [asdict(operation)]} for operation in facts.recorded]
    return json.dumps(to_file(first, rules) | {"log": log}).encode()


def _somewhere_in(holder: Any, rng: Random) -> tuple[Any, Any]:
    """A list or an object at any depth, and a place in it."""
    place = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    inner = holder[place]
    if inner and isinstance(inner, dict | list) and rng.random() < 0.9:
        return _somewhere_in(inner, rng)
    return holder, place
