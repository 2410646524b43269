"""The worker's part: posting what waits, in order, and taking lines out of their posts again."""

import logging
import traceback
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import sending
from campaigns.feed.writes import post
from campaigns.locking import keep_secret, writing
from campaigns.models import Campaign, ChatPost, EventKind, Webhook
from rulesets.engine.sheet import Audience

from . import discord
from .discord import Answer, Result

SECONDS_BETWEEN_LOOKS = 0.5
# Each holds one of the process's connections to the database while it sends.
THREADS = 6
# Lines that come within this time share a post, which keeps a channel to 30 posts a minute.
GATHERING = timedelta(seconds=2)
# How long a worker has to itself to make one call. If it dies, another takes over after this.
LEASE = timedelta(seconds=5 * discord.SECONDS_TO_ANSWER)
RETRY_SECONDS = (5, 15, 60, 5 * 60, 15 * 60)
# The GMs are told after this many in a row.
MOST_REFUSALS = 4
MOST_FAILURES = 6
# A line that has waited this long is no longer news.
OLDEST = timedelta(days=1)
# For this long, a line that was posted can be taken back.
KEPT_FOR = timedelta(days=30)
_MOST_LINES = 50


def due() -> QuerySet[Webhook]:
    """The webhooks that may be called now, and have something to send. No other is ever called."""
    if sending.is_paused():
        return Webhook.objects.none()
    now = timezone.now()
    return Webhook.objects.filter(
        campaign__in=ChatPost.objects.filter(ChatPost.TO_SEND).values("campaign"),
        stopped=False,
        not_before__lte=now,
        leased_until__lte=now,
    )


class Sender:
    """Gives each campaign that is due a thread, so that a slow webhook holds up no other, and no task."""

    def __init__(self) -> None:
        self.pool = ThreadPoolExecutor(THREADS, "discord")
        self.sending: dict[UUID, Future[None]] = {}

    def look(self) -> None:
        self.sending = {campaign_id: call for campaign_id, call in self.sending.items() if not call.done()}
        for campaign_id in due().order_by("failures", "not_before").values_list("campaign", flat=True):
            if campaign_id not in self.sending:
                self.sending[campaign_id] = self.pool.submit(_deliver_on_a_thread, campaign_id)


def _deliver_on_a_thread(campaign_id: UUID) -> None:
    try:
        deliver(campaign_id)
    except Exception as error:
        _log(error)
    finally:
        connection.close()


def _log(error: Exception) -> None:
    """The error's own words are left out, since they may quote the address."""
    where = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("Posting to Discord failed with %s:\n%s", type(error).__name__, where)


def deliver(campaign_id: UUID) -> None:
    """Make one call, if one is due. A line waits until Discord has taken it, so a crash can repeat but not lose one."""
    with _locked(campaign_id):
        lease = timezone.now() + LEASE
        if not due().filter(pk=campaign_id).update(leased_until=lease):
            return
        hook = Webhook.objects.get(pk=campaign_id)
        lines = _next_lines(hook)
    answer = _send(hook, lines) if lines else None
    with _locked(campaign_id):
        if answer and lines[0].message_id:
            _note_correction(hook, lines, answer)
        elif answer:
            _note_post(hook, lines, answer)
        Webhook.objects.filter(pk=campaign_id, leased_until=lease).update(leased_until=timezone.now())


@contextmanager
def _locked(campaign_id: UUID) -> Iterator[None]:
    """The campaign's lock, without counting as a write, which would refresh its open pages."""
    with transaction.atomic():
        Campaign.objects.select_for_update().values("pk").get(pk=campaign_id)
        yield


def _next_lines(hook: Webhook) -> list[ChatPost]:
    """The lines of a post that must be corrected, or else those of the next post."""
    lines = ChatPost.objects.filter(campaign=hook.pk)
    # Only the holder of the lease knows that a line is not on its way to Discord, so only it deletes one.
    lines.filter(Q(taken_back=True) | Q(at__lt=timezone.now() - OLDEST), message_id="").delete()
    waiting = list(lines.filter(message_id="")[:_MOST_LINES])
    wrong = lines.filter(taken_back=True).first()
    # A correction that keeps failing must not hold up the posts.
    if wrong and not (waiting and hook.failures):
        return list(lines.filter(path=wrong.path, message_id=wrong.message_id))
    return _one_posts_worth(waiting)


def _one_posts_worth(waiting: list[ChatPost]) -> list[ChatPost]:
    length = 0
    for count, line in enumerate(waiting):
        length += len(line.text) + 1
        if count and (length > discord.LONGEST_POST or waiting[0].alone):
            return waiting[:count]
    return waiting


