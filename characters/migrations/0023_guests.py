from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0022_ancestors_and_the_dead'),
    ]

    operations = [
        migrations.AddField(
            model_name='character',
            name='copied_in',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='character',
            name='ready_made',
            field=models.BooleanField(default=False),
        ),
    ]
