"""The settings on the House rules page."""


def test_one_bad_setting_saves_none_of_the_others(campaign, gm):
    settings = {"q.social_rank_limit": "99", "q.female_penalty": "0"}

    page = gm.open("house-rules", campaign).press("Preview changes", settings)

    assert "from 3 to 22" in page.text(".fault")
    campaign.refresh_from_db()
    assert campaign.rules.settings["female_penalty"] == 3


def test_rules_that_close_every_calling_are_refused(campaign, gm):
    all_closed = {f"q.closed_{key}": list(campaign.rules[key].by_key) for key in ("cultures", "orders", "mage_types")}

    page = gm.open("house-rules", campaign).press("Preview changes", all_closed)

    assert "could not get past the step “Calling”" in page.text()
