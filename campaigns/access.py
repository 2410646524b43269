"""Views fetch a campaign through these. Whoever may not see a page gets 404, and so learns nothing."""

from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from kinroll.web.requests import Request

from .models import Campaign, Member

# Built once: making a queryset with joins costs as much as running it.
_PRESENT = Member.objects.present().select_related("campaign__revision")


def as_member(request: Request, campaign_id: UUID) -> Member:
    members = _PRESENT.all()
    return get_object_or_404(members, campaign=campaign_id, user=request.user)


def as_gm(request: Request, campaign_id: UUID) -> Member:
    member = as_member(request, campaign_id)
    if not member.is_gm:
        raise Http404
    return member


def unchanged(request: Request, campaign: Campaign) -> bool:
    """Whether this is a poll from a page that is still up to date."""
    return request.GET.get("pulse") == str(campaign.pulse)


def nothing_new(request: Request, campaign_id: UUID) -> bool:
    """`unchanged` for a member, in one small query."""
    pulses = Member.objects.filter(campaign=campaign_id, user=request.user.pk, gone="").values_list("campaign__pulse")
    return [request.GET.get("pulse")] == [str(pulse) for (pulse,) in pulses.order_by()]
