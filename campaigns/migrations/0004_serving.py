import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0003_activity_is_in_the_feed'),
    ]

    operations = [
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('title', models.CharField(max_length=200)),
                ('step', models.CharField(max_length=200)),
                ('state', models.JSONField(default=dict)),
                ('done', models.PositiveIntegerField(default=0)),
                ('total', models.PositiveIntegerField()),
                ('gm_only', models.BooleanField(default=True)),
                ('outcome', models.TextField(blank=True)),
                ('failed', models.BooleanField(default=False)),
                ('link', models.CharField(max_length=200)),
                ('seen', models.BooleanField(default=False)),
                ('at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'ordering': ['at'],
            },
        ),
        migrations.AddField(
            model_name='campaign',
            name='secret_writes',
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='feeditem',
            name='prompts',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='member',
            name='mailed_to',
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name='feeditem',
            name='act',
            field=models.CharField(choices=[('comment', 'commented'), ('submit', 'submitted the sheet'), ('withdraw', 'withdrew the sheet'), ('return', 'sent the sheet back'), ('approve', 'approved the sheet'), ('reroll', 'granted a reroll'), ('reopen', 'reopened a choice'), ('alter', 'changed a choice after seeing dice'), ('reveal', 'revealed a secret'), ('move', 'moved the sheet to the current rules'), ('correct', 'corrected a formula'), ('tie', 'changed a family tie'), ('crew', 'changed what all aboard share'), ('petition', 'asked for a ruling'), ('rule', 'gave a ruling'), ('edit', 'acted for the player'), ('except', 'made an exception'), ('hand', 'handed the character on'), ('shelve', 'changed its place in the party'), ('rules', 'changed the house rules'), ('import', 'imported a character file'), ('abandon', 'started over'), ('request', 'asked for your approval'), ('play', 'changed the sheet in play'), ('campaign', '')], default='campaign', max_length=20),
        ),
        migrations.CreateModel(
            name='JobFile',
            fields=[
                ('job', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='file', serialize=False, to='campaigns.job')),
                ('name', models.CharField(max_length=200)),
                ('content_type', models.CharField(max_length=100)),
                ('content', models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name='job',
            name='member',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='jobs', to='campaigns.member'),
        ),
    ]
