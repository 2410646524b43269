"""The party's page: its leader, what each reader sees there, and how it keeps up to date."""

from tests.cases import thief
from tests.factories import build


def leader_shown_to(person, campaign):
    return person.open("party", campaign).text("#asked-leader")


def poll_url(person, campaign):
    """What a party page that is opened now will ask for, to learn whether anything has changed."""
    pulse = person.open("party", campaign).attribute("#pulse", "value")
    return f"{campaign.get_absolute_url()}poll/?pulse={pulse}"


def test_a_leader_is_suggested(campaign, aldith, wulfric, player):
    assert "Wulfric suggested" in leader_shown_to(player, campaign)


def test_the_gm_can_settle_on_another_leader(campaign, aldith, wulfric, gm, player):
    gm.open("party", campaign).press("Confirm", {"q.leader": aldith.pk})

    assert "Aldith settled" in leader_shown_to(player, campaign)


def test_a_player_cannot_change_the_leader(campaign, aldith, wulfric, gm, player, fellow):
    gms_form = gm.open("party", campaign).form("Confirm")

    fellow.post(gms_form.url, {**gms_form.data, "q.leader": aldith.pk})

    assert "Wulfric suggested" in leader_shown_to(player, campaign)


def test_a_secret_calling_is_shown_only_to_the_gm(campaign, aldith, gm, player):
    assert "Thief" not in player.open("party", campaign).html
    assert "Thief" in gm.open("party", campaign).html


def test_no_reader_is_given_the_page_that_was_made_for_another(campaign, aldith, gm, player):
    # In the second round, each reader comes after the other.
    for _ in range(2):
        shown_to_gm = gm.open("party", campaign).text()
        shown_to_player = player.open("party", campaign).text()

        assert "Thief" in shown_to_gm
        assert "Aldith" in shown_to_player
        assert "Thief" not in shown_to_player


def test_a_page_opened_again_shows_what_has_changed(campaign, player, fellow):
    assert "Aldith" not in player.open("party", campaign).text()

    build(campaign, fellow.user, thief())

    assert "Aldith" in player.open("party", campaign).text()


def test_a_poll_is_empty_until_something_changes(campaign, player, fellow):
    url = poll_url(player, campaign)
    assert player.open(url, htmx=True).status == 204

    build(campaign, fellow.user, thief())

    assert "Aldith" in player.open(url, htmx=True).text()
