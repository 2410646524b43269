"""Setting up a campaign's channel, and adding to what waits to be posted there."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from campaigns.feed.writes import note
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, Member, Topic, Webhook
from kinroll.web.refusals import Refused

from . import markup
from .delivery import queue

# An action can leave several lines, and the first waits for the others.
_FIRST_WAIT = timedelta(seconds=0.5)


def announce(campaign: Campaign, topic: Topic, text: str) -> None:
    """The caller holds the campaign's lock, and gives only what the whole party may see, written with `markup`."""
    if topic in campaign.chat_topics:
        _add(campaign, text)


def _add(campaign: Campaign, text: str) -> None:
    campaign.chat_posts.create(text=text)
    queue(campaign.pk, timezone.now() + _FIRST_WAIT)


def connect(member: Member, path: str, topics: Collection[str]) -> None:
    """With a blank path, the webhook stays as it is."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if path:
            afresh = {"path": path, "fault": "", "failures": 0, "posted_at": None, "not_before": timezone.now()}
            Webhook.objects.update_or_create(campaign=campaign, defaults=afresh)
            campaign.chat_posts.all().delete()
        _require_a_webhook(campaign)
        campaign.chat_topics = [topic for topic in Topic.values if topic in topics]
        campaign.save(update_fields=["chat_topics"])
        note(campaign, member.user, "connected a Discord channel" if path else "changed what is posted to Discord")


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
        _add(campaign, words + markup.link("party", campaign.get_absolute_url()))


def _require_a_webhook(campaign: Campaign) -> None:
    if not Webhook.objects.filter(campaign=campaign).exclude(path="").exists():
        raise Refused("This campaign has no webhook. Reload the page, and paste its address.")
