import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0002_feed'),
        ('characters', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='StoredFacts',
            fields=[
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='+', serialize=False, to='characters.character')),
                ('made', models.TextField(blank=True)),
                ('played', models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name='StoredPartyFacts',
            fields=[
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='+', serialize=False, to='campaigns.campaign')),
                ('played', models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name='character',
            name='ever_complete',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='character',
            name='may_be_left',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='character',
            name='owes',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='character',
            name='petitions',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='character',
            name='urgent',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='character',
            name='wanted_by',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='entry',
            name='lines',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='entry',
            name='sent',
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name='entry',
            name='while_hidden',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='tie',
            name='declined',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='tie',
            name='kept_points',
            field=models.JSONField(default=dict),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(condition=models.Q(('status', 'waiting')), fields=['campaign'], name='waiting_entries'),
        ),
        migrations.AddField(
            model_name='storedfacts',
            name='made_under',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='campaigns.revision'),
        ),
    ]
