"""A campaign's details, asked in the same way as a game's questions."""

from collections.abc import Iterable
from datetime import date

from campaigns.models import BRIEFING_LIMIT, NAME_LIMIT, Campaign
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import Option, PickOne, Question, Text
from rulesets.gamefiles import STARTERS, game_in, starter
from rulesets.games import GAMES

UPLOAD = "upload"
_YOUR_OWN = "Your own game"


def read_date(text: str) -> date | None:
    return date.fromisoformat(text) if text else None


def _date_fault(text: str) -> str | None:
    try:
        read_date(text)
    except ValueError:
        return "Give a date, such as 2027-01-31."
    return None


NAME = Text(key="name", label="Campaign name", limit=NAME_LIMIT)
BRIEFING = Text(
    key="briefing",
    label="Briefing",
    help="The setting, and what sort of characters fit it. Players see it on the invite and beside every step.",
    limit=BRIEFING_LIMIT,
    multiline=True,
    default="",
)
GAME_NIGHT = Text(
    key="game_night", label="Next game night", default="", check=_date_fault, widget="questions/date.html"
)
DETAILS = [NAME, GAME_NIGHT, BRIEFING]


def founding(to_copy: Iterable[Campaign] = ()) -> list[Question]:
    games = [Option(game.key, game.title, game.blurb) for game in GAMES.values()]
    for key in STARTERS:
        game = game_in(starter(key))
        games.append(Option(key, f"Begin from {game.title}", game.blurb, group=_YOUR_OWN))
    games.append(Option(UPLOAD, "Upload a game file", "One that you have written, or were given.", group=_YOUR_OWN))
    for campaign in to_copy:
        games.append(Option(str(campaign.pk), f"Copy {campaign.game_title}", f"From {campaign}.", group=_YOUR_OWN))
    return [NAME, PickOne(key="game", label="Game", help="This cannot be changed later.", options=games), BRIEFING]


def stored_details(campaign: Campaign) -> Inputs:
    game_night = campaign.game_night.isoformat() if campaign.game_night else ""
    return Inputs(choices={"name": campaign.name, "game_night": game_night, "briefing": campaign.briefing})
