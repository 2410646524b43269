"""Pictures, and showing the table."""

import io
from uuid import uuid4

import pytest
from PIL import Image as Pillow

from characters.journal import pictures
from characters.models import Image
from tests.cases import knight
from tests.factories import approve, build

from .helpers import add_picture, an_image, edit, png, read, titles, write


@pytest.fixture
def lair(campaign, gm):
    page = write(gm, campaign, "The lair", "A cave.", audience="gm", secret_text="A trap.")
    pictures.add(campaign.members.get(is_gm=True), page.pk, uuid4(), "dragon-map.png", an_image())
    return page


def only(campaign, person):
    return {"to": campaign.members.get(user=person.user).pk}


def test_a_map_is_kept_large_and_stands_where_the_text_names_it(campaign, player):
    page = write(player, campaign, "York", "Before\n\n![[map.png]]\n\nAfter")

    shown = add_picture(player, page, "Map.PNG", png((5_000, 2_500)))

    large, small = (shown.attribute(f".written {tag}", name) for tag, name in (("a", "href"), ("img", "src")))
    sizes = [Pillow.open(io.BytesIO(player.open(path).response.content)).size for path in (large, small)]
    assert sizes == [(4_096, 2_048), (1_000, 500)]
    assert not shown.select(".pictures")


def test_a_kept_picture_is_not_sent_again_but_is_refused_once_it_is_secret(campaign, lair, gm, player):
    edit(gm, lair, audience="party")
    path = read(player, lair).attribute(".picture", "href")
    again = {"If-None-Match": player.open(path).response["ETag"]}
    assert player.client.get(path, headers=again).status_code == 304

    edit(gm, lair, audience="gm")

    assert player.client.get(path, headers=again).status_code == 404


def test_what_is_no_picture_is_named(campaign, player):
    refused = add_picture(player, write(player, campaign, "York"), "map.svg", b"<svg onload='alert(1)'/>")

    assert (refused.status, "map.svg: This is not a picture" in refused.text("main")) == (422, True)


def test_a_campaign_has_an_allowance_and_a_removed_picture_frees_its_share(campaign, lair, gm, monkeypatch):
    monkeypatch.setattr(pictures, "ALLOWANCE", 30)
    assert "has room for" in add_picture(gm, lair, "more.png").text("main")

    gm.open("page-pictures", campaign, lair).press("Remove")

    assert not Image.objects.exists()


def test_a_page_that_is_shown_to_everyone_opens_once_and_becomes_the_partys(campaign, lair, gm, player, fellow):
    character = approve(build(campaign, player.user, knight()))

    read(gm, lair).follow("Show the table").press("Show everyone")

    opened = player.open("character", character).follow("The GM shows you The lair")
    assert opened.text("#page .written") == "A cave."
    assert not player.open("character", character).select("[data-showing]")
    assert [fellow.open(view, campaign).text("[data-showing] b") for view in ("party", "log", "shown")] == [
        "The lair"
    ] * 3
    assert "The lair" in titles(player, campaign)


def test_a_page_that_is_shown_to_one_is_theirs_to_read_until_it_is_taken_back(campaign, lair, gm, player, fellow):
    read(gm, lair).follow("Show the table").press("Show those ticked", only(campaign, player))

    assert (titles(player, campaign), titles(fellow, campaign)) == (["The lair"], [])
    assert "Edit" not in read(player, lair).text("#page")

    read(gm, lair).press("Take it back")

    assert read(player, lair).status == 404


def test_ticking_nobody_shows_nobody(campaign, lair, gm, player):
    refused = read(gm, lair).follow("Show the table").press("Show those ticked")

    assert (refused.status, titles(player, campaign)) == (422, [])


def test_a_picture_is_shown_without_its_page_or_its_files_name(campaign, lair, gm, player):
    for _ in range(2):
        gm.open("page-pictures", campaign, lair).follow("Show the table").press("Show everyone", {"title": "A map"})

    handout = player.open("journal", campaign).follow("A map")

    assert player.open(handout.attribute(".picture", "href")).response.content == b"large"
    assert not any(secret in handout.html for secret in ("lair", "dragon", str(lair.pk)))
    assert (titles(player, campaign), Image.objects.count()) == (["A map"], 1)
