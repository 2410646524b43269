from tests.cases import knight, thief
from tests.factories import build


def test_the_leader_is_suggested_and_only_the_gm_changes_it(campaign, gm, player, fellow):
    aldith = build(campaign, fellow.user, thief())
    build(campaign, player.user, knight())
    assert "Wulfric suggested" in player.open("party", campaign).text("#matter-leader")
    form = gm.open("party", campaign).form("Confirm")
    fellow.post(form.url, {**form.data, "q.leader": aldith.pk})
    assert "Wulfric suggested" in player.open("party", campaign).text("#matter-leader")
    form.send({"q.leader": aldith.pk})
    assert "Aldith settled" in player.open("party", campaign).text("#matter-leader")


def test_the_party_page_keeps_a_calling_secret(campaign, gm, player, fellow):
    build(campaign, fellow.user, thief())
    assert "Thief" not in player.open("party", campaign).html
    assert "Thief" in gm.open("party", campaign).html


def test_a_poll_is_empty_until_something_changes(campaign, player, fellow):
    url = f"{campaign.get_absolute_url()}poll/?pulse={player.open('party', campaign).soup.find(id='pulse')['value']}"
    assert player.open(url, htmx=True).status == 204
    build(campaign, fellow.user, thief())
    assert "Aldith" in player.open(url, htmx=True).text()


def test_the_party_page_is_its_readers_own_and_follows_every_write(campaign, gm, player, fellow):
    assert "Aldith" not in player.open("party", campaign).text()
    build(campaign, fellow.user, thief())
    for _ in range(2):
        assert "Thief" in gm.open("party", campaign).text()
        text = player.open("party", campaign).text()
        assert ("Aldith" in text, "Thief" in text) == (True, False)
