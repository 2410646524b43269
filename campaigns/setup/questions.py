"""A campaign's details, asked in the same way as a game's questions."""

from collections.abc import Iterable
from datetime import date, datetime, time
from zoneinfo import available_timezones

from campaigns.models import BRIEFING_LIMIT, NAME_LIMIT, PLACE_LIMIT, Campaign, Repeats
from campaigns.schedule.planning import dates_ahead
from rulesets.engine.inputs import Inputs
from rulesets.engine.looks import LOOKS
from rulesets.engine.questions import SELECT, Option, PickOne, Question, Text
from rulesets.gamefiles import EMPTY, STARTERS, game_in, starter

from .gallery import Card

UPLOAD = "upload"
_YEARS = range(2000, 3000)
_YOUR_OWN = "Your own game"


def read_date(text: str) -> date | None:
    return date.fromisoformat(text) if text else None


def _date_fault(text: str) -> str | None:
    fault = "Give a date, such as 2027-01-31."
    try:
        day = read_date(text)
    except ValueError:
        return fault
    return fault if day and day.year not in _YEARS else None


def read_time(text: str) -> time | None:
    return datetime.strptime(text[:5], "%H:%M").time() if text else None


def _time_fault(text: str) -> str | None:
    try:
        read_time(text)
    except ValueError:
        return "Give a time, such as 19:30."
    return None if len(text) <= len("19:30") else "Give a time by the 24-hour clock, such as 19:30."


def _is_a_place(zone: str) -> bool:
    return "/" in zone and not zone.startswith("Etc/")


NAME = Text(key="name", label="Campaign name", limit=NAME_LIMIT)
BRIEFING = Text(
    key="briefing",
    label="Briefing",
    help="The setting, and what sort of characters fit it. Players see it on the invite and beside every step.",
    limit=BRIEFING_LIMIT,
    multiline=True,
    markdown=True,
    default="",
)
GAME_NIGHT = Text(
    key="game_night", label="Next game night", default="", check=_date_fault, widget="questions/date.html"
)
GAME_TIME = Text(key="game_time", label="At", default="", check=_time_fault, widget="questions/time.html")
REPEATS = PickOne(
    key="repeats",
    label="Repeats",
    help="One night can be moved or skipped under Schedule.",
    options=[Option(key, label) for key, label in Repeats.choices],
    default="",
    widget=SELECT,
)
TIME_ZONE = PickOne(
    key="time_zone",
    label="In the time zone",
    help="Each player sees the time in their own.",
    options=[
        Option(zone, zone.replace("_", " ")) for zone in ["UTC", *sorted(filter(_is_a_place, available_timezones()))]
    ],
    default="UTC",
    widget=SELECT,
)
PLACE = Text(key="place", label="Place", help="Only members see it.", limit=PLACE_LIMIT, default="")
LOOK = PickOne(
    key="look",
    label="Look",
    help="Each has a light and a dark side, and follows the reader’s own setting.",
    options=[Option("", "The game’s own"), *(Option(key, key.title(), about) for key, about in LOOKS.items())],
    default="",
)
DETAILS = [NAME, GAME_NIGHT, GAME_TIME, REPEATS, TIME_ZONE, PLACE, BRIEFING, LOOK]


def founding(cards: Iterable[Card], to_copy: Iterable[Campaign] = ()) -> list[Question]:
    games = [Option(card["key"], card["title"]) for card in cards]
    games.append(Option(EMPTY, "Make your own sheet"))
    for key in STARTERS:
        game = game_in(starter(key))
        games.append(Option(key, f"Begin from {game.title}", game.blurb, group=_YOUR_OWN))
    games.append(Option(UPLOAD, "Upload a game file", "One that you have written, or were given.", group=_YOUR_OWN))
    for campaign in to_copy:
        games.append(Option(str(campaign.pk), f"Copy {campaign.game_title}", f"From {campaign}.", group=_YOUR_OWN))
    game_question = PickOne(
        key="game",
        label="Game",
        help="This cannot be changed later.",
        options=games,
        widget="campaigns/setup/gallery.html",
    )
    return [NAME, game_question, BRIEFING]


def stored_details(campaign: Campaign) -> Inputs:
    ahead = dates_ahead(campaign)
    choices = {
        "name": campaign.name,
        "game_night": ahead[0].isoformat() if ahead else "",
        "repeats": campaign.repeats,
        "game_time": f"{campaign.game_time:%H:%M}" if campaign.game_time is not None else "",
        "time_zone": campaign.time_zone or "UTC",
        "place": campaign.place,
        "briefing": campaign.briefing,
        "look": campaign.look,
    }
    return Inputs(choices=choices)
