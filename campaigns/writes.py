"""Every change to a campaign and its members."""

from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.http import QueryDict
from django.utils import timezone

from accounts.models import User
from rulesets.models import Ruleset
from rulesets.posted import Posted

from . import questions
from .locking import Refused, writing, writing_campaign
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


def save_details(campaign: Campaign, data: QueryDict) -> Posted:
    with writing_campaign(campaign) as campaign:
        form = Posted(questions.stored(campaign), data)
        form.answers(questions.DETAILS)
        if form.changes and not form.errors:
            Campaign.objects.filter(pk=campaign.pk).update(**form.changes)
    return form


def join(invite: Invite, user: User) -> None:
    with writing(invite.campaign_id):
        if not Invite.objects.filter(pk=invite.pk, revoked_at=None).exists():
            raise Refused("The GM has revoked this invite. Ask them for a new link.")
        _, created = Member.objects.get_or_create(campaign_id=invite.campaign_id, user=user)
        if created and Member.objects.filter(campaign_id=invite.campaign_id).count() > MOST_MEMBERS:
            raise Refused(f"This campaign is full: it can have {MOST_MEMBERS} members.")


def revoke_invite(campaign: Campaign, code: str) -> None:
    with writing(campaign.pk):
        campaign.invites.filter(code=code, revoked_at=None).update(revoked_at=timezone.now())


def open_invite(campaign: Campaign) -> None:
    with writing(campaign.pk):
        Invite.objects.get_or_create(campaign=campaign, revoked_at=None)
