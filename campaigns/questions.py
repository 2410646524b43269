"""A campaign's own fields, asked in the same way as a game's settings."""

from collections.abc import Sequence
from datetime import date

from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import Number, Option, PickOne, Question, Text, yes_or_no
from rulesets.games import GAMES

from .models import BRIEFING_LIMIT, NAME_LIMIT, Campaign

MOST_ATTEMPTS = 100

NAME = Text(key="name", label="Campaign name", limit=NAME_LIMIT)
BRIEFING = Text(
    key="briefing",
    label="Briefing",
    help="The setting, and what sort of characters fit it. Players see it on the invite and beside every step.",
    limit=BRIEFING_LIMIT,
    multiline=True,
    default="",
)


def _not_a_date(text: str) -> str | None:
    try:
        return None if not text or date.fromisoformat(text) else ""
    except ValueError:
        return "Give a date, such as 2027-01-31."


GAME_NIGHT = Text(
    key="game_night", label="Next game night", default="", check=_not_a_date, widget="questions/date.html"
)
DETAILS = [NAME, GAME_NIGHT, BRIEFING]

POLICIES = [
    yes_or_no(
        "typed_dice",
        "Dice",
        yes="Rolled here, or typed in from real dice",
        no="Rolled here only",
        help="Dice that a player types in are labelled so, and pointed out when you review.",
        default=False,
    ),
    Number(
        key="max_attempts",
        label="Attempts for each player",
        help="Each new character counts as one. You see those abandoned. Leave it blank for no limit.",
        low=1,
        high=MOST_ATTEMPTS,
        default=None,
    ),
    yes_or_no("typed_play_dice", "May dice be typed in during play?", default=False),
    yes_or_no("approve_advancement", "Does advancement need your approval?", default=False),
    yes_or_no(
        "allow_imports",
        "May players import a character file?",
        help="It is replayed under your rules and comes to you for review, with its dice marked as imported.",
        default=False,
    ),
]


def founding() -> list[Question]:
    games = [Option(game.key, game.title, game.blurb) for game in GAMES.values()]
    return [NAME, PickOne(key="game", label="Game", help="This cannot be changed later.", options=games), BRIEFING]


def house_rules(campaign: Campaign) -> list[Question]:
    return [*POLICIES, *campaign.game.settings(campaign.rules)]


def stored(campaign: Campaign) -> Inputs:
    own: Sequence[Question] = [*DETAILS, *POLICIES]
    fields = {one.key: getattr(campaign, one.key) for one in own} | {"game_night": str(campaign.game_night or "")}
    return Inputs(choices={**campaign.rules.settings, **fields})
