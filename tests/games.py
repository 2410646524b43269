"""The games in Python, the library and the starters, which keep the same promises."""

from pathlib import Path

from rulesets.gamefiles import STARTERS, game_in, starter
from rulesets.games import GAMES
from rulesets.library import LIBRARY, library_file

WITH_STARTERS = (
    GAMES | {key: game_in(library_file(key)) for key in LIBRARY} | {key: game_in(starter(key)) for key in STARTERS}
)
# A game with a secret tracker, secret actions, conditions and a table that has no dice.
VIGIL = (Path(__file__).parent / "data" / "vigil.yaml").read_text()
# A game with coins, slots, armour and a short list of foes.
MARSH = (Path(__file__).parent / "data" / "marsh.yaml").read_text()
