"""The family chart: who stands where, what it says, and its downloads."""

import io
from random import Random

import pytest
from PIL import Image

from characters.exchange import pdf_views
from characters.kin.seating import Link, seated
from characters.party import family as family_views
from tests.characters.exchange.helpers import photo, upload_portrait
from tests.factories import act, approve
from tests.pdfs import pages_of, text_of

from .clan import make_kin, new_relative


def family_of(count, rng):
    """Random ties, with no more than two for each."""
    room = dict.fromkeys(range(count), 2)
    links = {}
    for _ in range(3 * count):
        pair = tuple(sorted(rng.sample(range(count), 2)))
        if pair not in links and all(room[person] for person in pair):
            links[pair] = Link(*pair, siblings=rng.random() < 0.2)
            for person in pair:
                room[person] -= 1
    return tuple(links.values())


@pytest.mark.parametrize(("count", "columns"), [(3, 2), (4, 2), (7, 2), (8, 3), (12, 3)])
def test_under_the_usual_limit_all_kin_are_neighbours(count, columns):
    for seed in range(5):
        links = family_of(count, Random(seed))

        cells = seated(count, links, columns)

        assert len(set(cells)) == count
        assert all(cells[link.first].touches(cells[link.second]) for link in links), seed


def test_siblings_share_a_row_and_their_cousins_do_not():
    links = (Link(0, 3, siblings=True), Link(1, 2, siblings=True), Link(0, 1, siblings=False))

    cells = seated(4, links, 2)

    assert cells[0].row == cells[3].row != cells[1].row == cells[2].row


@pytest.fixture
def family(campaign, adalbert, cunrad, player):
    """Adalbert, with a portrait, is Berta's sibling and Cunrad's close cousin. Cunrad is dead."""
    _, berta = new_relative(campaign, "Berta", [1, 1, 2])
    make_kin(adalbert, berta)
    make_kin(adalbert, cunrad)
    upload_portrait(player, adalbert, photo())
    player.open("party", campaign).press("Confirm", {"q.clan": "The <Wulfings> & co"})
    return berta


@pytest.fixture
def cunrad_dies(family, cunrad, gm):
    approve(cunrad)
    act(gm, cunrad, "leave", fate="dead", why="")


@pytest.mark.usefixtures("cunrad_dies")
def test_the_chart_names_the_clan_each_tie_and_the_dead(campaign, player, adalbert):
    page = player.open("party", campaign)

    assert page.text("#chart svg > .title") == "The <Wulfings> & co"
    assert sorted(tie.text(separator=" ").split() for tie in page.select("#chart .tie")) == [
        ["Close", "cousins", "Noble", "line"],
        ["Siblings", "Noble", "line"],
    ]
    assert "† Dead Cunrad" in page.text("#chart .dead")
    assert "† marks the dead" in page.text("#chart svg")
    assert "Cunrad (dead; status 12" in page.text("#chart-words")
    assert page.attribute("#chart image", "href").startswith(f"/characters/{adalbert.pk}/portrait/")


@pytest.mark.usefixtures("family")
def test_the_chart_is_downloaded_as_one_page_or_as_a_picture(campaign, player):
    page = player.open("party", campaign)

    pdf = page.follow("A4", within="#chart").response.content
    picture = page.follow("a picture", within="#chart").response.content

    assert len(pages_of(pdf)) == 1
    assert all(words in text_of(pdf) for words in ("<Wulfings> & co", "Adalbert", "Siblings", "Noble line"))
    assert Image.open(io.BytesIO(picture)).format == "PNG"


@pytest.mark.usefixtures("adalbert", "cunrad")
@pytest.mark.parametrize(("view", "module"), [("family-chart", family_views), ("summary-pdf", pdf_views)])
def test_a_party_too_large_to_set_in_one_piece_is_told_the_limit(campaign, gm, monkeypatch, view, module):
    monkeypatch.setattr(module, "MOST_IN_ONE_PIECE", 1)

    assert "holds 1 characters at most" in gm.open(view, campaign).text("main")


def test_a_tie_that_cannot_be_drawn_is_written_out(campaign, adalbert, player):
    relatives = [new_relative(campaign, f"Cousin{number}", [1, 2, 3])[1] for number in range(6)]
    for relative in relatives:
        make_kin(adalbert, relative)

    page = player.open("party", campaign)

    written_out = page.text("#chart svg").count("close cousins, noble")
    assert written_out > 0
    assert len(page.select("#chart .tie")) + written_out == 6


def test_a_name_that_xml_cannot_hold_does_not_stop_the_download(campaign, player):
    new_relative(campaign, "Berta", [1, 2, 3])
    player.open("party", campaign).press("Confirm", {"q.clan": "Wulf\uffffings"})

    assert "Wulfings" in text_of(player.open("family-chart", campaign).response.content)
