from dataclasses import replace

import pytest

from campaigns.models import Campaign
from campaigns.rules.writes import revise
from rulesets.models import Row
from tests.factories import PASSWORD, CampaignFactory
from tests.web import Person


def rules(campaign):
    campaign.refresh_from_db()
    return campaign.rules


def test_a_campaign_form_sent_twice_makes_one(gm):
    form = gm.open("new-campaign").form("Create")
    pages = [form.send({"q.name": "Mercia", "q.game": "fantasy-wargaming"}) for _ in range(2)]
    assert [page.url for page in pages] == [Campaign.objects.get().get_absolute_url()] * 2


def test_each_campaign_gets_its_own_shuffle_of_a_secret_table(db):
    one, other = (CampaignFactory().rules.tables["bogeys"] for _ in range(2))
    assert one.faults() == []
    assert one.by_key.keys() == other.by_key.keys()
    assert one.rows != other.rows


def test_an_invite_signs_a_newcomer_up_and_seats_them(campaign):
    page = Person().open("join", campaign.invites.get().code)
    assert "Winter, 1069." in page.text()
    page = page.press("Sign up", {"username": "new", "password1": PASSWORD, "password2": PASSWORD})
    assert page.url == campaign.get_absolute_url()
    assert page.response.client.session.get_expiry_age() > 90 * 24 * 60 * 60


def test_only_a_gm_sees_the_invite_and_a_revoked_one_is_refused(campaign, gm, player, outsider):
    code = campaign.invites.get().code
    assert not any(code in player.open(view, campaign).html for view in ("party", "house-rules", "invite"))
    form = outsider.open("join", code).form("Join")
    gm.open("invite", campaign).press("Revoke")
    assert "This invite was revoked" in form.send().text()
    assert outsider.open("party", campaign).status == 404


def test_a_bad_setting_saves_nothing(campaign, gm):
    page = gm.open("house-rules", campaign).press(
        "Preview changes", {"q.social_rank_limit": "99", "q.female_penalty": "0"}
    )
    assert "from 3 to 22" in page.text(".fault")
    assert rules(campaign).settings["female_penalty"] == 3


def test_rules_that_close_every_calling_are_refused(campaign, gm):
    closed = {f"q.closed_{key}": list(campaign.rules[key].by_key) for key in ("cultures", "orders", "mage_types")}
    page = gm.open("house-rules", campaign).press("Preview changes", closed)
    assert "could not get past the step “Calling”" in page.text()


@pytest.mark.parametrize("delete", [True, False])
def test_a_table_with_a_gap_or_an_overlap_is_refused_with_its_numbers(campaign, gm, delete):
    first, second = campaign.rules.tables["bogeys"].rows[:2]
    fields = {"form-0-DELETE": "on"} if delete else {"form-0-numbers": f"1-{second.high}"}
    page = gm.open("edit-table", campaign, "bogeys").press("Preview changes", fields)
    assert (f"No row covers {first.span}." if delete else f"More than one row covers {second.span}.") in page.text()
    assert campaign.revisions.count() == 1


def test_an_edited_row_becomes_a_house_rule_and_a_clash_is_shown(campaign, gm):
    form = gm.open("edit-table", campaign, "bogeys").form("Preview changes")
    page = form.send({"form-0-label": "Eels"})
    assert "Eels house rule" in page.text("table")
    page.press("Save these rules")
    page = form.send({"form-0-label": "Toads"})
    assert page.status == 409
    assert "Toads" in page.html


def test_a_row_named_like_a_tables_own_field_is_only_a_row(campaign, gm):
    table = campaign.rules["signs"]
    rows = [replace(row, key=key) for row, key in zip(table.rows, ["key", "title", "secret"], strict=False)]
    revise(campaign, gm.user, campaign.rules.with_tables([replace(table, rows=(*rows, *table.rows[3:]))]), "Keys")
    assert gm.open("table", campaign, "signs").text("h2").startswith("Birth signs")


def test_new_defaults_are_offered_and_leave_the_gms_own_tables_alone(campaign, gm):
    before = campaign.rules
    Row.objects.filter(key="tent").update(label="Pavilion")
    page = gm.open("house-rules", campaign)
    assert rules(campaign) == before
    page.press("Use the new defaults").press("Save these rules")
    assert rules(campaign)["equipment"]["tent"].label == "Pavilion"
    assert rules(campaign).tables["bogeys"] == before.tables["bogeys"]
