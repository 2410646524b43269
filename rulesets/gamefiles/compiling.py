"""Turning a game file into a `Game`, which the one engine runs like any other."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.game import Game, Odds
from rulesets.engine.meanings import Meanings
from rulesets.engine.rulebook import Row, Rulebook, Table
from rulesets.engine.sheet import Audience
from rulesets.engine.words import fold

from .blueprint import Blueprint, Role
from .checking import checked
from .faults import Faulty, Path
from .paper import paper_of
from .plain_verbs import filled_by_hand
from .renaming import as_stored
from .running.copying import copying_of
from .running.facts import Facts
from .running.generations import generations_of
from .running.guide import guide_of
from .running.lines import SheetPlan
from .running.play import play_of
from .running.steps import step_keys, steps_of
from .secrets import for_a_gm, for_a_player
from .settings import question_for
from .table_uses import oracles
from .text import read_yaml, require_within_limits
from .validating import validated

_MOST_CHARTS = 12
_LINES_ON_A_PLAIN_CARD = 6
_NAMES = "Ash Bryn Cass Dell Edda Finn Gale Hale Ira Jory Kit Lark Merle Nye Orla Pell Quin Rook Sage Tam"
_PLAIN_NAMES = Table(
    key="names",
    title="Names",
    origin=Origin.STAND_IN,
    rows=tuple(Row(fold(name), name, Origin.STAND_IN) for name in _NAMES.split()),
    note="For generated characters.",
)


@dataclass(frozen=True)
class Compiled:
    game: Game[Any]
    blueprint: Blueprint
    # The line of each value in the file.
    lines: dict[Path, int]


def compile_text(text: str) -> Compiled:
    """Raises Faulty. It does not try the game out."""
    content, lines = read_yaml(text)
    try:
        file = validated(content)
        if file.renamed:
            # First as it is written, so that a fault has the names and the lines that its author sees.
            checked(file)
            content = as_stored(content, file)
            lines |= {_as_stored(path, file.renamed): line for path, line in lines.items() if path}
            file = validated(content)
        blueprint = checked(file)
    except Faulty as faulty:
        raise Faulty([fault.located(lines) for fault in faulty.faults]) from None
    game = replace(_game(blueprint, content, text), reread=game_in)
    return Compiled(game, blueprint, lines)


def _as_stored(path: Path, renamed: dict[str, str]) -> Path:
    return tuple(next((old for old, new in renamed.items() if new == part), part) for part in path[:2]) + path[2:]


# Every request needs its campaign's game, and reading a long one takes a second.
@lru_cache(maxsize=16)
def game_in(text: str) -> Game[Any]:
    return compile_text(text).game


def game_from_data(content: Any) -> Game[Any]:
    """The game that a character file holds. Raises Faulty."""
    require_within_limits(content)
    return _game(checked(validated(content)), content, text="")


def _game(blueprint: Blueprint, content: dict[str, Any], text: str) -> Game[Facts]:
    file = blueprint.file
    plan = SheetPlan(blueprint)
    # Examples can hold secrets, and no character needs them.
    content = {part: value for part, value in content.items() if part != "examples"}
    written_lines = [*file.scores.values(), *file.figures.values(), *file.trackers.values()]
    steps_with_keys = list(zip(step_keys(blueprint), blueprint.steps, strict=True))
    return Game(
        key=file.key,
        title=file.title,
        blurb=file.about,
        credit=file.credit.removesuffix(".") or "A game that its GM has written down",
        facts=Facts,
        steps=steps_of(blueprint),
        derive=plan.lines,
        settings=lambda rules: [question_for(key, setting) for key, setting in file.settings.items()],
        secrets=plan.secrets,
        guide=guide_of(blueprint),
        settings_shown_on={
            setting: [key for key, step in steps_with_keys if setting in step.reads] for setting in file.settings
        },
        meanings=Meanings({line.label: line.about for line in written_lines}),
        card=file.card or _public(blueprint, Role.SCORE)[:_LINES_ON_A_PLAIN_CARD],
        play=play_of(blueprint, plan),
        copying=copying_of(blueprint, plan),
        may_wait=list(filled_by_hand(file)),
        generations=generations_of(blueprint),
        layout=plan.layout,
        paper=paper_of(file, plan.layout),
        look=file.look,
        odds=_odds(blueprint),
        tables_left_out=oracles(blueprint),
        public_form=for_a_gm(content, blueprint),
        players_form=for_a_player(content, blueprint),
        written=Rulebook({**blueprint.tables, "names": blueprint.tables.get("names", _PLAIN_NAMES)}, definition=text),
    )


def _public(blueprint: Blueprint, role: Role) -> list[str]:
    names = blueprint.names.values()
    return [name.key for name in names if name.role is role and name.shown and name.audience is Audience.PARTY]


def _odds(blueprint: Blueprint) -> list[Odds]:
    names = blueprint.names
    single_rows = [
        key for key in _public(blueprint, Role.ANSWER) if names[key].kind.type == "rows" and not names[key].many
    ]
    scores = [key for key, score in blueprint.file.scores.items() if score.start is None]
    return [Odds(names[key].label, key) for key in (scores + single_rows)[:_MOST_CHARTS]]
