"""Crews, as Swift Swords has them: those who name one ship share its skill and its animal."""

import pytest

from characters.models import State
from tests.cases import example
from tests.factories import approve, build, paste_table, submit, values


@pytest.fixture
def game():
    return "swift-swords"


@pytest.fixture
def founder(campaign, player):
    """Tamsin, the first to name the Petrel, whose skill she makes Sailing."""
    return build(campaign, player.user, example("a plain build"))


@pytest.fixture
def mate(campaign, founder, fellow):
    """Noll, who names the same ship in capitals, and would have given it another skill."""
    return build(campaign, fellow.user, example("a plain build", name="Noll", ship="PETREL", ship_skill="lore"))


@pytest.fixture
def usual_skills(campaign, gm):
    """The table of skills before any house rule, as text to paste."""
    return gm.open("export-table", campaign, "skills").html


@pytest.fixture
def whaling_ship(campaign, founder, mate, gm, usual_skills):
    """The GM gives the ship a skill that was added to the rules after both sheets were handed in."""
    submit(founder)
    approve(mate)
    paste_table(gm, campaign, "skills", usual_skills + "Whaling,Body,\n")
    gm.open("party", campaign).press("Save for all", {"q.ship_skill": "whaling"})


def move_founder_to_the_gannet(player, founder):
    player.open("step", founder, "voyage").press("Continue", {"q.ship.own": "Gannet", "q.ship_skill": "magic"})


def test_those_who_name_one_ship_share_it(campaign, mate, fellow):
    assert values(mate)["ship"] == "Petrel"
    assert values(mate)["ship_skill"] == "sailing"
    assert "Sailing shared by all aboard" in fellow.open("step", mate, "voyage").text()

    groups_of_cards = fellow.open("party", campaign).select("ul.cards")
    assert len(groups_of_cards) == 1


def test_a_shipmate_is_offered_as_a_friend(mate, fellow):
    page = fellow.open("step", mate, "shipmates")

    assert "Tamsin" in page.text("#q-female_friend")


def test_the_founders_edit_reaches_an_approved_shipmate(founder, mate, player):
    approve(mate)

    player.open("step", founder, "voyage").press("Continue", {"q.ship_animal": "Geese"})

    assert values(mate)["ship_animal"] == "Geese"


def test_the_gm_edits_a_ship_for_everyone(campaign, founder, mate, gm):
    approve(mate)

    gm.open("party", campaign).press("Save for all", {"q.ship_skill": "healing"})

    assert values(founder)["ship_skill"] == "healing"
    assert values(mate)["ship_skill"] == "healing"


def test_a_shipmate_who_did_not_found_the_ship_cannot_edit_it(campaign, mate, gm, fellow):
    approve(mate)
    gms_form = gm.open("party", campaign).form("Save for all")

    page = fellow.post(gms_form.url, {**gms_form.data, "q.ship_skill": "magic"})

    assert page.status == 409


def test_a_ship_outlasts_its_founder(founder, mate, player):
    move_founder_to_the_gannet(player, founder)

    assert values(founder)["ship_skill"] == "magic"
    assert values(mate)["ship_skill"] == "sailing"


def test_a_ship_goes_with_its_last_member(campaign, founder, mate, player, fellow):
    move_founder_to_the_gannet(player, founder)

    fellow.open("start-over", mate).press("Abandon")

    assert [crew.name for crew in campaign.crews.all()] == ["Gannet"]


@pytest.mark.usefixtures("whaling_ship")
def test_a_submitted_sheet_takes_a_ships_skill_that_its_rules_lack_and_its_player_is_told(founder, player):
    founder.refresh_from_db()

    assert founder.state == State.SUBMITTED
    assert values(founder)["ship_skill"] == "whaling"
    assert "changed what all aboard share" in player.open("home").text()


@pytest.mark.usefixtures("whaling_ship")
def test_a_ship_keeps_a_skill_that_is_taken_out_of_the_rules(campaign, mate, gm, usual_skills):
    paste_table(gm, campaign, "skills", usual_skills)

    page = gm.open("party", campaign).press("Save for all", {"q.ship_animal": "Dogs"})

    assert "Whaling" in page.text()
    assert "Whaling (+1d)" in gm.open("review", mate).text("#sheet")
