from collections import Counter
from typing import Any

from django.db import migrations, models

from accounts.names import fold_name


def fold_names(apps: Any, schema_editor: Any) -> None:
    """Accounts whose names differ only in letter case all stay, numbered from the oldest."""
    User = apps.get_model("accounts", "User")
    seen: Counter[str] = Counter()
    for pk, username in list(User.objects.order_by("pk").values_list("pk", "username")):
        folded_name = fold_name(username)
        User.objects.filter(pk=pk).update(folded_name=folded_name, namesake_number=seen[folded_name])
        seen[folded_name] += 1


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="namesake_number",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("folded_name", "namesake_number"), name="one_name_in_any_case"),
        ),
    ]
