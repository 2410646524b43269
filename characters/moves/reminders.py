"""Reminding a campaign's channel, a day before game night, of who is coming and who still has a move."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from campaigns.chat import markup
from campaigns.chat.writes import announce
from campaigns.locking import keep_secret, writing
from campaigns.models import Answer, CalendarEvent, Campaign, Member, Topic, Webhook
from campaigns.schedule.pages import attendance, coming_nights
from rulesets.engine.words import listed

from .listing import Moves

NOTICE = timedelta(days=1)


def remind_channels() -> None:
    today = timezone.now().date()
    soon = CalendarEvent.objects.filter(cancelled=False, day__range=(today - NOTICE, today + 2 * NOTICE))
    hooks = Webhook.objects.exclude(path="").filter(campaign__in=soon.values("campaign"), campaign__archived=False)
    for hook in hooks.select_related("campaign"):
        night = _due(hook.campaign)
        if night and hook.reminded_of != night.day:
            _remind(hook.campaign)


def _due(campaign: Campaign) -> CalendarEvent | None:
    if Topic.REMINDER not in campaign.chat_topics or campaign.game_is_missing:
        return None
    now = timezone.now()
    return next(
        (night for night in coming_nights(campaign) if not night.skipped and now < night.start <= now + NOTICE), None
    )


def _remind(campaign: Campaign) -> None:
    with writing(campaign, even_archived=True) as campaign:
        keep_secret(campaign)
        night = _due(campaign)
        hooks = Webhook.objects.filter(campaign=campaign)
        if not (night and hooks.exclude(reminded_of=night.day).update(reminded_of=night.day)):
            return
        when = markup.moment(night.at) if night.at else f"{night.day:%A %d %B}".replace(" 0", " ")
        heading = f"📅 Game night for {markup.bold(campaign)} is {when}"
        announce(campaign, Topic.REMINDER, heading + markup.link("your move", reverse("home")))
        (who,) = attendance([night])
        # A group that does not answer here is not nagged to.
        for label, members in who.groups if any(who.answers.values()) else ():
            announce(campaign, Topic.REMINDER, f"{label}: {markup.plain(listed(map(str, members)))}")
        moves = Moves([campaign])
        lines = [
            _line_for(member, moves)
            for member in campaign.members.present().select_related("user")
            if who.of(member.user_id) != Answer.NO
        ]
        for line in list(filter(None, lines)) or ["Everyone is ready"]:
            announce(campaign, Topic.REMINDER, line)


def _line_for(member: Member, moves: Moves) -> str:
    """Only what the party's page shows too: who has yet to begin, finish or hand in a sheet, or to review one."""
    waiting = [move for move in moves.of(member) if move.character is None or move.character.in_party]
    tasks = dict.fromkeys(move.task for move in waiting if move.in_the_open)
    return f"{markup.bold(member)}, please {markup.plain(listed(tasks))}" if tasks else ""
