from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0009_fill_posts_and_calendars")]

    operations = [migrations.DeleteModel(name="Activity")]
