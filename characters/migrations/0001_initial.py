import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('token', models.UUIDField(default=uuid.uuid4)),
                ('seat', models.CharField(blank=True, max_length=80)),
                ('hidden', models.BooleanField(default=False)),
                ('shelved', models.BooleanField(default=False)),
                ('attempt', models.PositiveSmallIntegerField(default=1)),
                ('state', models.CharField(choices=[('draft', 'Draft'), ('submitted', 'Waiting for the GM'), ('returned', 'Sent back'), ('approved', 'Approved'), ('abandoned', 'Abandoned')], default='draft', max_length=20)),
                ('unsettled_changes', models.JSONField(default=list)),
                ('claims', models.JSONField(default=list)),
                ('share_code', models.CharField(max_length=40, null=True, unique=True)),
                ('portrait_tag', models.CharField(blank=True, max_length=16)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('touched_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('name', models.CharField(blank=True, max_length=200)),
                ('fate', models.CharField(blank=True, max_length=20)),
                ('derived', models.TextField(default='{}')),
                ('steps_done', models.PositiveSmallIntegerField(default=0)),
                ('at_step', models.CharField(blank=True, max_length=100)),
                ('steps', models.PositiveSmallIntegerField(default=0)),
                ('lineage', models.JSONField(default=list)),
                ('edition', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='characters', to='campaigns.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='characters', to=settings.AUTH_USER_MODEL)),
                ('revision', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='campaigns.revision')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.CreateModel(
            name='Portrait',
            fields=[
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='portrait', serialize=False, to='characters.character')),
                ('jpeg', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Crew',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.TextField()),
                ('name', models.CharField(max_length=200)),
                ('answers', models.JSONField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='crews', to='campaigns.campaign')),
                ('founder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.character')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddField(
            model_name='character',
            name='crew',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='members', to='characters.crew'),
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.UUIDField()),
                ('part', models.PositiveIntegerField(default=0)),
                ('night', models.PositiveIntegerField()),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('audience', models.PositiveSmallIntegerField()),
                ('text', models.TextField(blank=True)),
                ('rolls', models.JSONField(default=list)),
                ('changes', models.TextField(default='[]')),
                ('status', models.CharField(choices=[('done', 'Done'), ('waiting', 'Waiting for the GM'), ('declined', 'Declined'), ('undone', 'Undone')], default='done', max_length=20)),
                ('opening', models.BooleanField(default=False)),
                ('undoable', models.BooleanField(default=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='campaigns.campaign')),
                ('character', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='characters.character')),
            ],
            options={
                'verbose_name_plural': 'entries',
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.UUIDField(default=uuid.uuid4)),
                ('act', models.CharField(choices=[('comment', 'commented'), ('submit', 'submitted the sheet'), ('withdraw', 'withdrew the sheet'), ('return', 'sent the sheet back'), ('approve', 'approved the sheet'), ('reroll', 'granted a reroll'), ('reopen', 'reopened a choice'), ('alter', 'changed a choice after seeing dice'), ('reveal', 'revealed a secret'), ('move', 'moved the sheet to the current rules'), ('correct', 'corrected a formula'), ('tie', 'changed a family tie'), ('crew', 'changed what all aboard share'), ('petition', 'asked for a ruling'), ('rule', 'gave a ruling'), ('edit', 'acted for the player'), ('except', 'made an exception'), ('hand', 'handed the character on'), ('shelve', 'changed its place in the party'), ('rules', 'changed the house rules'), ('import', 'imported a character file'), ('abandon', 'started over')], max_length=20)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('step', models.CharField(blank=True, max_length=100)),
                ('detail', models.TextField(blank=True)),
                ('text', models.TextField(blank=True)),
                ('unread_by', models.PositiveSmallIntegerField(null=True)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='events', to='characters.character')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Grant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=20)),
                ('key', models.CharField(max_length=100)),
                ('data', models.JSONField(default=dict)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='grants', to='characters.character')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Night',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('token', models.UUIDField(unique=True)),
                ('present', models.JSONField(default=list)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='nights', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['-number'],
            },
        ),
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.UUIDField(unique=True)),
                ('text', models.TextField()),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='notes', to='characters.character')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='PartyChoice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('value', models.JSONField(null=True)),
                ('at', models.DateTimeField(auto_now=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='party_choices', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='PartyRoll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('dice', models.CharField(max_length=10)),
                ('faces', models.JSONField()),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='party_rolls', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('dice', models.CharField(max_length=10)),
                ('generation', models.PositiveSmallIntegerField(default=0)),
                ('faces', models.JSONField()),
                ('method', models.CharField(choices=[('rolled', 'Rolled here'), ('typed', 'Typed in from real dice'), ('generated', 'Generated'), ('imported', 'Imported')], max_length=20)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('label', models.CharField(max_length=200)),
                ('binds', models.JSONField(default=list)),
                ('outcome', models.TextField(blank=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='rolls', to='characters.character')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Snapshot',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('inputs', models.JSONField()),
                ('facts', models.TextField()),
                ('derived', models.TextField()),
                ('warnings', models.JSONField(default=list)),
                ('judged', models.BooleanField(default=False)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='snapshots', to='characters.character')),
                ('revision', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='campaigns.revision')),
            ],
            options={
                'ordering': ['-at'],
            },
        ),
        migrations.AddField(
            model_name='character',
            name='snapshot',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.snapshot'),
        ),
        migrations.CreateModel(
            name='Tie',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('face', models.PositiveSmallIntegerField()),
                ('lineages', models.JSONField()),
                ('agreed', models.JSONField(default=list)),
                ('kept_by', models.JSONField(default=list)),
                ('allowed', models.BooleanField(default=False)),
                ('ended', models.BooleanField(default=False)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='ties', to='campaigns.campaign')),
                ('first', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.character')),
                ('second', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.character')),
            ],
            options={
                'ordering': ['at'],
            },
        ),
        migrations.CreateModel(
            name='Choice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('value', models.JSONField(null=True)),
                ('bound', models.BooleanField(default=False)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='choices', to='characters.character')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('character', 'key'), name='one_answer_a_key')],
            },
        ),
        migrations.AddConstraint(
            model_name='crew',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='one_crew_a_name'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['campaign', '-id'], name='newest_entries'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('action', 'part'), name='an_action_happens_once'),
        ),
        migrations.AddConstraint(
            model_name='event',
            constraint=models.UniqueConstraint(fields=('character', 'token'), name='an_act_happens_once'),
        ),
        migrations.AddConstraint(
            model_name='night',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='nights_are_numbered'),
        ),
        migrations.AddConstraint(
            model_name='partychoice',
            constraint=models.UniqueConstraint(fields=('campaign', 'key'), name='one_party_answer_a_key'),
        ),
        migrations.AddConstraint(
            model_name='partyroll',
            constraint=models.UniqueConstraint(fields=('campaign', 'key', 'dice'), name='party_dice_are_rolled_once'),
        ),
        migrations.AddConstraint(
            model_name='roll',
            constraint=models.UniqueConstraint(fields=('character', 'key', 'dice', 'generation'), name='dice_are_rolled_once'),
        ),
        migrations.AddConstraint(
            model_name='character',
            constraint=models.UniqueConstraint(fields=('campaign', 'token'), name='a_character_is_begun_once'),
        ),
        migrations.AddConstraint(
            model_name='tie',
            constraint=models.UniqueConstraint(condition=models.Q(('ended', False)), fields=('first', 'second'), name='one_tie_a_pair'),
        ),
        migrations.AddConstraint(
            model_name='tie',
            constraint=models.CheckConstraint(condition=models.Q(('first__lt', models.F('second'))), name='a_tie_joins_two'),
        ),
    ]
