from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_folded_names")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="unconfirmed_email",
            field=models.EmailField(blank=True, max_length=254),
        ),
    ]
