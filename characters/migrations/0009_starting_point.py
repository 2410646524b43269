from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0008_logs_out_of_claims"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="starting_point",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
    ]
