"""Views fetch a campaign through these. Whoever may not see a page gets 404, and so learns nothing."""

from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from common.requests import Request

from .models import Member


def as_member(request: Request, campaign_id: UUID) -> Member:
    memberships = request.user.memberships.present().select_related("campaign__revision")
    return get_object_or_404(memberships, campaign=campaign_id)


def as_gm(request: Request, campaign_id: UUID) -> Member:
    member = as_member(request, campaign_id)
    if not member.is_gm:
        raise Http404
    return member


def unchanged(request: Request, member: Member) -> bool:
    """Whether this is a poll from a page that is still up to date."""
    return request.GET.get("pulse") == str(member.pulse)
