"""Each member's own unread news. Marking it read takes no lock, since no write decides anything by it."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Cursor, FeedItem, Member
from rulesets.engine.sheet import Audience


def unread(*members: Member) -> QuerySet[FeedItem]:
    """The news of one user's memberships, newest first."""
    is_news = Q(pk__in=[])
    for member in members:
        is_news |= Q(pulse__gt=member.read_to) & news_to(member)
    read = Cursor.objects.filter(member__in=members, character=OuterRef("character"), pulse__gte=OuterRef("pulse"))
    return FeedItem.objects.filter(is_news).exclude(Exists(read)).order_by("-at", "-id")


def readable(member: Member) -> QuerySet[FeedItem]:
    """All that a member may read: for a player, their own characters' history and what they were told."""
    items = member.campaign.feed.all()
    if member.is_gm:
        return items
    return items.filter(Q(character__owner=member.user_id, audience__lte=Audience.OWNER) | Q(told=member.user_id))


def news_to(member: Member) -> Q:
    addressed = Q(told=member.user_id)
    if member.is_gm:
        addressed |= Q(tells_gms=True)
    return Q(campaign=member.campaign_id) & addressed & ~Q(by=member.user_id)


def mark_read(member: Member, items: Sequence[FeedItem]) -> None:
    """Note that the member has read these items of one character, and all before them."""
    if not items:
        return
    latest = max(items, key=lambda item: item.pulse)
    assert latest.character_id
    cursor = Cursor(member=member, character_id=latest.character_id, pulse=latest.pulse)
    Cursor.objects.bulk_create(
        [cursor], update_conflicts=True, unique_fields=["member", "character"], update_fields=["pulse"]
    )


def mark_all_read(member: Member, pulse: int) -> None:
    """`pulse` is the campaign's when the news was shown, so that what came since stays news."""
    reached = min(pulse, member.campaign.pulse)
    Member.objects.filter(pk=member.pk, read_to__lt=reached).update(read_to=reached)
