"""Setting up a campaign's channel, adding to what waits to be posted there, and taking it back."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.feed.writes import note
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, ChatPost, Member, Topic, Webhook
from common.refusals import Refused

from . import markup


def announce(campaign: Campaign, topic: Topic, text: str, *, key: str = "", about: Iterable[UUID | None] = ()) -> None:
    """The caller holds the campaign's lock, and gives only what the whole party may see, written with `markup`.

    `take_back` finds the line by its `key`, and `drop_waiting` by any id that it is `about`.
    """
    if topic in campaign.chat_topics:
        campaign.chat_posts.create(topic=topic, text=text, key=key, about=" ".join(str(pk) for pk in about if pk))


def take_back(campaign: Campaign, keys: Iterable[str]) -> None:
    """These lines are never posted, or else are taken out of their posts. The caller holds the campaign's lock."""
    if campaign.chat_topics:
        campaign.chat_posts.filter(key__in=keys).update(taken_back=True)


def drop_waiting(campaign: Campaign, about: UUID, topics: Collection[str] = Topic.values) -> None:
    """For what was true but no longer is, so that a post which has been made stays. The caller holds the lock."""
    if campaign.chat_topics:
        waiting(campaign).filter(topic__in=topics, about__contains=str(about)).update(taken_back=True)


def drop_reminder(campaign: Campaign) -> None:
    """Game night has changed. A reminder that still waits is written afresh, if and when one is due."""
    if campaign.chat_topics and waiting(campaign).filter(topic=Topic.REMINDER).update(taken_back=True):
        Webhook.objects.filter(campaign=campaign).update(reminded_of=None)


def waiting(campaign: Campaign) -> QuerySet[ChatPost]:
    return campaign.chat_posts.filter(message_id="", taken_back=False)


def connect(member: Member, path: str, topics: Collection[str]) -> None:
    """With a blank path, the webhook stays as it is."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if path:
            _set_address(campaign, path)
        else:
            _require_a_webhook(campaign)
            _resume(campaign)
        campaign.chat_topics = [topic for topic in Topic.values if topic in topics or topic == Topic.TEST]
        campaign.save(update_fields=["chat_topics"])
        waiting(campaign).filter(topic__in=set(Topic.values) - set(campaign.chat_topics)).update(taken_back=True)
        note(campaign, member.user, "connected a Discord channel" if path else "changed what is posted to Discord")


def _set_address(campaign: Campaign, path: str) -> None:
    if Webhook.objects.filter(campaign=campaign, path=path).update(**_untried()):
        return
    # What waits was meant for the readers of the old channel.
    drop_reminder(campaign)
    waiting(campaign).update(taken_back=True)
    Webhook.objects.update_or_create(campaign=campaign, defaults={"path": path, "posted_at": None, **_untried()})


def _untried() -> dict[str, object]:
    return {"fault": "", "failures": 0, "refusals": 0, "stopped": False, "not_before": timezone.now()}


def _resume(campaign: Campaign) -> None:
    """The GM may have mended what Discord refused. A pause that Discord asked for still holds."""
    Webhook.objects.filter(campaign=campaign, stopped=True).update(**_untried())


def disconnect(member: Member) -> None:
    with writing_as_gm(member.campaign, member.user, even_archived=True) as member:
        campaign = member.campaign
        deleted, _ = Webhook.objects.filter(campaign=campaign).delete()
        campaign.chat_posts.all().delete()
        Campaign.objects.filter(pk=campaign.pk).update(chat_topics=[])
        if deleted:
            note(campaign, member.user, "disconnected the Discord channel")


def send_a_test(member: Member) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        _require_a_webhook(campaign)
        words = f"🎲 Kinroll will post here for {markup.bold(campaign)}"
        announce(campaign, Topic.TEST, words + markup.link("party", campaign.get_absolute_url()))
        _resume(campaign)


def _require_a_webhook(campaign: Campaign) -> None:
    if not campaign.chat_topics:
        raise Refused("This campaign has no webhook. Reload the page, and paste its address.")
