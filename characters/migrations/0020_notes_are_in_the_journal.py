from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("characters", "0019_fill_the_journal")]

    operations = [migrations.DeleteModel("Note")]
