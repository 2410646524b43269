"""Starting a campaign."""

from campaigns.models import Campaign
from tests.factories import CampaignFactory


def test_a_campaign_form_sent_twice_makes_one_campaign(gm):
    form = gm.open("new-campaign").form("Create")
    answers = {"q.name": "Mercia", "q.game": "fantasy-wargaming"}

    first_page = form.send(answers)
    second_page = form.send(answers)

    campaign = Campaign.objects.get()
    assert first_page.url == campaign.get_absolute_url()
    assert second_page.url == campaign.get_absolute_url()


def test_each_campaign_gets_its_own_shuffle_of_a_secret_table(db):
    bogeys = CampaignFactory().rules.tables["bogeys"]
    other_bogeys = CampaignFactory().rules.tables["bogeys"]

    assert bogeys.faults() == []
    assert bogeys.by_key.keys() == other_bogeys.by_key.keys()
    assert bogeys.rows != other_bogeys.rows
