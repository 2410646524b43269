from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("characters", "0003_history_to_the_feed")]

    operations = [
        migrations.DeleteModel(name="Event"),
        migrations.CreateModel(
            name="Event",
            fields=[],
            options={"proxy": True, "indexes": [], "constraints": []},
            bases=("campaigns.feeditem",),
        ),
    ]
