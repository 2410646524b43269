"""Copying a character in from paper, through the pages."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.models import Campaign
from characters.models import State
from rulesets.engine.copying import COPIED
from tests.characters.exchange.helpers import download_file, import_file
from tests.characters.family.helpers import add, begin_heir, finish, set_year
from tests.factories import CampaignFactory, act, approve, values
from tests.rulesets.files.test_kettlewright import exported

INES = {
    "q.name": "Ines",
    **{f"q.copy.scores.{key}": value for key, value in {"str": 9, "dex": 15, "wil": 12, "hp": 8}.items()},
    "q.copy.answer.years": 44,
    "q.copy.money.100": 31,
    "q.copy.gear": "Chainmail\nSword\nRations",
    "q.copy.now.hp_now": 5,
}


@pytest.fixture
def game():
    return "cairn"


@pytest.fixture
def page(campaign, player):
    return player.open("party", campaign).press("Copy one in from paper")


@pytest.fixture
def draft(campaign, page):
    return campaign.characters.get()


@pytest.fixture
def ines(page, draft):
    page.press("Continue", INES)
    return approve(draft)


def upload(player, draft, content):
    file = SimpleUploadedFile("bryn.json", content)
    return player.open("step", draft, COPIED).press("Read the file", {"file": file})


def test_the_gm_is_told_that_it_was_copied_in_and_approves_it(page, draft, gm, player):
    page.press("Continue", INES).press("Submit")

    review = gm.open("review", draft)
    assert "Its player typed in every number" in review.text("main")
    review.press("Approve")

    sheet = values(draft)
    assert (draft.state, draft.rolls.count()) == (State.APPROVED, 0)
    assert (sheet["dex"], sheet["hp_now"], sheet["armour"], sheet["age"], sheet["purse"]) == (15, 5, 2, 44, 3100)
    assert "copied in from another sheet" in player.open("dice-log", draft).text("main")


def test_it_waits_for_the_gm_where_other_sheets_do_not(campaign, page, draft):
    Campaign.objects.filter(pk=campaign.pk).update(sheets_need_approval=False)

    page.press("Continue", INES).press("Submit")

    draft.refresh_from_db()
    assert draft.state == State.SUBMITTED


def test_a_figure_that_differs_needs_a_reason(page, draft):
    asked_why = page.press("Continue", INES | {"q.copy.figures.armour": 3})
    assert "Why is Armour 3, and not 2?" in asked_why.text("main")

    asked_why.press("Continue", {"q.copy.why.armour": "A troll's hide"})

    assert values(approve(draft))["armour"] == 3


def test_it_plays_and_prints(ines, player):
    act(player, ines, "blow", damage=4, armoured=True)

    assert values(ines)["hp_now"] == 3
    assert player.open("pdf", ines).response.getvalue().startswith(b"%PDF")


def test_its_file_comes_back_as_copied_in(ines, gm, player, outsider):
    elsewhere = CampaignFactory(game="cairn", owner=gm.user, players=[outsider.user])

    import_file(outsider, elsewhere, download_file(player, ines))

    imported = elsewhere.characters.get()
    assert values(imported) == values(ines)
    assert imported.copied_in


def test_it_has_an_heir_who_is_built_as_any_other(campaign, ines, gm, player):
    set_year(gm, campaign, 1900)
    add(player, ines, "child", "Wat", born=1881)

    heir = finish(begin_heir(player, ines, "Wat"))

    assert (values(heir)["age"], heir.copied_in) == (19, False)


def test_a_draft_that_has_rolled_cannot_be_copied_in(campaign, player):
    rolled = player.open("party", campaign).press("Create your character").press("Roll the dice")
    draft = campaign.characters.get()
    assert "Copy it in" not in rolled.text("main")

    refused = player.post(reverse("copy", args=[draft.pk]), {})

    draft.refresh_from_db()
    assert "come too far" in refused.text()
    assert not draft.copied_in


@pytest.mark.parametrize("game", ["fifth-edition"])
def test_boxes_that_were_left_alone_follow_the_class(page, draft):
    scores = {f"q.copy.scores.{key}": 10 for key in ("str", "dex", "con", "int", "wis", "cha")}
    origin = {"q.copy.answer.species": "orc", "q.copy.answer.background": "sage", "q.copy.answer.paper_hp": 6}

    fighter = page.press("Continue", scores | origin | {"q.copy.answer.class": "fighter"})
    fighter.press("Continue", {"q.name": "Wat", "q.copy.answer.class": "wizard"})

    sheet = values(approve(draft))
    assert (sheet["list.saves.str"], sheet["list.saves.int"], sheet["list.skills.arcana"]) == (0, 2, 2)


def test_a_kettlewright_export_fills_the_page(draft, player):
    filled = upload(player, draft, exported())
    assert filled.attribute("[name='q.copy.scores.str']", "value") == "11"

    filled.press("Continue")

    sheet = values(approve(draft))
    assert (draft.name, sheet["str_now"], sheet["armour"], sheet["age"]) == ("Bryn Ó Dálaigh", 7, 2, 41)


def test_an_export_that_does_not_fit_shows_what_is_wrong(draft, player):
    filled = upload(player, draft, exported(hp=9))

    assert "HP must be a whole number from 0 to 5" in filled.text(".fault")
    assert "Boar Spear" in filled.text("textarea")


def test_a_bad_file_loses_nothing(page, draft, player):
    page.press("Continue", INES)

    refused = upload(player, draft, b"{")

    assert "not a character that Kettlewright has exported" in refused.text()
    assert refused.attribute("[name='q.copy.scores.dex']", "value") == "15"
