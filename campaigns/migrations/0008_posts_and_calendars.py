import campaigns.models.connections
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0007_connections'),
    ]

    operations = [
        migrations.CreateModel(
            name='CalendarEvent',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.CharField(default=campaigns.models.connections.event_uid, max_length=80)),
                ('day', models.DateField()),
                ('at', models.DateTimeField(null=True)),
                ('name', models.CharField(max_length=80)),
                ('place', models.CharField(blank=True, max_length=200)),
                ('cancelled', models.BooleanField(default=False)),
                ('sequence', models.PositiveIntegerField(default=0)),
                ('modified_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['day', 'id'],
            },
        ),
        migrations.RemoveField(
            model_name='webhook',
            name='woken_at',
        ),
        migrations.AddField(
            model_name='chatpost',
            name='about',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='alone',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='key',
            field=models.CharField(blank=True, default='', max_length=80),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='message_id',
            field=models.CharField(blank=True, default='', max_length=40),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='path',
            field=models.CharField(blank=True, default='', max_length=200),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='taken_back',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='chatpost',
            name='topic',
            field=models.CharField(blank=True, default='', max_length=20),
        ),
        migrations.AddField(
            model_name='webhook',
            name='leased_until',
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name='webhook',
            name='refusals',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='webhook',
            name='stopped',
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name='chatpost',
            index=models.Index(condition=models.Q(('message_id', ''), ('taken_back', True), _connector='OR'), fields=['campaign'], name='lines_to_send'),
        ),
        migrations.AddField(
            model_name='calendarevent',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='calendar_events', to='campaigns.campaign'),
        ),
    ]
