"""Game nights, and who was there."""

from collections.abc import Collection
from uuid import UUID

from campaigns.locking import writing
from campaigns.models import Campaign, Member
from characters.models import Entry, State, Status
from characters.playing import Performance
from kinroll.web.refusals import Refused
from rulesets.engine.play import Action

from .play import conclude, log_action


def open_night(member: Member, present: Collection[str], token: UUID) -> None:
    with writing(member.campaign) as campaign:
        if not campaign.nights.filter(token=token).exists():
            campaign.nights.create(number=campaign.nights.count() + 1, token=token, present=_known(campaign, present))
            _greet(Performance(member, campaign, None), token)


def mark_present(member: Member, present: Collection[str], token: UUID) -> None:
    """Whoever arrives late gets what the night's opening gave the others."""
    with writing(member.campaign) as campaign:
        if night := campaign.nights.first():
            night.present = _known(campaign, present)
            night.save()
            show, openings = (
                Performance(member, campaign, None),
                campaign.entries.filter(night=night.number, opening=True),
            )
            greeted = {str(pk) for pk in openings.values_list("character", flat=True)}
            show.scene.present = [one for one in show.scene.present if one.id not in greeted]
            _greet(show, token)


def _greet(show: Performance, token: UUID) -> None:
    if not Entry.objects.filter(action=token).exists():
        log_action(show, Action("night", "", "", show.campaign.game.play.night_opens), token)
        Entry.objects.filter(action=token).update(opening=True)


def cancel_night(member: Member, number: int) -> None:
    with writing(member.campaign) as campaign:
        if (night := campaign.nights.first()) and night.number == number:
            tonight = campaign.entries.filter(night=number)
            if tonight.filter(opening=False, undoable=True, status=Status.DONE).exists():
                raise Refused("Things have happened on this night. Undo them first.")
            for action in set(tonight.filter(opening=True, status=Status.DONE).values_list("action", flat=True)):
                conclude(member, campaign, list(tonight.filter(action=action)), Status.UNDONE, "Undid")
            tonight.update(night=number - 1, opening=False)
            night.delete()


def _known(campaign: Campaign, ids: Collection[str]) -> list[str]:
    approved = campaign.characters.filter(state=State.APPROVED, hidden=False).values_list("pk", flat=True)
    return [str(pk) for pk in approved if str(pk) in ids]
