from typing import Any

from django.db import migrations, models

STATUSES = [("done", "Done"), ("waiting", "Waiting for the GM"), ("declined", "Declined"), ("undone", "Undone")]


def forget_half_accepted_logs(apps: Any, schema_editor: Any) -> None:
    """Each is still whole as a `ClaimedLog`, which the GM can accept again."""
    apps.get_model("characters", "Entry").objects.filter(status="arriving").delete()


class Migration(migrations.Migration):
    dependencies = [("characters", "0010_no_event_proxy")]

    operations = [
        migrations.AlterField("entry", "status", models.CharField(choices=STATUSES, default="done", max_length=20)),
        migrations.RunPython(forget_half_accepted_logs, migrations.RunPython.noop),
    ]
