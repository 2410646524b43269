"""The shipped games and the starters, which keep the same promises."""

from rulesets.gamefiles import STARTERS, game_in, starter
from rulesets.games import GAMES

WITH_STARTERS = GAMES | {key: game_in(starter(key)) for key in STARTERS}
