"""The worker's part: posting what waits, in order. A line is dropped only once Discord has taken it."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django_tasks import task

from campaigns.feed.writes import post
from campaigns.locking import keep_secret, writing
from campaigns.models import Campaign, ChatPost, EventKind, Webhook
from rulesets.engine.sheet import Audience

from . import discord

# Lines that come within this time share a post, which keeps a channel to 30 posts a minute.
GATHERING = timedelta(seconds=2)
# How long a worker has to itself to send one. If it dies, another takes over after this.
LEASE = timedelta(seconds=5 * discord.SECONDS_TO_ANSWER)
RETRY_SECONDS = (5, 15, 60, 5 * 60, 15 * 60)
# A line that has waited this long is no longer news.
OLDEST = timedelta(days=1)
_MOST_LINES = 50


@task(priority=10)
def deliver(campaign_id: str) -> None:
    """Send one post. It is harmless to run at any time, and any number of times."""
    now = timezone.now()
    hooks = Webhook.objects.filter(campaign=UUID(campaign_id)).exclude(path="")
    waiting = ChatPost.objects.filter(campaign=UUID(campaign_id))
    waiting.filter(at__lt=now - OLDEST).delete()
    if waiting.exists() and hooks.filter(not_before__lte=now).update(not_before=now + LEASE):
        hook = hooks.first()
        lines = _one_posts_worth(list(waiting[:_MOST_LINES]))
        if hook and lines:
            answer = discord.execute(hook.path, "\n".join(line.text for line in lines))
            _note(answer, hook, lines)
    hook = hooks.first()
    if hook and waiting.exists():
        _wake_when_it_may_send(hook)


def _one_posts_worth(waiting: list[ChatPost]) -> list[ChatPost]:
    length = 0
    for count, line in enumerate(waiting):
        length += len(line.text) + 1
        if count and length > discord.LONGEST_POST:
            return waiting[:count]
    return waiting


def _note(answer: discord.Answer, hook: Webhook, lines: list[ChatPost]) -> None:
    # The GM may have given another address meanwhile.
    same_hook = Webhook.objects.filter(pk=hook.pk, path=hook.path)
    now = timezone.now()
    if answer.posted:
        ChatPost.objects.filter(pk__in=[line.pk for line in lines]).delete()
        pause = max(GATHERING, timedelta(seconds=answer.wait))
        same_hook.update(fault="", failures=0, posted_at=now, not_before=now + pause)
    elif answer.for_good:
        _switch_off(hook, answer.fault)
    else:
        seconds = answer.wait or RETRY_SECONDS[min(hook.failures, len(RETRY_SECONDS) - 1)]
        same_hook.update(fault=answer.fault, failures=hook.failures + 1, not_before=now + timedelta(seconds=seconds))


def _switch_off(hook: Webhook, why: str) -> None:
    with writing(hook.campaign, even_archived=True) as campaign:
        keep_secret(campaign)
        if not Webhook.objects.filter(pk=hook.pk, path=hook.path).update(path="", fault=why):
            return
        Campaign.objects.filter(pk=campaign.pk).update(chat_topics=[])
        campaign.chat_posts.all().delete()
        detail = f"{why} Give a new address under Connect."
        post(
            campaign,
            EventKind.CAMPAIGN,
            None,
            detail,
            text="stopped posting to Discord",
            tells_gms=True,
            audience=Audience.GM,
        )


def _wake_when_it_may_send(hook: Webhook) -> None:
    """One task waits for each deadline. It is queued first, so that a crash here costs a repeat and no loss."""
    if hook.woken_at != hook.not_before or hook.not_before <= timezone.now():
        queue(hook.campaign_id, hook.not_before)
        Webhook.objects.filter(pk=hook.pk).update(woken_at=hook.not_before)


def queue(campaign_id: UUID, after: datetime) -> None:
    deliver.using(run_after=after).enqueue(str(campaign_id))
