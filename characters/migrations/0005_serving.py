from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0004_event_is_in_the_feed'),
    ]

    operations = [
        migrations.AlterField(
            model_name='entry',
            name='status',
            field=models.CharField(choices=[('done', 'Done'), ('waiting', 'Waiting for the GM'), ('declined', 'Declined'), ('undone', 'Undone'), ('arriving', 'Arriving')], default='done', max_length=20),
        ),
    ]
