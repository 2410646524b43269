import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Ruleset',
            fields=[
                ('key', models.SlugField(primary_key=True, serialize=False)),
                ('title', models.CharField(max_length=100)),
            ],
        ),
        migrations.CreateModel(
            name='Table',
            fields=[
                ('id', models.CharField(max_length=120, primary_key=True, serialize=False)),
                ('key', models.SlugField()),
                ('position', models.PositiveSmallIntegerField(default=0)),
                ('title', models.CharField(max_length=100)),
                ('origin', models.CharField(choices=[('source', 'source'), ('ruling', 'ruling'), ('stand-in', 'stand-in'), ('house rule', 'house rule'), ('GM’s call', 'GM’s call'), ('in play', 'in play')], max_length=20)),
                ('note', models.TextField(blank=True)),
                ('dice', models.CharField(blank=True, max_length=10)),
                ('range_of', models.CharField(blank=True, max_length=40)),
                ('secret', models.BooleanField(default=False)),
                ('columns', models.JSONField(default=list)),
                ('ruleset', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='rulesets.ruleset')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Row',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100)),
                ('label', models.TextField()),
                ('origin', models.CharField(blank=True, choices=[('source', 'source'), ('ruling', 'ruling'), ('stand-in', 'stand-in'), ('house rule', 'house rule'), ('GM’s call', 'GM’s call'), ('in play', 'in play')], max_length=20)),
                ('low', models.IntegerField(null=True)),
                ('high', models.IntegerField(null=True)),
                ('cells', models.JSONField(default=dict)),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rows', to='rulesets.table')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.UniqueConstraint(fields=('ruleset', 'key'), name='one_table_a_key'),
        ),
        migrations.AddConstraint(
            model_name='row',
            constraint=models.UniqueConstraint(fields=('table', 'key'), name='one_row_a_key'),
        ),
    ]
