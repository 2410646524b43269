from uuid import UUID

from django.core.cache import cache
from django.http import HttpResponse
from django.shortcuts import render

from accounts.limits import spend
from campaigns.access import as_gm
from kinroll.web.requests import Request
from rulesets.engine import sampling


def odds(request: Request, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    key = f"odds:{campaign.current.rulebook_id}:{campaign.game.edition}"
    if (charts := cache.get(key)) is None:
        spend("odds", request.user.pk)
        cache.set(key, charts := sampling.odds(campaign.game, campaign.rules), timeout=30 * 24 * 60 * 60)
    return render(request, "campaigns/odds.html", {"member": member, "charts": charts, "sample": sampling.SAMPLE})
