"""Opening an address that takes only posts, as a reload does."""

from uuid import uuid4

from django.urls import reverse

from characters.encounters.writes import prepare
from tests.access.routes import PARAMETERS
from tests.cases import knight
from tests.factories import build


def test_every_such_address_leads_on_to_a_page(campaign, gm, player):
    character = build(campaign, player.user, knight())
    arguments = {"campaign_id": campaign.pk, "character_id": character.pk, "key": "signs"}
    arguments |= dict.fromkeys(["proposal_id", "action", "job_id", "combatant_id", "holder_id", "table_id"], uuid4())
    arguments["encounter_id"] = prepare(campaign.members.get(is_gm=True), uuid4(), [], "Wolf").pk
    arguments |= {"page_id": character.page.pk, "picture_id": uuid4(), "upload_id": uuid4(), "number": 1, "event_id": 1}
    arguments["bond_id"] = uuid4()
    ways_on = {}

    for route, parameters in PARAMETERS.items():
        url = reverse(route, kwargs={name: arguments.get(name, "none") for name in parameters})
        page = gm.open(url)
        if page.status == 405:
            assert page.response["Allow"] == "POST"
            ways_on[route] = page.attribute("#way-on", "href")

    assert ways_on["verdict"] == reverse("review", args=[character.pk])
    assert {route: gm.open(url).status for route, url in ways_on.items()} == dict.fromkeys(ways_on, 200)
