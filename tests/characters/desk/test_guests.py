"""A one-shot: ready-made characters, the guests who take them, and a campaign with no review."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters.core.roster import free_characters
from characters.desk.guests import writes
from characters.models import State
from rulesets.engine.sheet import Audience
from tests.cases import thief
from tests.factories import PASSWORD, CampaignFactory, act, build, set_rules, submit
from tests.pdfs import pages_of, text_of
from tests.web import Person


def set_the_table(gm, campaign, count=2):
    """Returns the guests' link."""
    page = gm.open("guests", campaign).press("Make them", {"count": count})
    return page.attribute("#link", "value").removeprefix("http://testserver")


@pytest.fixture
def link(gm, campaign):
    return set_the_table(gm, campaign)


def sit(link, name="Pat", button="Play"):
    guest = Person()
    page = guest.open(link).press(button, {"name": name})
    guest.user = User.objects.filter(guest_name=name).last()
    return guest, page


def played_by(guest):
    return guest.user.characters.get()


def is_logged_out(person, campaign):
    return "/login/" in person.open("party", campaign).url


def test_a_guest_gives_a_name_takes_a_character_and_rolls(campaign, link, gm):
    guest, page = sit(link)

    character = played_by(guest)
    assert (page.url, character.state, character.npc) == (character.get_absolute_url(), State.APPROVED, False)
    assert not guest.user.has_usable_password()
    act(guest, character, "throw", dice="d6")
    assert "Pat" in gm.open("log", campaign).text("main")
    assert "Pat" in gm.open("guests", campaign).text("#ready-made")


def test_the_page_for_strangers_has_only_what_the_party_sees(campaign, gm, player):
    character = build(campaign, player.user, thief())
    campaign.characters.update(owner=None, state=State.APPROVED, ready_made=True)
    writes.open_code(campaign, gm.user)
    campaign.refresh_from_db()

    page = Person().open("guest", campaign.guest_code)

    assert character.name in page.text("main")
    assert "Thief" in str(character.sheet_for(Audience.OWNER).values.values()).title()
    assert "thief" not in page.html.lower()


def test_a_second_tap_seats_one_guest(campaign, link):
    form = Person().open(link).form("Play")

    pages = [form.send({"name": "Pat"}), form.send({"name": "Pat"})]

    assert pages[0].url == pages[1].url
    assert User.objects.exclude(guest_name="").count() == 1


def test_of_two_who_want_one_character_the_second_chooses_again(campaign, link):
    late = Person().open(link).form("Play")
    sit(link)

    page = late.send({"name": "Sam"})

    assert "Someone has just taken that character." in page.text("main")
    assert not User.objects.filter(guest_name="Sam").exists()
    assert page.press("Play", {"name": "Sam"}).status == 200


@pytest.mark.parametrize(("name", "fault"), [("", "Give a name"), ("PLAYER", "here already"), ("x" * 99, "at most")])
def test_a_guest_needs_a_name_of_their_own(link, name, fault):
    assert fault in sit(link, name)[1].text("main")


def test_their_place_outlasts_the_browser_and_the_code_leads_back_to_it(link):
    guest, page = sit(link)

    assert not guest.client.session.get_expire_at_browser_close()
    assert guest.open(link).url == page.url


def test_a_guest_can_start_and_join_no_other_campaign(link, gm):
    guest, _ = sit(link)
    other = CampaignFactory(owner=gm.user)

    pages = [guest.open("new-campaign"), guest.post(other.invites.get().get_absolute_url(), {}), guest.open("account")]

    assert [page.text("h1") for page in pages] == ["Make it an account"] * 3
    guest.open(set_the_table(gm, other)).press("Play", {"name": "Patsy"})
    assert guest.user.memberships.count() == 1


def test_the_gm_moves_a_place_to_another_phone_once(campaign, link, gm):
    guest, sheet = sit(link)
    moving = gm.open("guests", campaign).press("Move").attribute("#seated a", "href").removeprefix("http://testserver")

    assert Person().open(moving).press("Carry on").url == sheet.url
    assert is_logged_out(guest, campaign)
    assert Person().open(moving).status == 404


