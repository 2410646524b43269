from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0016_the_year'),
    ]

    operations = [
        migrations.AddField(
            model_name='campaign',
            name='guest_code',
            field=models.CharField(max_length=40, null=True, unique=True),
        ),
        migrations.AddField(
            model_name='campaign',
            name='guest_code_lapses',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='campaign',
            name='sheets_need_approval',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='member',
            name='move_code',
            field=models.CharField(max_length=40, null=True, unique=True),
        ),
        migrations.AddField(
            model_name='member',
            name='move_code_lapses',
            field=models.DateTimeField(null=True),
        ),
    ]
