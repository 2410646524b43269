from typing import Any

from django.db import migrations, models
from django.utils import timezone


def end_invites_that_a_removed_member_may_hold(apps: Any, schema_editor: Any) -> None:
    invites = apps.get_model("campaigns", "Invite").objects.filter(revoked_at=None, campaign__members__gone="removed")
    invites.update(revoked_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0010_no_activity_proxy")]

    operations = [
        migrations.AddField(model_name="apitoken", name="sees_secrets", field=models.BooleanField(default=False)),
        migrations.RunPython(end_invites_that_a_removed_member_may_hold, migrations.RunPython.noop),
    ]
