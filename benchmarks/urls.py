"""The product's routes, and the floor page that they are timed against."""

from uuid import UUID

from django.db.models import F
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from campaigns.models import Campaign
from kinroll import urls
from kinroll.web.requests import Request

ONE_LINE = engines["django"].from_string("<p>{{ user }}: {{ found }}</p>")


def floor(request: Request, campaign_id: UUID) -> HttpResponse:
    """Three queries in all: the session, the user and this one. A POST commits its row."""
    row = Campaign.objects.filter(pk=campaign_id)
    if request.method == "POST":
        updated = row.update(pulse=F("pulse") + 1)
        return HttpResponse(ONE_LINE.render({"found": updated}, request))
    return HttpResponse(ONE_LINE.render({"found": row.get()}, request))


urlpatterns = [*urls.urlpatterns, path("floor/<uuid:campaign_id>/", floor)]
