"""Taking back what a turning's actions did to the tree. The caller holds the campaign's lock."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign
from characters.journal.storing import destroy
from characters.models import BondKind, Deed, Page, Share
from common.refusals import Refused
from rulesets.engine.words import listed


def why_it_stands(campaign: Campaign, deeds: Iterable[Deed], shares: Iterable[Share]) -> str:
    """Blank unless someone who was born, wed or came of age by these is being played."""
    ids = [*(page_id for deed in deeds for page_id in deed.born + deed.wed), *(share.child_id for share in shares)]
    played = [str(page) for page in campaign.pages.filter(pk__in=ids).exclude(character=None).order_by("name")]
    return f"{listed(played)} {'are' if played[1:] else 'is'} being played, so this cannot be undone." if played else ""


def take_back(campaign: Campaign, actions: Collection[UUID]) -> bool:
    """Returns whether any of the actions was a turning's, or a share."""
    deeds = list(Deed.objects.filter(pk__in=actions, turning__campaign=campaign))
    shares = list(campaign.shares.filter(pk__in=actions))
    if why := why_it_stands(campaign, deeds, shares):
        raise Refused(why)
    for deed in deeds:
        campaign.pages.filter(pk__in=deed.died, character=None).update(dead=False, died=None)
        campaign.bonds.filter(kind=BondKind.PARENT, person__in=deed.born).delete()
        campaign.bonds.filter(kind=BondKind.PARTNER, person__character=deed.character_id, other__in=deed.wed).delete()
        deed.delete()
    for page in campaign.pages.filter(pk__in=[each for deed in deeds for each in deed.born + deed.wed]):
        if not campaign.bonds.filter(Q(person=page) | Q(other=page)).exists():
            _remove(page)
    campaign.shares.filter(pk__in=actions).delete()
    return bool(deeds or shares)


def _remove(page: Page) -> None:
    """What people have written stays among the journal's deleted pages."""
    if page.text or page.secret_text or page.pictures.exists() or page.mentioned_in.exists():
        Page.objects.filter(pk=page.pk).update(deleted=True, pinned=False)
    else:
        destroy(Page.objects.filter(pk=page.pk))
