from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_feed"), ("characters", "0003_history_to_the_feed")]

    operations = [
        migrations.DeleteModel(name="Activity"),
        migrations.CreateModel(
            name="Activity",
            fields=[],
            options={"proxy": True, "indexes": [], "constraints": []},
            bases=("campaigns.feeditem",),
        ),
    ]
