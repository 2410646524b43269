from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def due_on_their_own_days(apps: Any, schema_editor: Any) -> None:
    apps.get_model("campaigns", "CalendarEvent").objects.update(due=models.F("day"))


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0014_roll_tables")]

    operations = [
        migrations.AddField("calendarevent", "due", models.DateField(default="2000-01-01"), preserve_default=False),
        migrations.AddField("calendarevent", "moved", models.BooleanField(default=False)),
        migrations.AddField("calendarevent", "skipped", models.BooleanField(default=False)),
        migrations.AddField(
            "campaign",
            "repeats",
            models.CharField(
                blank=True,
                choices=[
                    ("", "Not at all"),
                    ("weekly", "Every week"),
                    ("fortnightly", "Every two weeks"),
                    ("three-weekly", "Every three weeks"),
                    ("four-weekly", "Every four weeks"),
                    ("monthly", "Every month, such as on the second Friday"),
                    ("months-end", "Every month, such as on the last Friday"),
                ],
                default="",
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="Reply",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("answer", models.CharField(blank=True, choices=[("yes", "Yes"), ("maybe", "Maybe"), ("no", "No")], max_length=10)),
                ("sequence", models.PositiveIntegerField(default=0)),
                ("modified_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("event", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="replies", to="campaigns.calendarevent")),
                ("member", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="replies", to="campaigns.member")),
            ],
            options={
                "verbose_name_plural": "replies",
                "constraints": [models.UniqueConstraint(fields=("event", "member"), name="one_reply_a_night")],
            },
        ),
        migrations.RunPython(due_on_their_own_days, migrations.RunPython.noop),
    ]
