from typing import Any

from django.db import migrations


def forget_printing_jobs(apps: Any, schema_editor: Any) -> None:
    apps.get_model("campaigns", "Job").objects.filter(step="characters.exchange.jobs.print_the_party").delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0011_safer_defaults")]

    operations = [
        migrations.DeleteModel(name="JobFile"),
        migrations.RemoveField(model_name="job", name="gm_only"),
        migrations.RunPython(forget_printing_jobs, migrations.RunPython.noop),
    ]
