from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0007_connections")]

    operations = [migrations.DeleteModel(name="Activity")]
