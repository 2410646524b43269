"""The chronicle, and heirlooms."""

from uuid import uuid4

import pytest

from characters.core.ledger import Ledger
from characters.play.nights import open_night
from tests.characters.journal.helpers import edit, read, write
from tests.factories import act, thing
from tests.pdfs import text_of

from .helpers import add, begin_heir, close_year, do, finish, leave, member_of, open_year


def chapters(page):
    return [" ".join(each.text(separator=" ").split()) for each in page.select(".chapter")]


@pytest.fixture
def story(campaign, in_280, aldric, gm, player, dice):
    """A wedding on the first night, and a death on the second."""
    write(gm, campaign, "The Reeve", audience="gm")
    open_night(member_of(campaign, gm), [str(aldric.pk)], uuid4())
    edit(gm, campaign.nights.first().page, title="The ford", text="[[Aldric]] **held** it against [[The Reeve]].")
    open_year(gm, campaign)
    dice.append(8)
    do(player, aldric, "turn-match", match="female", name="Elin")
    close_year(gm, campaign)
    open_night(member_of(campaign, gm), [str(aldric.pk)], uuid4())
    leave(player, aldric)


def test_by_year_it_tells_births_weddings_deaths_and_recaps(campaign, story, gm):
    born, first, second = chapters(gm.open("chronicle", campaign))
    assert born == "259 Aldric was born. Elin was born."
    assert first.startswith("280 Elin and Aldric were wed. The ford Aldric held it against")
    assert "Reeve" not in first
    assert second.startswith("281 Aldric died, aged 22. Game night 2 There: Aldric")


def test_by_night_each_has_what_befell_the_family_then(campaign, story, player):
    first, second = chapters(player.open("chronicle", campaign).follow("Tell it by night"))
    assert "the year 280 Elin and Aldric were wed. Aldric held it" in first
    assert "the year 281 Aldric died, aged 22." in second
    assert "Wed: Elin" in read(player, campaign.nights.last().page).text(".digest")


def test_the_pdf_has_the_story_the_tree_and_the_last_sheet_of_the_dead(campaign, story, player):
    text = text_of(player.open("chronicle-pdf", campaign).response.content)
    for words in (
        "A chronicle of Crowns of Blood",
        "were wed",
        "Aldric held it",
        "The family tree in the year 281",
        "Dead",
    ):
        assert words in text


def test_a_campaign_in_which_nothing_has_happened_has_a_chronicle_too(campaign, player):
    assert "Nothing has happened yet." in player.open("chronicle", campaign).text()
    assert "The Danelaw" in text_of(player.open("chronicle-pdf", campaign).response.content).title()


def test_an_heirloom_keeps_the_list_of_those_who_have_held_it(aldric, brenna, player, fellow):
    act(player, aldric, "make-thing", name="Horn")
    drawer = player.open("thing", aldric, thing(aldric, "Horn"))
    drawer.follow("Edit").press("#go", {"q.heirloom": "True"})
    add(player, aldric, "child", "Wat")
    wat = finish(begin_heir(player, aldric, "Wat"))
    leave(player, aldric)
    act(player, aldric, "bequeath", target=str(wat.pk))
    act(player, wat, "give", item=thing(wat, "Horn"), target=str(brenna.pk), count=1)
    assert next(each.held_by for each in Ledger(brenna).look().facts.things if each.name == "Horn") == ["Aldric", "Wat"]
    assert "Held before by Aldric , then Wat" in fellow.open("thing", brenna, thing(brenna, "Horn")).text("#held-by")
