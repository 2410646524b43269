from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0003_unconfirmed_email'),
    ]

    operations = [
        migrations.AddField(
            model_name='user',
            name='guest_name',
            field=models.CharField(blank=True, default='', max_length=40),
        ),
    ]
