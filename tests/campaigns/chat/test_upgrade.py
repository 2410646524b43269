"""What release 0.2.0 stored of a channel and a game night."""

from datetime import UTC, datetime

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from django_tasks_db.models import DBTaskResult
from icalendar import Calendar

from tests.discord import HOOK
from tests.kinroll.backup_files import run
from tests.web import Person

from .helpers import deliver_all

RELEASED = ("campaigns", "0007_connections")


@pytest.mark.django_db(transaction=True)
def test_waiting_lines_are_posted_and_a_subscribers_event_keeps_its_uid(discord, campaign, gm):
    campaign.members.filter(user=gm.user).update(calendar_code="code")
    for path in ("campaigns.chat.delivery.deliver", "another.task"):
        DBTaskResult.objects.create(task_path=path, args_kwargs={}, backend_name="default", run_after=timezone.now())
    executor = MigrationExecutor(connection)
    executor.migrate([RELEASED])
    try:
        model = executor.loader.project_state(RELEASED).apps.get_model
        night = {"game_night": "2127-07-02", "game_time": "19:30", "time_zone": "Europe/London", "place": "The Crown"}
        model("campaigns.Campaign").objects.update(chat_topics=["rolls"], **night)
        model("campaigns.Webhook").objects.create(campaign_id=campaign.pk, path=HOOK, woken_at=timezone.now())
        model("campaigns.ChatPost").objects.create(campaign_id=campaign.pk, text="An old line")
    finally:
        run("migrate")

    gm.open("discord", campaign).press("Send a test")
    deliver_all()
    gm.open("campaign-details", campaign).press("Save", {"q.briefing": "Bring rope."})

    assert [line[:11] for line in discord.lines] == ["An old line", "🎲 Kinroll w"]
    assert list(DBTaskResult.objects.values_list("task_path", flat=True)) == ["another.task"]
    (event,) = Calendar.from_ical(Person().open("/calendar/code.ics").response.content).walk("VEVENT")
    assert (event["uid"], event["sequence"]) == (f"{campaign.pk}-2127-07-02@kinroll", 0)
    assert (event.decoded("dtstart"), event["location"]) == (datetime(2127, 7, 2, 18, 30, tzinfo=UTC), "The Crown")
