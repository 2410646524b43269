"""Views fetch a character through these. Whoever may not see a page gets 404, and so learns nothing."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.http import Request
from campaigns.locking import Refused
from campaigns.models import Member
from rulesets.engine.sheet import Audience, Sheet

from .models import Character
from .writes.sheets import fresh


@dataclass
class Visit:
    """A member looking at a character."""

    member: Member
    character: Character

    @property
    def owns(self) -> bool:
        return self.character.owner_id == self.member.user_id

    @property
    def audience(self) -> Audience:
        return Audience.GM if self.member.is_gm else Audience.OWNER if self.owns else Audience.PARTY

    @property
    def inside(self) -> bool:
        return self.audience >= Audience.OWNER

    @property
    def may_act(self) -> bool:
        return self.inside and not (self.member.gone or self.member.campaign.archived or self.character.shelved)

    @property
    def sheet(self) -> Sheet:
        return self.character.sheet_for(self.audience)

    @property
    def context(self) -> dict[str, object]:
        return {"visit": self, "member": self.member, "character": self.character}


def as_viewer(request: Request, character_id: UUID) -> Visit:
    characters = Character.objects.select_related("campaign__revision", "owner")
    character = get_object_or_404(characters, pk=character_id)
    member = get_object_or_404(Member, campaign=character.campaign, user=request.user)
    member.campaign = character.campaign
    visit = Visit(member, character)
    if (not character.in_party and not visit.inside) or (member.gone and not visit.owns):
        raise Http404
    if member.gone and request.method == "POST":
        raise Refused("You are no longer in this campaign. You can still read and download your character.")
    visit.character = fresh(character)
    return visit


def as_insider(request: Request, character_id: UUID) -> Visit:
    visit = as_viewer(request, character_id)
    return _only_if(visit.inside, visit)


def as_owner(request: Request, character_id: UUID) -> Visit:
    visit = as_viewer(request, character_id)
    return _only_if(visit.owns, visit)


def as_reviewer(request: Request, character_id: UUID) -> Visit:
    visit = as_viewer(request, character_id)
    return _only_if(visit.member.is_gm, visit)


def _only_if(allowed: bool, visit: Visit) -> Visit:
    if not allowed:
        raise Http404
    return visit
