"""The front page, and each game's public page."""

from dataclasses import replace

import pytest
from django.apps import apps

from campaigns.models import Campaign
from rulesets.engine.sheet import Audience, text_line
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from rulesets.library import LIBRARY
from tests.factories import PASSWORD
from tests.games import WITH_STARTERS
from tests.web import Person

OFFERED = {key: WITH_STARTERS[key] for key in (*LIBRARY, *GAMES)}


@pytest.fixture
def visitor(db):
    return Person()


def test_the_front_page_shows_each_game_in_its_look_without_compiling_one(visitor, django_assert_num_queries):
    before = game_in.cache_info()
    with django_assert_num_queries(0):
        page = visitor.open("home")

    shown = [
        (card.attrs["href"], card.attrs["data-look"], card.text(separator=" ").split())
        for card in page.select(".game-card")
    ]
    assert shown == [
        (f"/games/{key}/", game.look, f"{game.title} {game.blurb}".split()) for key, game in OFFERED.items()
    ]
    assert game_in.cache_info() == before


@pytest.mark.parametrize("key", OFFERED)
def test_a_visitor_rolls_a_character_and_another_and_only_their_count_is_stored(visitor, key):
    def rows():
        return {model.__name__: model.objects.count() for model in apps.get_models() if model.__name__ != "Usage"}

    game, before = OFFERED[key], rows()

    first = visitor.open("game-page", key)
    another = visitor.open("game-page", key, roll=first.attribute("button[name=roll]", "value"))

    assert (first.text("h1"), first.attribute("html", "data-look")) == (game.title, game.look)
    assert " ".join(game.credit.split()) in first.text("#credit")
    assert first.find("#sheet section")
    assert not first.find("#sheet :is(.unknown, .debts)")
    assert another.text("#sheet") != first.text("#sheet")
    assert visitor.open(first.url + first.attribute("a[rel=nofollow]", "href")).text("#sheet") == first.text("#sheet")
    assert rows() == before
    assert not visitor.client.cookies


def test_an_installed_game_replaces_the_librarys_and_shows_what_its_player_would_see(visitor, monkeypatch):
    def derive(facts, rules, grants):
        return [text_line(each.name, "Known to", f"[{each.name}]", "story", audience=each) for each in Audience]

    model = GAMES["lost-songs"]
    installed = replace(model, key="cairn", title="Barrows", derive=derive, written=model.rulebook)
    monkeypatch.setitem(GAMES, "cairn", installed)

    page = visitor.open("home").follow("Barrows")

    assert [each for each in Audience if f"[{each.name}]" in page.html] == [Audience.PARTY, Audience.OWNER]
    assert "CC BY-SA" not in page.html
    assert "Cairn" not in visitor.open("home").html


def test_the_notices_that_a_credit_points_to_are_on_the_page(visitor):
    notices = visitor.open("game-page", "percentile").text("#credit details")

    assert "This product contains no Expressly Designated Licensed Material." in notices


@pytest.mark.parametrize("key", ["chess", "own", "underbough"])
def test_only_a_game_on_offer_has_a_page(visitor, key):
    assert visitor.open("game-page", key).status == 404


def test_past_the_rate_an_address_is_told_to_wait_and_others_are_not(db, settings, monkeypatch):
    settings.RATES = settings.RATES | {"sample": 2}
    monkeypatch.setattr("accounts.limits.time.time", lambda: 1_800_000_000)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1"]

    pages = [Person(REMOTE_ADDR=address).open("game-page", "cairn") for address in addresses]

    assert [page.status for page in pages] == [200, 200, 429, 200]
    assert "2 times a minute. Wait a minute" in pages[2].text("main")


def test_a_visitor_signs_up_from_a_games_page_and_finds_that_game_chosen(visitor):
    signing_up = visitor.open("game-page", "mausritter").follow("Sign up and start a campaign")
    founding = signing_up.press("Sign up", {"username": "new", "password1": PASSWORD, "password2": PASSWORD})
    founding.press("Create campaign", {"q.name": "The Hedge"})

    assert Campaign.objects.get().game_title == "Mausritter"


def test_a_site_that_is_by_invitation_offers_a_login_and_no_sign_up(visitor, gm, settings):
    settings.SIGN_UP = "invited"

    for page in (visitor.open("home"), visitor.open("game-page", "cairn")):
        assert "This site is by invitation." in page.text("main")
        assert "Sign up" not in page.text()
        assert page.follow("Log in").url == "/accounts/login/"
    founding = gm.open("game-page", "cairn").follow("Start a campaign")
    assert founding.attribute(".game-card [checked]", "value") == "cairn"


def test_the_gallery_leads_to_the_whole_sheet_of_its_sample(gm):
    founding = gm.open("new-campaign")

    page = founding.follow("See the whole sheet for Cairn")

    assert page.text("#sheet .name") == founding.text("[data-look=thicket] .sample b")
