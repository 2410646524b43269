"""The coming nights, each with who is coming."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from campaigns.models import Answer, CalendarEvent, Campaign, Member, Reply

_HEADINGS = {Answer.YES: "Coming", Answer.MAYBE: "Maybe", Answer.NO: "Not coming", "": "Yet to answer"}


@dataclass(frozen=True)
class Attendance:
    night: CalendarEvent
    # What each player has said, which is blank until they do.
    answers: dict[Member, str]

    @property
    def groups(self) -> list[tuple[str, list[Member]]]:
        """The players who have given each answer, under its heading."""
        groups = [
            (heading, [member for member, given in self.answers.items() if given == answer])
            for answer, heading in _HEADINGS.items()
        ]
        return [(heading, members) for heading, members in groups if members]

    def of(self, user_id: int | None) -> str:
        return next((answer for member, answer in self.answers.items() if member.user_id == user_id), "")


def attendance(nights: Sequence[CalendarEvent]) -> list[Attendance]:
    """The nights may be of several campaigns."""
    if not nights:
        return []
    campaigns = {night.campaign_id for night in nights}
    players = list(Member.objects.present().filter(campaign__in=campaigns, is_gm=False).select_related("user"))
    replies = {(reply.event_id, reply.member_id): reply.answer for reply in Reply.objects.filter(event__in=nights)}
    return [
        Attendance(
            night,
            {each: replies.get((night.pk, each.pk), "") for each in players if each.campaign_id == night.campaign_id},
        )
        for night in nights
    ]


def at_the_next_night(campaign: Campaign) -> Attendance | None:
    return attendance([campaign.next_night])[0] if campaign.next_night else None


def coming_nights(campaign: Campaign) -> list[CalendarEvent]:
    """With those that are skipped."""
    lately = campaign.calendar_events.filter(day__gte=campaign.today - timedelta(days=1))
    return [night for night in lately if night.is_listed and not night.is_past]
