from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("characters", "0009_starting_point")]

    operations = [migrations.DeleteModel(name="Event")]
