import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0001_initial'),
        ('characters', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='member',
            name='read_to',
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='proposal',
            name='based_on',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='campaigns.revision'),
        ),
        migrations.CreateModel(
            name='Cursor',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('pulse', models.PositiveBigIntegerField()),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.character')),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='cursors', to='campaigns.member')),
            ],
        ),
        migrations.CreateModel(
            name='FeedItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('pulse', models.PositiveBigIntegerField()),
                ('act', models.CharField(choices=[('comment', 'commented'), ('submit', 'submitted the sheet'), ('withdraw', 'withdrew the sheet'), ('return', 'sent the sheet back'), ('approve', 'approved the sheet'), ('reroll', 'granted a reroll'), ('reopen', 'reopened a choice'), ('alter', 'changed a choice after seeing dice'), ('reveal', 'revealed a secret'), ('move', 'moved the sheet to the current rules'), ('correct', 'corrected a formula'), ('tie', 'changed a family tie'), ('crew', 'changed what all aboard share'), ('petition', 'asked for a ruling'), ('rule', 'gave a ruling'), ('edit', 'acted for the player'), ('except', 'made an exception'), ('hand', 'handed the character on'), ('shelve', 'changed its place in the party'), ('rules', 'changed the house rules'), ('import', 'imported a character file'), ('abandon', 'started over'), ('play', 'changed the sheet in play'), ('campaign', '')], default='campaign', max_length=20)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('audience', models.PositiveSmallIntegerField(default=1)),
                ('token', models.UUIDField(default=uuid.uuid4)),
                ('step', models.CharField(blank=True, max_length=100)),
                ('detail', models.TextField(blank=True)),
                ('text', models.TextField(blank=True)),
                ('link', models.CharField(blank=True, max_length=200)),
                ('tells_gms', models.BooleanField(default=False)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='feed', to='campaigns.campaign')),
                ('character', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='events', to='characters.character')),
                ('told', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['pulse', 'id'],
            },
        ),
        migrations.AddConstraint(
            model_name='cursor',
            constraint=models.UniqueConstraint(fields=('member', 'character'), name='one_cursor_a_character'),
        ),
        migrations.AddIndex(
            model_name='feeditem',
            index=models.Index(fields=['campaign', 'pulse'], name='feed_in_order'),
        ),
        migrations.AddConstraint(
            model_name='feeditem',
            constraint=models.UniqueConstraint(fields=('character', 'token'), name='an_item_is_written_once'),
        ),
    ]