def test_ending_a_place_frees_its_character(campaign, link, gm, player):
    guest, sheet = sit(link)

    gm.open("guests", campaign).press("End Pat")

    assert is_logged_out(guest, campaign)
    assert "kept a seat" not in player.open("party", campaign).text()
    assert sit(link, "Sam")[1].url == sheet.url


@pytest.mark.parametrize("how", ["note", "comment"])
def test_a_character_that_holds_a_guests_private_words_goes_to_nobody_else(campaign, link, gm, how):
    guest, _ = sit(link)
    character = played_by(guest)
    if how == "note":
        act(guest, character, "note", note="I distrust Sam.")
    else:
        guest.post(reverse("comment", args=[character.pk]), {"text": "I distrust Sam.", "token": uuid4()})

    gm.open("guests", campaign).press("End Pat")

    assert character not in free_characters(campaign)


def test_a_guest_whose_character_dies_takes_another(campaign, link):
    guest, _ = sit(link)
    act(guest, played_by(guest), "leave", fate="dead", why="")

    guest.open("character", played_by(guest)).follow("Take another").press("Play")

    assert guest.user.characters.filter(fate="").count() == 1


def test_a_guest_makes_it_an_account_and_keeps_the_character(link):
    guest, sheet = sit(link)

    guest.open("keep-place").press(
        "Make it an account", {"username": "pat", "password1": PASSWORD, "password2": PASSWORD}
    )

    elsewhere = Person()
    elsewhere.open("account_login").press("Log in", {"login": "pat", "password": PASSWORD})
    assert elsewhere.open(sheet.url).status == 200
    assert elsewhere.open("new-campaign").text("h1") == "Start a campaign"


def test_the_code_lapses_is_renewed_and_ends(campaign, link, gm):
    guest, _ = sit(link)
    stale = Person().open(link).form("Play")
    Campaign.objects.update(guest_code_lapses=timezone.now() - timedelta(seconds=1))

    assert (Person().open(link).status, stale.send({"name": "Sam"}).status) == (410, 410)
    gm.open("guests", campaign).press("Renew the code")
    assert Person().open(link).status == 200
    gm.open("guests", campaign).press("End it")
    assert Person().open(link).status == 404
    assert not is_logged_out(guest, campaign)


def test_guests_have_limits_of_number_and_rate(campaign, link, monkeypatch, settings):
    monkeypatch.setattr(writes, "MOST_GUESTS", 1)
    guest, _ = sit(link)
    assert "This table is full" in sit(link, "Sam")[1].text("main")

    settings.RATES = settings.RATES | {"guest": 1}
    statuses = [act(guest, played_by(guest), "throw", dice="d6").status for _ in range(3)]
    assert statuses[-1] == 429


def test_each_printed_sheet_has_a_code_that_offers_it_alone(campaign, link, gm):
    first, second = free_characters(campaign)

    pdf = gm.open("ready-made-pdf", campaign).response.content

    assert first.name in text_of(pdf)
    assert len(pages_of(pdf)) >= 2
    offered = Person().open(f"{link}?as={second.pk.hex}")
    assert [each.text() for each in offered.select("#sit-down h2")] == [second.name]


def test_someone_with_an_account_takes_a_character_as_themselves(campaign, link, outsider):
    outsider.open(link).press("Play")

    assert played_by(outsider).campaign == campaign
    assert not User.objects.exclude(guest_name="").exists()


def test_without_review_a_finished_character_plays_at_once(campaign, gm, player):
    set_rules(gm, campaign, sheets_need_approval="False")

    character = submit(build(campaign, player.user))

    assert character.state == State.APPROVED
    act(player, character, "throw", dice="d6")
    assert campaign.entries.filter(holder=character.pk).exists()


@pytest.mark.parametrize("game", ["fate-condensed"])
def test_a_card_gives_each_sentence_a_line(campaign, link, player):
    first = free_characters(campaign)[0]

    for page in (Person().open(link), player.open("party", campaign)):
        card = page.select(".cards li")[0]
        assert [each.text() for each in card.css(".sentences dd")] == first.sheet_for(Audience.PARTY).values["aspects"]
