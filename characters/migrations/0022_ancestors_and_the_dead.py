"""Each tie gets its shared ancestor, and the page of each dead character says so."""

from typing import Any

from django.db import migrations


def fill_the_tree(apps: Any, schema_editor: Any) -> None:
    Page, Tie = (apps.get_model("characters", name) for name in ("Page", "Tie"))
    Page.objects.filter(character__fate="dead").update(dead=True)
    for tie in Tie.objects.filter(ended=False):
        if len(tie.agreed) == 2:
            times = dict.fromkeys(("created_at", "changed_at", "shared_at"), tie.at)
            tie.ancestor = Page.objects.create(campaign_id=tie.campaign_id, kind="person", audience="party", **times)
            tie.save(update_fields=["ancestor"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0021_family")]

    operations = [migrations.RunPython(fill_the_tree, migrations.RunPython.noop)]
