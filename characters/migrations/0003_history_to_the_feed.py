"""Carries both tables of history into the feed, and fills in the columns that are new."""

import re
from typing import Any

from django.db import migrations
from django.db.models import Q

OWNER = 1
GM = 2
UNNAMED = "’s character"
# The activities that name a member: the words before the name, and those after.
NAMING = re.compile(r"(made |handed .* to |let |removed )(\S+)( a co-GM| a player| back in|)")


def mention(user_id: int) -> str:
    return f"\x02{user_id}\x03"


def activity_words(text: str, user_ids: dict[str, int]) -> str:
    """A name that is no member's belonged to an account that has been closed."""
    naming = NAMING.fullmatch(text)
    if not naming or (naming[1] == "made " and not naming[3]):
        return text
    before, name, after = naming.groups()
    return before + (mention(user_ids[name]) if name in user_ids else "a former member") + after


def event_words(event: Any, user_ids: dict[str, int]) -> str:
    words = event.detail.strip()
    handing = re.fullmatch(r"From (.+) to (\S+)\.", words) if event.act == "hand" else None
    if handing:
        former, new = handing.groups()
        # The former player may have been a kept seat, or the GM.
        former = mention(user_ids[former]) if former in user_ids else former
        return f"From {former} to {mention(user_ids[new]) if new in user_ids else 'a former member'}."

    def by_reference(found: re.Match[str]) -> str:
        name = found[1]
        return mention(user_ids[name]) + UNNAMED if name in user_ids else found[0]

    return re.sub(rf"([\w.@+-]+){UNNAMED}", by_reference, words)


def carry_history(apps: Any, schema_editor: Any) -> None:
    Event = apps.get_model("characters", "Event")
    FeedItem = apps.get_model("campaigns", "FeedItem")
    # Items keep their own times. The model is this migration's copy, so nothing else changes.
    FeedItem._meta.get_field("at").auto_now_add = False
    for campaign in apps.get_model("campaigns", "Campaign").objects.iterator():
        user_ids = dict(campaign.members.values_list("user__username", "user"))
        items = [
            FeedItem(act="campaign", by_id=row.by_id, at=row.at, audience=GM, text=activity_words(row.text, user_ids))
            for row in campaign.activities.order_by("id")
        ]
        events = Event.objects.filter(character__campaign=campaign).select_related("character")
        for event in events.defer("character__derived").order_by("id"):
            items.append(
                FeedItem(
                    act=event.act,
                    by_id=event.by_id,
                    at=event.at,
                    audience=GM if event.character.hidden else OWNER,
                    character_id=event.character_id,
                    token=event.token,
                    step=event.step,
                    detail=event_words(event, user_ids),
                    text=event.text,
                    told_id=event.character.owner_id if event.unread_by == OWNER else None,
                    tells_gms=event.unread_by == GM,
                )
            )
        items.sort(key=lambda item: item.at)
        for pulse, item in enumerate(items, 1):
            item.campaign = campaign
            item.pulse = pulse
        FeedItem.objects.bulk_create(items, batch_size=500)
        campaign.pulse = max(campaign.pulse, len(items))
        campaign.archived = campaign.archived or not campaign.members.filter(is_gm=True, gone="").exists()
        campaign.save(update_fields=["pulse", "archived"])


def fill_in_characters(apps: Any, schema_editor: Any) -> None:
    characters = apps.get_model("characters", "Character").objects
    entries = apps.get_model("characters", "Entry").objects
    # No game has edition 0, so each sheet is derived again, with its facts, when it is next read.
    characters.update(edition=0)
    characters.filter(~Q(snapshot=None) | Q(pk__in=entries.values("character"))).update(ever_complete=True)
    characters.filter(shelved=True).update(may_be_left=True)
    entries.filter(character__hidden=True).update(while_hidden=True)
    for member in apps.get_model("campaigns", "Member").objects.exclude(gone=""):
        characters.filter(campaign=member.campaign_id, owner=member.user_id).update(share_code=None)


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_outlook")]

    # Going back is needed only to restore an older backup, which is done into an empty database.
    operations = [
        migrations.RunPython(carry_history, migrations.RunPython.noop),
        migrations.RunPython(fill_in_characters, migrations.RunPython.noop),
    ]