def _send(hook: Webhook, lines: list[ChatPost]) -> Answer:
    first = lines[0]
    text = "\n".join(line.text for line in lines if not line.taken_back)
    try:
        if not first.message_id:
            return discord.post(hook.path, text)
        if text:
            return discord.edit(first.path, first.message_id, text)
        return discord.delete(first.path, first.message_id)
    except Exception as error:
        _log(error)
        return Answer(Result.LATER, "Posting failed on this site. Its log says where.")


def _rows(lines: list[ChatPost]) -> QuerySet[ChatPost]:
    return ChatPost.objects.filter(pk__in=[line.pk for line in lines])


def _note_post(hook: Webhook, lines: list[ChatPost], answer: Answer) -> None:
    if answer.result is Result.DONE and answer.message_id:
        _rows(lines).update(message_id=answer.message_id, path=hook.path, at=timezone.now())
    elif answer.result is Result.MESSAGE_REFUSED and len(lines) > 1:
        # Discord does not say which line it minds.
        _rows(lines).update(alone=True)
    elif answer.result in (Result.DONE, Result.MESSAGE_REFUSED):
        _rows(lines).delete()
    if not _note_answer(hook, answer):
        return
    if answer.result is Result.DONE:
        Webhook.objects.filter(pk=hook.pk).update(posted_at=timezone.now())
    elif answer.result is Result.WEBHOOK_GONE:
        _forget_webhook(hook, answer.fault)
    elif answer.result is Result.REFUSED and hook.refusals >= MOST_REFUSALS:
        Webhook.objects.filter(pk=hook.pk).update(stopped=True)
        _tell_gms(hook, "stopped posting to Discord", f"{answer.fault} Once that is mended, send a test under Connect.")
    elif answer.result is Result.MESSAGE_REFUSED and hook.refusals == MOST_REFUSALS:
        _tell_gms(hook, "had several posts refused by Discord", answer.fault)


def _note_correction(hook: Webhook, lines: list[ChatPost], answer: Answer) -> None:
    result = answer.result
    if result is Result.WEBHOOK_GONE and Webhook.objects.filter(pk=hook.pk, path=lines[0].path).exists():
        _forget_webhook(hook, answer.fault)
        return
    if result is Result.LATER or (result is Result.REFUSED and hook.refusals + 1 < MOST_REFUSALS):
        _note_answer(hook, answer)
        return
    if result is Result.DONE:
        # Another may have been taken back meanwhile. That one stays, for the next call.
        _rows([line for line in lines if line.taken_back]).delete()
    elif result is Result.MESSAGE_REFUSED and not all(line.taken_back for line in lines):
        # In an archived thread, for one, a post can be deleted but not edited.
        _rows(lines).update(taken_back=True)
    else:
        _rows(lines).delete()
        _tell_gms(hook, "could not take back a post in Discord", "Something that was undone still shows there.")
    # What became of one old post says nothing against the next.
    _note_answer(hook, Answer(Result.DONE, wait=answer.wait))


def _note_answer(hook: Webhook, answer: Answer) -> bool:
    """Count it, and set the time of the next call. Returns False if the GM has changed the address meanwhile."""
    pause = max(GATHERING, timedelta(seconds=answer.wait))
    if answer.result in (Result.LATER, Result.REFUSED):
        hook.failures += 1
        if not answer.wait or hook.failures >= MOST_FAILURES:
            pause = max(pause, timedelta(seconds=RETRY_SECONDS[: hook.failures][-1]))
    else:
        hook.failures = 0
    if answer.result is not Result.LATER:
        hook.refusals = 0 if answer.result is Result.DONE else hook.refusals + 1
    if not Webhook.objects.filter(pk=hook.pk, path=hook.path).update(
        fault=answer.fault, failures=hook.failures, refusals=hook.refusals, not_before=timezone.now() + pause
    ):
        return False
    if hook.failures == MOST_FAILURES:
        _tell_gms(hook, "cannot post to Discord", f"{answer.fault} Each line waits for up to a day.")
    return True


def _forget_webhook(hook: Webhook, why: str) -> None:
    Webhook.objects.filter(pk=hook.pk).update(path="", fault=why)
    Campaign.objects.filter(pk=hook.pk).update(chat_topics=[])
    ChatPost.objects.filter(campaign=hook.pk).delete()
    _tell_gms(hook, "stopped posting to Discord", f"{why} Give a new address under Connect.")


def _tell_gms(hook: Webhook, deed: str, detail: str) -> None:
    with writing(hook.campaign, even_archived=True) as campaign:
        keep_secret(campaign)
        post(campaign, EventKind.CAMPAIGN, None, detail, text=deed, tells_gms=True, audience=Audience.GM)


def forget_old_lines() -> None:
    now = timezone.now()
    ChatPost.objects.filter(Q(at__lt=now - KEPT_FOR) | Q(at__lt=now - OLDEST, message_id="")).delete()
