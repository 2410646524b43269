from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations


def delete_tasks_for_lines(apps: Any, schema_editor: Any) -> None:
    """The worker now finds the waiting lines by itself."""
    tasks = apps.get_model("django_tasks_database", "DBTaskResult").objects
    tasks.filter(task_path="campaigns.chat.delivery.deliver").delete()


def mark_connected_campaigns(apps: Any, schema_editor: Any) -> None:
    for hook in apps.get_model("campaigns", "Webhook").objects.exclude(path="").select_related("campaign"):
        hook.campaign.chat_topics.append("test")
        hook.campaign.save(update_fields=["chat_topics"])


def add_calendar_events(apps: Any, schema_editor: Any) -> None:
    """Each keeps the UID that its subscribers already have."""
    for campaign in apps.get_model("campaigns", "Campaign").objects.filter(archived=False).exclude(game_night=None):
        day, time = campaign.game_night, campaign.game_time
        apps.get_model("campaigns", "CalendarEvent").objects.create(
            campaign=campaign,
            uid=f"{campaign.pk}-{day}@kinroll",
            day=day,
            at=None if time is None else datetime.combine(day, time, ZoneInfo(campaign.time_zone or "UTC")),
            name=campaign.name,
            place=campaign.place,
        )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0008_posts_and_calendars"), ("django_tasks_database", "0001_initial")]

    operations = [
        migrations.RunPython(delete_tasks_for_lines, migrations.RunPython.noop),
        migrations.RunPython(mark_connected_campaigns, migrations.RunPython.noop),
        migrations.RunPython(add_calendar_events, migrations.RunPython.noop),
    ]
