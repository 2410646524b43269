"""Opening a game night, and saying who was there."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID, uuid5

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.locking import writing_as_gm
from campaigns.models import Answer, CalendarEvent, Campaign, Member
from campaigns.schedule.pages import attendance
from characters.core import journal
from characters.core.holders import party_of
from characters.models import Character, Entry, Night, State, Status
from common.refusals import Refused
from rulesets.engine.play import Action

from .recording import conclude, take
from .running import Run
from .stocking import stock_hoard

_OPENED_AT_MOST_BEFORE = timedelta(hours=18)


def open_night(member: Member, present: Collection[str], token: UUID) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if campaign.nights.filter(token=token).exists():
            return
        stock_hoard(member, even_suggested=True)
        number = campaign.nights.count() + 1
        there = _valid_ids(campaign, present)
        journal.begin_night(campaign.nights.create(number=number, token=token, present=there, year=campaign.year))
        _run_opening(Run(member, party_of(campaign)), token)


def mark_present(member: Member, present: Collection[str], token: UUID) -> None:
    """Correct who is at the latest night. What its opening gave is given to latecomers, and taken from the absent."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        night = campaign.nights.first()
        if not night:
            return
        before = set(night.present)
        # The form does not list those who have since died or left, so they cannot have been unticked.
        listed = {str(pk) for pk in attendees(campaign).values_list("pk", flat=True)}
        absent = listed.difference(present)
        stayed = [pk for pk in night.present if pk not in absent]
        night.present = stayed + _valid_ids(campaign, set(present) - before)
        night.save()
        journal.point_the_absent_to(night)
        openings = campaign.entries.filter(night=night.number, opening=True, status=Status.DONE)
        conclude(member, list(openings.filter(holder__in=absent)), Status.UNDONE)
        run = Run(member, party_of(campaign))
        scene = run.scene
        scene.present = [actor for actor in scene.present if actor.id not in before]
        _run_opening(run, token)


def attendees(campaign: Campaign) -> QuerySet[Character]:
    """The characters who could come to a game night."""
    return campaign.characters.filter(state=State.APPROVED, hidden=False, shelved=False, fate="")


class Expected(NamedTuple):
    character: Character
    # What its player has said of the night that is about to be opened, if anything.
    answer: str
    is_coming: bool


def expected(campaign: Campaign, latest: Night | None) -> list[Expected]:
    """Whoever has not answered is taken to come if they came last time."""
    planned = planned_for_now(campaign, latest)
    who = attendance([planned])[0] if planned else None
    found = []
    for character in attendees(campaign).defer("derived"):
        answer = who.of(character.owner_id) if who else ""
        came = not latest or str(character.pk) in latest.present
        found.append(Expected(character, answer, answer != Answer.NO if answer else came))
    return found


def planned_for_now(campaign: Campaign, latest: Night | None) -> CalendarEvent | None:
    """The night in the calendar that is about to begin, unless it has been opened."""
    planned = campaign.next_night
    if not planned:
        return None
    opens_from = planned.start - _OPENED_AT_MOST_BEFORE
    return planned if opens_from < timezone.now() and not (latest and opens_from < latest.at) else None


def present_tonight(campaign: Campaign) -> QuerySet[Character]:
    """Until a game night has been opened, every player's character counts as present."""
    night = campaign.nights.first()
    characters = attendees(campaign).defer("derived")
    return characters.filter(pk__in=night.present) if night else characters.exclude(owner=None, seat="")


def _run_opening(run: Run, token: UUID) -> None:
    """Log whatever the game does for those present when a night opens."""
    # One who is ticked, unticked and ticked again from one page gets the opening anew.
    action_id = uuid5(token, str(run.campaign.pulse))
    opening = Action("night", title="", group="", run=run.campaign.game.play.night_opens)
    take(run, opening, action_id)
    Entry.objects.filter(action=action_id).update(opening=True)


def may_be_cancelled(night: Night) -> bool:
    happened = Entry.objects.filter(campaign=night.campaign_id, night=night.number, status=Status.DONE)
    return not happened.filter(opening=False, undoable=True).exists()


def cancel_night(member: Member, number: int) -> None:
    """Take back the latest night, if nothing but its opening has happened."""
    with writing_as_gm(member.campaign, member.user) as member:
        night = member.campaign.nights.first()
        if not night or night.number != number:
            return
        entries = member.campaign.entries.filter(night=number)
        done = entries.filter(status=Status.DONE)
        if not may_be_cancelled(night):
            raise Refused("Things have happened on this night. Undo them first.")
        conclude(member, list(done.filter(opening=True)), Status.UNDONE)
        entries.update(night=number - 1, opening=False)
        journal.forget_night(night)
        night.delete()


def _valid_ids(campaign: Campaign, ids: Collection[str]) -> list[str]:
    """Those of the ids that name characters who could be at the table."""
    approved = campaign.characters.filter(state=State.APPROVED, hidden=False).values_list("pk", flat=True)
    return [str(pk) for pk in approved if str(pk) in ids]
