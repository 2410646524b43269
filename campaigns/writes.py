"""Every change to a campaign and its members."""

from datetime import date
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.http import QueryDict
from django.utils import timezone

from accounts.models import User
from kinroll.web.refusals import Refused
from rulesets.engine.words import listed
from rulesets.forms.posted import Posted
from rulesets.models import Ruleset

from . import questions
from .locking import writing, writing_campaign
from .models import Campaign, Invite, Member
from .revisions import revise

MOST_CAMPAIGNS = 100
MOST_MEMBERS = 100


@transaction.atomic
def found_campaign(owner: User, token: UUID, game: str, name: str, briefing: str = "") -> Campaign:
    ruleset = Ruleset.objects.get(pk=game)
    details = {"owner": owner, "ruleset": ruleset, "name": name, "briefing": briefing}
    campaign, created = Campaign.objects.get_or_create(token=token, defaults=details)
    if campaign.owner != owner:
        raise Refused("This form was already used. Reload it.")
    if created:
        if Campaign.objects.filter(owner=owner).count() > MOST_CAMPAIGNS:
            raise Refused(f"One person can own {MOST_CAMPAIGNS} campaigns at most.")
        rules = ruleset.game.with_defaults(ruleset.rulebook())
        secret = [table.shuffled(SystemRandom()) for table in rules.tables.values() if table.secret and table.dice]
        revise(campaign, owner, rules.with_tables(secret), "The campaign began.")
        Member.objects.create(campaign=campaign, user=owner, is_gm=True)
        Invite.objects.create(campaign=campaign)
    return campaign


def save_details(campaign: Campaign, by: User, data: QueryDict) -> Posted:
    with writing_campaign(campaign) as campaign:
        form = Posted(questions.stored(campaign), data)
        form.answers(questions.DETAILS)
        if form.changes and not form.errors:
            fields = dict(form.changes)
            if "game_night" in fields:
                fields["game_night"] = date.fromisoformat(fields["game_night"]) if fields["game_night"] else None
            Campaign.objects.filter(pk=campaign.pk).update(**fields)
            changed = [one.label.lower() for one in questions.DETAILS if one.key in fields]
            campaign.activities.create(by=by, text=f"changed the {listed(changed)}")
    return form


def join(invite: Invite, user: User) -> None:
    with writing(invite.campaign_id):
        if not Invite.objects.filter(pk=invite.pk, revoked_at=None).exists():
            raise Refused("The GM has revoked this invite. Ask them for a new link.")
        member, created = Member.objects.get_or_create(campaign_id=invite.campaign_id, user=user)
        if member.gone == Member.REMOVED:
            raise Refused("A GM removed you from this campaign. Only they can let you back in.")
        if created or member.gone:
            Member.objects.filter(pk=member.pk).update(gone="")
            invite.campaign.activities.create(by=user, text="joined")
        if invite.campaign.members.present().count() > MOST_MEMBERS:
            raise Refused(f"This campaign is full: it can have {MOST_MEMBERS} members.")


def revoke_invite(campaign: Campaign, by: User, code: str) -> None:
    with writing(campaign.pk):
        if campaign.invites.filter(code=code, revoked_at=None).update(revoked_at=timezone.now()):
            campaign.activities.create(by=by, text="revoked the invite link")


def open_invite(campaign: Campaign, by: User) -> None:
    with writing(campaign.pk):
        if Invite.objects.get_or_create(campaign=campaign, revoked_at=None)[1]:
            campaign.activities.create(by=by, text="made a new invite link")


def set_archived(campaign: Campaign, by: User, archived: bool) -> None:
    with writing(campaign.pk, even_archived=True):
        if Campaign.objects.filter(pk=campaign.pk, archived=not archived).update(archived=archived):
            campaign.activities.create(by=by, text="archived the campaign" if archived else "restored the campaign")
