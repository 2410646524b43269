"""Views fetch a character through these. Whoever may not see a page gets 404, and so learns nothing."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Member
from kinroll.web.refusals import Refused
from kinroll.web.requests import Request
from rulesets.engine.sheet import Audience

from .models import Character
from .writes.base import WITH_RULES
from .writes.sheets import fresh

# A character with each member of its campaign, so that one query finds both.
_WITH_MEMBER: QuerySet[Any] = WITH_RULES.annotate(
    reader=F("campaign__members__user"),
    member_id=F("campaign__members__id"),
    is_gm=F("campaign__members__is_gm"),
    gone=F("campaign__members__gone"),
)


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
    def context(self) -> dict[str, object]:
        return {"visit": self, "member": self.member, "character": self.character, "audience": self.audience}


def as_viewer(request: Request, character_id: UUID) -> Visit:
    character = get_object_or_404(_WITH_MEMBER.filter(reader=request.user.pk), pk=character_id)
    member = Member(pk=character.member_id, user=request.user, is_gm=character.is_gm, gone=character.gone)
    if character.owner_id == request.user.pk:
        character.owner = request.user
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
