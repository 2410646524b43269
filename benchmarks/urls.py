from uuid import UUID

from django.db.models import F
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from campaigns.models import Campaign
from kinroll import urls
from kinroll.web.requests import Request

LINE = engines["django"].from_string("<p>{{ user }}: {{ found }}</p>")


def floor(request: Request, campaign_id: UUID) -> HttpResponse:
    """Three queries in all: the session, the user and this one. A POST commits its row."""
    row = Campaign.objects.filter(pk=campaign_id)
    found = row.update(pulse=F("pulse") + 1) if request.method == "POST" else row.get()
    return HttpResponse(LINE.render({"found": found}, request))


urlpatterns = [*urls.urlpatterns, path("floor/<uuid:campaign_id>/", floor)]
