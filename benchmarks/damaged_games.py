"""Damaged game files, and putting one that is still accepted through all that a campaign would do with it."""

import json
import re
from random import Random
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.notation import parse
from rulesets.engine.replay import Replay, generate_suited
from rulesets.engine.rolls import OFFER
from rulesets.engine.sandbox import Sandbox
from rulesets.files import open_file, to_file
from rulesets.gamefiles import MOST_BYTES, STARTERS, Faulty, failed_examples, starter, tried_out, with_changed_tables
from rulesets.gamefiles.text import read_yaml

from .damage import damaged_bytes
from .harness import ROOT

_WORD = re.compile(r"\w+|[^\w\s]")
_PIECES = (
    "0 1 -1 999999999 20 1000 d6 100d10000 d66 4dF 2d6! * / % ( ) [ ] { } . , ' if else not in and "
    "gear slots option value roll true class __class__ count min key label names foes "
    "sum highest matches die each party"
)


def example_in(page: str) -> str:
    """The game that a page of the docs builds."""
    return "\n".join(re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))


def _places(part: Any) -> list[tuple[Any, Any]]:
    keys = part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else []
    return [place for key in keys for place in [(part, key), *_places(part[key])]]


class Games:
    def __init__(self) -> None:
        self.texts = [*map(starter, STARTERS), example_in("game-files.md"), example_in("your-own-game.md")]
        self.as_json = [json.dumps(read_yaml(text)[0]) for text in self.texts]

    def damaged_file(self, rng: Random) -> bytes:
        if rng.random() < 0.15:
            files = [text.encode() for text in self.texts]
            return damaged_bytes(rng.choice(files), files, MOST_BYTES, rng)
        game = json.loads(rng.choice(self.as_json))
        for _ in range(rng.randint(1, 2)):
            self._damage(game, rng)
        return json.dumps(game, indent=1).encode()

    def _damage(self, game: Any, rng: Random) -> None:
        """Most changes swap like for like, so that many files get past the schema."""
        places = _places(game)
        holder, key = rng.choice(places)
        alike = [other[its_key] for other, its_key in places if its_key == key] or [holder[key]]
        way = rng.random()
        if way < 0.15:
            del holder[key]
        elif way < 0.3 and isinstance(holder, dict):
            donor, donors_key = rng.choice(places)
            holder[str(donors_key)] = json.loads(json.dumps(donor[donors_key]))
        elif way < 0.6 or not (isinstance(holder[key], str) and holder[key]):
            holder[key] = json.loads(json.dumps(rng.choice(alike)))
        else:
            word = rng.choice(list(_WORD.finditer(holder[key])))
            piece = rng.choice([rng.choice(_PIECES.split()), str(rng.choice(places)[1])])
            holder[key] = holder[key][: word.start()] + piece + holder[key][word.end() :]

    def read(self, content: bytes, rng: Random) -> bool:
        try:
            compiled = tried_out(content)
        except Faulty:
            return False
        game = compiled.game
        failed_examples(compiled)
        character = generate_suited(game, game.rulebook, rng)
        if character.complete:
            reopened = open_file(json.dumps(to_file(character)).encode(), {}).character
            assert reopened.sheet == character.sheet
            _play(game, character, rng)
        table = rng.choice(list(game.rulebook.tables.values()))
        rewritten = with_changed_tables(game.rulebook, [table]).tables[table.key]
        assert [(row.key, row.label, row.cells) for row in rewritten] == [
            (row.key, row.label, row.cells) for row in table
        ]
        return True


def _play(game: Game[Any], character: Replay, rng: Random) -> None:
    rules = game.rulebook
    facts = character.facts
    for tracker in game.play.awards:
        facts.add(tracker, "Awarded", 20)
    if game.play.fight.initiative:
        parse(game.play.fight.initiative(character.sheet, rules), or_a_number=True)
    box = Sandbox(game, facts)
    for key in [*(action.key for action in game.play.actions), *["roll", OFFER, OFFER] * 5, "track", "track-party"]:
        box.act(key, AtRandom(Inputs(), rng))
    me, lists = box.scene().me, game.play.lists
    for listing in (lists.own, lists.of_the_party, lists.of_things, game.play.at_hand.weapons, game.play.at_hand.room):
        listing(me)
    game.sheet(game.facts.from_text(box.facts.to_text()), rules, []).to_text()
