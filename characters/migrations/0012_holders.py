from django.db import migrations, models

KINDS = [("character", "Character"), ("foe", "Foe"), ("party", "Party")]


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0012_no_printing_jobs"), ("characters", "0011_no_arriving_entries")]

    operations = [
        migrations.CreateModel(
            "Holder",
            [
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("campaign", models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="holders")),
                ("kind", models.CharField(choices=KINDS, max_length=20)),
                (
                    "character",
                    models.OneToOneField("characters.Character", models.PROTECT, null=True, related_name="+"),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                ("start", models.TextField(blank=True)),
                ("start_under", models.ForeignKey("campaigns.Revision", models.PROTECT, null=True, related_name="+")),
                ("facts", models.TextField(blank=True)),
                ("version", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            "Checkpoint",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "holder",
                    models.ForeignKey("characters.Holder", models.PROTECT, db_index=False, related_name="checkpoints"),
                ),
                ("after", models.PositiveBigIntegerField()),
                ("facts", models.TextField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("holder", "after"), name="one_checkpoint_an_entry")]
            },
        ),
        migrations.AddField("character", "drawn", models.JSONField(default=dict)),
        migrations.AddField(
            "combatant",
            "holder",
            models.ForeignKey("characters.Holder", models.PROTECT, null=True, related_name="combatants"),
        ),
        migrations.AddField(
            "entry",
            "holder",
            models.ForeignKey("characters.Holder", models.PROTECT, null=True, db_index=False, related_name="entries"),
        ),
        migrations.AddField("entry", "key", models.CharField(blank=True, max_length=100)),
        migrations.AddField("entry", "answers", models.JSONField(default=dict)),
        migrations.AddField("entry", "outcome", models.CharField(blank=True, max_length=20)),
        migrations.AddField("entry", "then", models.JSONField(default=dict)),
    ]
