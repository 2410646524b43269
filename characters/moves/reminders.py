"""Reminding a campaign's channel, a day before game night, of who still has a move."""

from datetime import UTC, datetime, time, timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.chat import markup
from campaigns.chat.writes import announce
from campaigns.locking import keep_secret, writing
from campaigns.models import Campaign, Member, Topic, Webhook
from rulesets.engine.words import listed

from .listing import Moves

NOTICE = timedelta(days=1)
# Taken as the start of a game night that has only a date.
_NOON = time(12, tzinfo=UTC)


def remind_channels() -> None:
    now = timezone.now()
    soon = (now.date() - NOTICE, now.date() + 2 * NOTICE)
    hooks = Webhook.objects.exclude(path="").filter(campaign__game_night__range=soon, campaign__archived=False)
    for hook in hooks.select_related("campaign"):
        if _is_due(hook.campaign, now) and hook.reminded_of != hook.campaign.game_night:
            _remind(hook.campaign, now)


def _is_due(campaign: Campaign, now: datetime) -> bool:
    if not campaign.game_night or Topic.REMINDER not in campaign.chat_topics or campaign.game_is_missing:
        return False
    start = campaign.game_night_at or datetime.combine(campaign.game_night, _NOON)
    return now < start <= now + NOTICE


def _remind(campaign: Campaign, now: datetime) -> None:
    with writing(campaign, even_archived=True) as campaign:
        keep_secret(campaign)
        not_yet = Webhook.objects.filter(campaign=campaign).exclude(reminded_of=campaign.game_night)
        if not (_is_due(campaign, now) and not_yet.update(reminded_of=campaign.game_night)):
            return
        at = campaign.game_night_at
        when = markup.moment(at) if at else f"{campaign.game_night:%A %d %B}".replace(" 0", " ")
        heading = f"📅 Game night for {markup.bold(campaign)} is {when}"
        announce(campaign, Topic.REMINDER, heading + markup.link("your move", reverse("home")))
        moves = Moves([campaign])
        lines = [_line_for(member, moves) for member in campaign.members.present().select_related("user")]
        for line in list(filter(None, lines)) or ["Everyone is ready"]:
            announce(campaign, Topic.REMINDER, line)


def _line_for(member: Member, moves: Moves) -> str:
    """Only what the party's page shows too: who has yet to begin, finish or hand in a sheet, or to review one."""
    waiting = [move for move in moves.of(member) if move.character is None or move.character.in_party]
    tasks = dict.fromkeys(move.task for move in waiting if move.in_the_open)
    return f"{markup.bold(member)}, please {markup.plain(listed(tasks))}" if tasks else ""
