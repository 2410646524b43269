"""Setting game night, and reading a member's calendar."""

from icalendar import Calendar

from tests.web import Person

PLACE = "The Crown; back room, \\ upstairs END:VEVENT"
NIGHT = {"q.game_night": "2027-07-02", "q.game_time": "19:30", "q.time_zone": "Europe/London", "q.place": PLACE}


def set_night(gm, campaign, **changes):
    return gm.open("campaign-details", campaign).press("Save", NIGHT | changes)


def events_at(path):
    return Calendar.from_ical(Person().open(path).response.content).walk("VEVENT")
