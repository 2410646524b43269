"""Mailing members when the feed says that it has become their move."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.mail import QUIET_SECONDS, mail_task, send
from campaigns.feed.news import news_to
from campaigns.models import FeedItem, Member

from .listing import waiting_for

# Longer than all the tries take. An older item is from before the member had an address, or the site had mail.
OLDEST_MAILED = timedelta(days=1)


def queue_mail(item: FeedItem, **signal: Any) -> None:
    """Queue a task for each member whom the item prompts, so that one's bad address holds up no other."""
    if not settings.MAIL_IS_SET_UP:
        return
    members = item.campaign.members.present().filter(user__wants_mail=True).exclude(user__email="")
    for member in members.exclude(user=item.by_id):
        if member.user_id == item.told_id or (member.is_gm and item.tells_gms):
            mail_moves.enqueue(member.pk)


@mail_task
def mail_moves(member_id: int) -> None:
    """Mail what has prompted a member since their cursor, which moves only once that is sent."""
    member = Member.objects.select_related("user", "campaign").get(pk=member_id)
    recent = Q(prompts=True, pulse__gt=member.mailed_to, at__gt=timezone.now() - OLDEST_MAILED)
    items = list(FeedItem.objects.filter(recent & news_to(member)).select_related("by", "character"))
    if not items:
        return
    user = member.user
    # One mail about a character is enough for a while, which also makes a repeat after a crash rare.
    marks = {f"mailed:{user.pk}:{item.character_id}": item for item in items}
    unsaid = {mark: item for mark, item in marks.items() if not cache.has_key(mark)}
    if unsaid and user.email and user.wants_mail and not member.gone:
        _send(member, list(unsaid.values()))
        cache.set_many(dict.fromkeys(unsaid, True), QUIET_SECONDS)
    Member.objects.filter(pk=member.pk).update(mailed_to=items[-1].pulse)


def _send(member: Member, items: list[FeedItem]) -> None:
    context = {"items": items, "moves": waiting_for(member), "site": settings.PUBLIC_URL}
    body = render_to_string("characters/moves/mail.txt", context)
    send(member.user.email, f"Your move in {member.campaign}: {items[-1]}", body)
