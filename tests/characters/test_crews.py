import pytest

from tests.cases import example
from tests.factories import approve, build, paste_table, submit, values


@pytest.fixture
def game():
    return "swift-swords"


@pytest.fixture
def founder(campaign, player):
    return build(campaign, player.user, example("a plain build"))


@pytest.fixture
def mate(campaign, founder, fellow):
    return build(campaign, fellow.user, example("a plain build", name="Noll", ship="PETREL", ship_skill="lore"))


def test_those_who_name_one_ship_share_it_and_can_be_friends(campaign, mate, fellow):
    assert (values(mate)["ship"], values(mate)["ship_skill"]) == ("Petrel", "sailing")
    assert "Sailing shared by all aboard" in fellow.open("step", mate, "voyage").text()
    assert "Tamsin" in fellow.open("step", mate, "shipmates").text("#q-female_friend")
    assert len(fellow.open("party", campaign).soup.select("ul.cards")) == 1


def test_the_founder_or_the_gm_edits_a_ship_for_everyone(campaign, founder, mate, gm, player, fellow):
    approve(mate)
    player.open("step", founder, "voyage").press("Continue", {"q.ship_animal": "Geese"})
    assert values(mate)["ship_animal"] == "Geese"
    form = gm.open("party", campaign).form("Save for all")
    assert fellow.post(form.url, {**form.data, "q.ship_skill": "magic"}).status == 409
    form.send({"q.ship_skill": "healing"})
    assert values(mate)["ship_skill"] == values(founder)["ship_skill"] == "healing"


def test_a_ship_outlasts_its_founder_but_not_its_last_member(campaign, founder, mate, player, fellow):
    player.open("step", founder, "voyage").press("Continue", {"q.ship.own": "Gannet", "q.ship_skill": "magic"})
    assert (values(founder)["ship_skill"], values(mate)["ship_skill"]) == ("magic", "sailing")
    fellow.open("start-over", mate).press("Abandon")
    assert [crew.name for crew in campaign.crews.all()] == ["Gannet"]


def test_a_ships_skill_holds_under_rules_that_lack_it(campaign, founder, mate, gm, player):
    submit(founder)
    approve(mate)
    skills = gm.open("export-table", campaign, "skills").html
    paste_table(gm, campaign, "skills", skills + "Whaling,Body,\n")
    gm.open("party", campaign).press("Save for all", {"q.ship_skill": "whaling"})
    assert (values(founder)["ship_skill"], founder.state) == ("whaling", "submitted")
    assert "changed what all aboard share" in player.open("home").text()
    paste_table(gm, campaign, "skills", skills)
    assert "Whaling" in gm.open("party", campaign).press("Save for all", {"q.ship_animal": "Dogs"}).text()
    assert "Whaling (+1d)" in gm.open("review", mate).text("#sheet")
