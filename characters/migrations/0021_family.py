import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0016_the_year'),
        ('characters', '0020_notes_are_in_the_journal'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='character',
            name='heir',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='night',
            name='year',
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name='page',
            name='born',
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name='page',
            name='dead',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='page',
            name='died',
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name='page',
            name='sex',
            field=models.CharField(blank=True, choices=[('female', 'Female'), ('male', 'Male')], default='', max_length=10),
        ),
        migrations.AddField(
            model_name='tie',
            name='ancestor',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.page'),
        ),
        migrations.CreateModel(
            name='Turning',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('year', models.IntegerField()),
                ('closed', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='turnings', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['at'],
            },
        ),
        migrations.CreateModel(
            name='Share',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('gifts', models.JSONField(default=list)),
                ('lost', models.BooleanField()),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='shares', to='campaigns.campaign')),
                ('child', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.page')),
                ('parent', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.page')),
                ('turning', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='shares', to='characters.turning')),
            ],
            options={
                'ordering': ['at'],
            },
        ),
        migrations.CreateModel(
            name='Deed',
            fields=[
                ('id', models.UUIDField(primary_key=True, serialize=False)),
                ('key', models.CharField(max_length=100)),
                ('night', models.PositiveIntegerField()),
                ('wed', models.JSONField(default=list)),
                ('born', models.JSONField(default=list)),
                ('died', models.JSONField(default=list)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.character')),
                ('turning', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='deeds', to='characters.turning')),
            ],
        ),
        migrations.CreateModel(
            name='Bond',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('parent', 'Parent'), ('partner', 'Partner'), ('fosterer', 'Fosterer')], max_length=10)),
                ('audience', models.CharField(choices=[('party', 'The party'), ('author', 'Only me'), ('gm', 'Only GMs')], default='party', max_length=10)),
                ('bastard', models.BooleanField(default=False)),
                ('year', models.IntegerField(null=True)),
                ('parted', models.BooleanField(default=False)),
                ('awaits', models.JSONField(default=list)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='bonds', to='campaigns.campaign')),
                ('other', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.page')),
                ('person', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='characters.page')),
            ],
            options={
                'ordering': ['at', 'id'],
                'constraints': [models.CheckConstraint(condition=models.Q(('person', models.F('other')), _negated=True), name='a_bond_joins_two')],
            },
        ),
        migrations.AddConstraint(
            model_name='turning',
            constraint=models.UniqueConstraint(condition=models.Q(('closed', False)), fields=('campaign',), name='one_year_turns'),
        ),
        migrations.AddConstraint(
            model_name='share',
            constraint=models.UniqueConstraint(fields=('child', 'parent'), name='a_share_is_taken_once'),
        ),
        migrations.AddConstraint(
            model_name='deed',
            constraint=models.UniqueConstraint(fields=('turning', 'character', 'key'), name='a_deed_is_done_once'),
        ),
    ]
