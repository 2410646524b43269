from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0013_things_and_operations")]

    operations = [
        migrations.DeleteModel("StoredFacts"),
        migrations.DeleteModel("StoredPartyFacts"),
        *(migrations.RemoveField("entry", field) for field in ("character", "foe")),
        *(
            migrations.RemoveField("combatant", field)
            for field in ("character", "conditions", "name", "stats", "played")
        ),
        migrations.AlterField(
            "combatant", "holder", models.ForeignKey("characters.Holder", models.PROTECT, related_name="combatants")
        ),
        migrations.AlterField(
            "entry",
            "holder",
            models.ForeignKey("characters.Holder", models.PROTECT, db_index=False, related_name="entries"),
        ),
        migrations.AddIndex("entry", models.Index(fields=["holder", "id"], name="a_holders_entries")),
    ]
