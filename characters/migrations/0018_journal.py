import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0015_repeating_nights'),
        ('characters', '0017_companions'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='FolderUpload',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('content', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Image',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('width', models.PositiveIntegerField()),
                ('height', models.PositiveIntegerField()),
                ('size', models.PositiveIntegerField()),
                ('small', models.BinaryField()),
                ('jpeg', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Mention',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('secret', models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name='Page',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('person', 'Person'), ('place', 'Place'), ('quest', 'Quest'), ('note', 'Note'), ('handout', 'Handout'), ('night', 'Night')], max_length=10)),
                ('audience', models.CharField(choices=[('party', 'The party'), ('author', 'Only me'), ('gm', 'Only GMs')], max_length=10)),
                ('pinned', models.BooleanField(default=False)),
                ('finished', models.BooleanField(default=False)),
                ('deleted', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('shared_at', models.DateTimeField(null=True)),
                ('changed_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('title', models.CharField(blank=True, max_length=200)),
                ('name', models.CharField(blank=True, max_length=200)),
                ('opening', models.TextField(blank=True)),
                ('words', models.TextField(blank=True)),
                ('secret_words', models.TextField(blank=True)),
                ('text', models.TextField(blank=True)),
                ('secret_text', models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name='Picture',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=200)),
                ('secret', models.BooleanField(default=False)),
                ('at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'ordering': ['at', 'name'],
            },
        ),
        migrations.CreateModel(
            name='Showing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('missed', models.BooleanField(default=False)),
                ('seen', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['-at'],
            },
        ),
        migrations.CreateModel(
            name='Version',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('is_secret_part', models.BooleanField(default=False)),
                ('audience', models.CharField(choices=[('party', 'The party'), ('author', 'Only me'), ('gm', 'Only GMs')], max_length=10)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('number', models.PositiveIntegerField()),
                ('title', models.CharField(blank=True, max_length=200)),
                ('text', models.TextField(blank=True)),
            ],
            options={
                'ordering': ['-number'],
            },
        ),
        migrations.AddField(
            model_name='entry',
            name='words',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.RemoveIndex(model_name='entry', name='waiting_entries'),
        migrations.AlterField(
            model_name='entry',
            name='campaign',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='campaigns.campaign'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(condition=models.Q(('status', 'waiting')), fields=['campaign', 'part'], name='waiting_entries'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['campaign', 'night', '-id'], name='a_nights_entries'),
        ),
        migrations.AddField(
            model_name='folderupload',
            name='author',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='folderupload',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='folder_uploads', to='campaigns.campaign'),
        ),
        migrations.AddField(
            model_name='image',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='images', to='campaigns.campaign'),
        ),
        migrations.AddField(
            model_name='page',
            name='author',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='page',
            name='campaign',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='pages', to='campaigns.campaign'),
        ),
        migrations.AddField(
            model_name='page',
            name='character',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='page', to='characters.character'),
        ),
        migrations.AddField(
            model_name='page',
            name='night',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='page', to='characters.night'),
        ),
        migrations.AddField(
            model_name='mention',
            name='page',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='mentions', to='characters.page'),
        ),
        migrations.AddField(
            model_name='mention',
            name='target',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='mentioned_in', to='characters.page'),
        ),
        migrations.AddField(
            model_name='picture',
            name='image',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='pictures', to='characters.image'),
        ),
        migrations.AddField(
            model_name='picture',
            name='page',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='pictures', to='characters.page'),
        ),
        migrations.AddField(
            model_name='showing',
            name='page',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='showings', to='characters.page'),
        ),
        migrations.AddField(
            model_name='showing',
            name='user',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='version',
            name='by',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='version',
            name='page',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='versions', to='characters.page'),
        ),
        migrations.AddIndex(
            model_name='page',
            index=models.Index(fields=['campaign', '-changed_at'], name='pages_by_change'),
        ),
        migrations.AddIndex(
            model_name='page',
            index=models.Index(fields=['campaign', 'kind', '-changed_at'], name='pages_by_kind'),
        ),
        migrations.AddIndex(
            model_name='page',
            index=models.Index(fields=['campaign', 'name'], name='pages_by_name'),
        ),
        migrations.AddIndex(
            model_name='page',
            index=models.Index(condition=models.Q(('pinned', True)), fields=['campaign'], name='pinned_pages'),
        ),
        migrations.AddConstraint(
            model_name='showing',
            constraint=models.UniqueConstraint(fields=('page', 'user'), name='one_showing_a_reader'),
        ),
    ]
