"""Views fetch a character through these. Whoever may not see a page gets 404, and so learns nothing."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Member
from characters.models import Character
from common.refusals import Refused
from common.requests import Request
from rulesets.engine.sheet import Audience

from .sheets import fresh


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
        if self.member.is_gm:
            return Audience.GM
        return Audience.OWNER if self.owns else Audience.PARTY

    @property
    def inside(self) -> bool:
        """Whether the member is an insider: the character's player, or a GM."""
        return self.owns or self.member.is_gm

    @property
    def may_look(self) -> bool:
        return self.owns or (not self.member.gone and (self.character.in_party or self.member.is_gm))

    @property
    def may_act(self) -> bool:
        return self.inside and self.member.may_write and not self.character.shelved

    @property
    def context(self) -> dict[str, object]:
        return {"visit": self, "member": self.member, "character": self.character, "audience": self.audience}


def as_viewer(request: Request, character_id: UUID, even_gone: bool = False) -> Visit:
    """Any member may look at a character of the party. One who has gone may still read their own.

    With `even_gone`, they may post too.
    """
    memberships = request.user.memberships.select_related("campaign__revision")
    member = get_object_or_404(memberships, campaign__characters=character_id)
    visit = visit_of(member, character_id)
    if member.gone and request.method == "POST" and not even_gone:
        raise Refused("You are no longer in this campaign. You can still read and download your character.")
    return visit


def visit_of(member: Member, character_id: UUID) -> Visit:
    character = get_object_or_404(member.campaign.characters.select_related("owner"), pk=character_id)
    if not Visit(member, character).may_look:
        raise Http404
    return Visit(member, fresh(character))


def as_insider(request: Request, character_id: UUID) -> Visit:
    visit = as_viewer(request, character_id)
    if not visit.inside:
        raise Http404
    return visit


def as_owner(request: Request, character_id: UUID) -> Visit:
    visit = as_viewer(request, character_id)
    if not visit.owns:
        raise Http404
    return visit


def as_reviewer(request: Request, character_id: UUID) -> Visit:
    """A GM of the character's campaign."""
    visit = as_viewer(request, character_id)
    if not visit.member.is_gm:
        raise Http404
    return visit
