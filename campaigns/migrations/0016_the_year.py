from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0015_repeating_nights'),
    ]

    operations = [
        migrations.AddField(
            model_name='campaign',
            name='family_writes',
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='campaign',
            name='year',
            field=models.IntegerField(null=True),
        ),
        migrations.AlterField(
            model_name='feeditem',
            name='act',
            field=models.CharField(choices=[('comment', 'commented'), ('submit', 'submitted the sheet'), ('withdraw', 'withdrew the sheet'), ('return', 'sent the sheet back'), ('approve', 'approved the sheet'), ('reroll', 'granted a reroll'), ('reopen', 'reopened a choice'), ('alter', 'changed a choice after seeing dice'), ('reveal', 'revealed a secret'), ('move', 'moved the sheet to the current rules'), ('correct', 'corrected a formula'), ('tie', 'changed a family tie'), ('family', 'changed the family tree'), ('year', 'turned the year'), ('crew', 'changed what all aboard share'), ('petition', 'asked for a ruling'), ('rule', 'gave a ruling'), ('edit', 'acted for the player'), ('except', 'made an exception'), ('hand', 'handed the character on'), ('shelve', 'changed its place in the party'), ('rules', 'changed the house rules'), ('import', 'imported a character file'), ('abandon', 'started over'), ('request', 'asked for your approval'), ('play', 'changed the sheet in play'), ('campaign', '')], default='campaign', max_length=20),
        ),
    ]
