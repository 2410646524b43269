"""Opening an address that takes only posts, as a reload does."""

from uuid import uuid4

from django.urls import reverse

from tests.access.routes import PARAMETERS
from tests.cases import knight
from tests.factories import build


def test_every_such_address_leads_on_to_a_page(campaign, gm, player):
    character = build(campaign, player.user, knight())
    arguments = {"campaign_id": campaign.pk, "character_id": character.pk, "key": "signs"}
    arguments |= {"proposal_id": uuid4(), "action": uuid4(), "job_id": uuid4()}
    ways_on = {}

    for route, parameters in PARAMETERS.items():
        url = reverse(route, kwargs={name: arguments.get(name, "none") for name in parameters})
        page = gm.open(url)
        if page.status == 405:
            assert page.response["Allow"] == "POST"
            ways_on[route] = page.soup.find(id="way-on")["href"]

    assert ways_on["verdict"] == reverse("review", args=[character.pk])
    assert {route: gm.open(url).status for route, url in ways_on.items()} == dict.fromkeys(ways_on, 200)
