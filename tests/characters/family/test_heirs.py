"""Heirs, and three generations of the two games that are about them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.building.generating import fill_in
from characters.core.ledger import Ledger
from characters.kin.writes import propose
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import replay
from tests.cases import clansman
from tests.characters.journal.helpers import edit, read
from tests.factories import CampaignFactory, approve, build, send_back, set_rules, values

from .helpers import (
    add,
    begin_heir,
    bonds,
    close_year,
    do,
    finish,
    knight,
    leave,
    moves,
    open_bond,
    open_year,
    page_of,
    pass_years,
    set_glory,
    set_year,
)


def terms(character, key):
    return {term.label: term.amount for term in Ledger(character).look().facts.scores[key].terms}


def inherited(character):
    return {label: amount for label, amount in terms(character, "glory").items() if "%" in label or "children" in label}


def offered(person, character):
    return [" ".join(row.text(separator=" ").split()) for row in person.open("heirs", character).select("#heirs li")]


def roll_bloodline(person, heir, dice, faces):
    fill_in(heir, person.user, replay_of(heir, clansman("", [], without=["bloodline"])))
    dice += faces
    page = person.open("step", heir, "bloodline").press("Roll")
    heir.refresh_from_db()
    return page


def replay_of(character, file):
    rolls = {key: {"": tuple(faces)} for key, faces in file["rolls"].items()}
    return replay(character.game, character.rules, WithDefaults(Inputs(rolls, file["choices"])))


def test_three_generations_of_crowns_of_blood(campaign, aldric, brenna, gm, player, fellow, dice):
    set_year(gm, campaign, 280)
    add(gm, aldric, "partner", existing=brenna)
    open_year(gm, campaign)
    # A son to the two of them, and then a bastard daughter to Aldric.
    dice += [11, 1, 1]
    do(player, aldric, "turn-children", hope="True")
    dice += [6, 2, 1]
    do(player, aldric, "turn-fortunes")
    son, daughter = campaign.pages.filter(born=280).order_by("created_at")
    close_year(gm, campaign)
    pass_years(gm, campaign, until=295)
    assert f"{son} Son, born 280. Comes of age in 296." in offered(player, aldric)
    pass_years(gm, campaign, until=296)
    # 10% of 1,000 and of 500, and then 5% of the 900 that Aldric has left.
    assert [values(each)["glory"] for each in (aldric, brenna)] == [855, 450]
    leave(player, aldric)
    assert moves(player) == ["Start your character", "Play their heir"]

    second = finish(begin_heir(player, aldric, son.title))
    sheet, fathers = values(second), values(aldric)
    assert inherited(second) == {"10% of Aldric’s": 100, "10% of Brenna’s": 50}
    assert (sheet["name"], sheet["age"], sheet["sex"], sheet["house"]) == (son.title, 16, "male", "Marsh")
    facts, fathers = Ledger(second).look().facts, Ledger(aldric).look().facts
    assert (facts.home, facts.culture, facts.father_class) == (fathers.home, fathers.culture, fathers.father_class)
    assert (facts.birth_order, facts.legitimacy) == (1, "trueborn")
    rolled = sum(roll.faces[0] for roll in second.rolls.filter(key__startswith="glory."))
    assert sheet["glory"] == 150 + rolled + campaign.rules["cultures"][facts.culture].get("glory", 0)

    set_glory(second, 2_000)
    add(player, second, "partner", "Elin", sex="female")
    pass_years(gm, campaign, until=298)
    for name, born in (("Wim", 297), ("Hal", 298)):
        add(player, second, "child", name, sex="male", born=born)
    pass_years(gm, campaign, until=314)
    # 200 to the elder, and then 180 to the younger.
    assert values(second)["glory"] == 1_620
    third = finish(begin_heir(player, second, "Hal"))
    facts = Ledger(third).look().facts
    assert inherited(third) == {f"10% of {son}’s": 180}
    assert (facts.house, facts.birth_order, facts.brother_of_age, facts.age) == ("Marsh", 2, True, 16)
    # Aldric's 855 died with him.
    houses = [
        [cell.text().strip() for cell in row.css("th, b")]
        for row in gm.open("family", campaign).select("#houses tbody tr")
    ]
    assert houses == [["Marsh", f"{1_620 + 200 + 45 + values(third)['glory']:,}"], ["Thorne", "450"]]
    assert offered(player, second)[1] == f"{daughter} Sister, a bastard, born 280. Play {daughter}"


@pytest.mark.parametrize("game", ["lost-songs"])
def test_three_generations_of_lost_songs(campaign, gm, player, fellow, dice):
    father = approve(build(campaign, player.user, clansman("Adalbert", [1, 2, 4])))
    mother = approve(build(campaign, fellow.user, clansman("Gisla", [3, 5, 6])))
    set_year(gm, campaign, 430)
    add(gm, father, "partner", existing=mother)
    open_year(gm, campaign)
    dice += [20, 1, 1, 2, 1]
    do(fellow, mother, "turn-children", hope="True")
    son, daughter = campaign.pages.filter(born=430).order_by("created_at")
    close_year(gm, campaign)
    pass_years(gm, campaign, until=446)

    second = begin_heir(player, father, son.title)
    # Her third die, his first, and a 2 of his own.
    page = roll_bloodline(player, second, dice, [3, 1, 2])
    assert "a stand-in" in page.text("#builder")
    assert sorted(second.lineage) == [1, 2, 6]
    twin = begin_heir(fellow, mother, daughter.title)
    roll_bloodline(fellow, twin, dice, [3, 3, 6])
    assert sorted(twin.lineage) == [4, 6, 6]
    propose(second, twin.pk, 6, gm.user, second.token, as_gm=True)
    assert values(finish(second))["bloodline"] == [1, 2, 6]
    assert (son.title, "parent", "") in bonds(campaign, player)

    add(player, second, "partner", "Hild")
    add(player, second, "child", "Wido", born=447)
    pass_years(gm, campaign, until=463)
    third = begin_heir(player, second, "Wido")
    # Only one parent has a bloodline, so two dice are his own.
    roll_bloodline(player, third, dice, [2, 5, 5])
    assert values(finish(third))["bloodline"] == [2, 5, 5]


@pytest.mark.parametrize("game", ["lost-songs"])
def test_the_gm_can_have_an_heir_roll_all_three_dice(campaign, gm, player, dice):
    set_rules(gm, campaign, inherit_bloodline="False")
    father = approve(build(campaign, player.user, clansman("Adalbert", [1, 1, 1])))
    add(player, father, "child", "Wido")
    heir = begin_heir(player, father, "Wido")
    roll_bloodline(player, heir, dice, [4, 5, 6])
    assert heir.lineage == [4, 5, 6]


def test_with_no_tree_and_no_year_a_dead_knights_heir_is_a_few_taps_away(campaign, aldric, player):
    leave(player, aldric)
    heirs = player.open("character", aldric).follow("Play their heir")
    heirs = heirs.follow("Add a child").press("Add", {"name": "Wat", "bastard": "on"})
    builder = heirs.press("Play Wat")
    assert "from Aldric" in builder.text("#builder")
    heir = finish(campaign.characters.get(heir=True))
    assert inherited(heir) == {"5% of Aldric’s": 50}
    assert Ledger(heir).look().facts.legitimacy in ("bastard", "legitimized")


def test_glory_dies_with_a_parent_who_does_not_see_the_child_grown(campaign, in_280, aldric, gm, player):
    add(player, aldric, "child", "Wat", born=266)
    leave(player, aldric)
    pass_years(gm, campaign, until=282)
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {}


def test_parents_keep_their_glory_if_the_gm_says_so(campaign, gm, player):
    set_rules(gm, campaign, parents_lose_glory="False")
    aldric = knight(campaign, player, "Aldric")
    add(player, aldric, "child", "Wat")
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {"10% of Aldric’s": 100}
    assert values(aldric)["glory"] == 1_000


def test_a_share_passes_through_a_parent_who_was_never_played(campaign, aldric, player):
    add(player, add(player, aldric, "child", "Wat"), "child", "Wim")
    assert inherited(finish(begin_heir(player, aldric, "Wim"))) == {"10% of Wat’s": 10}
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {"10% of Aldric’s": 100, "To their children": -10}
    assert values(aldric)["glory"] == 900


def test_the_grown_and_living_kin_are_offered_nearest_first(campaign, in_280, aldric, brenna, gm, player):
    father = add(player, aldric, "parent", "Osric", died=270)
    sister = add(player, father, "child", "Ada", sex="female")
    add(player, sister, "child", "Wim", sex="male", born=260)
    add(player, sister, "partner", "Tom")
    add(player, aldric, "child", "Wat", born=279)
    add(gm, brenna, "parent", existing=father)
    add(gm, brenna, "child", "Hal")
    assert offered(player, aldric) == [
        "Wat Child, born 279. Comes of age in 295.",
        "Ada Sister. Play Ada",
        "Wim Nephew, born 260. Play Wim",
        "Hal Sibling’s child. Brenna’s child, so fellow’s to play.",
    ]


def test_an_heir_takes_nothing_by_a_secret_bond(campaign, aldric, brenna, gm, player):
    wat = add(player, aldric, "child", "Wat")
    add(gm, wat, "parent", existing=brenna, secret="on")
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {"10% of Aldric’s": 100}
    assert values(brenna)["glory"] == 500


def test_an_heir_follows_the_tree_until_approved_and_no_longer(campaign, aldric, brenna, gm, player):
    wat = add(player, aldric, "child", "Wat")
    heir = begin_heir(player, aldric, "Wat")
    add(gm, wat, "parent", existing=brenna, together_with="")
    assert inherited(finish(heir)) == {"10% of Aldric’s": 100, "10% of Brenna’s": 50}
    send_back(heir)
    open_bond(gm, wat, brenna).press("Remove this bond")
    assert inherited(heir) == {"10% of Aldric’s": 100, "10% of Brenna’s": 50}


def test_an_heir_keeps_their_page_and_takes_one_share_however_often_they_start_over(campaign, aldric, player):
    wat = add(player, aldric, "child", "Wat")
    edit(player, wat, text="Afraid of geese.")
    player.open("start-over", begin_heir(player, aldric, "Wat")).press("Start over as Wat")
    heir = campaign.characters.latest("created_at")
    assert page_of(heir) == wat
    assert "Afraid of geese." in read(player, wat).text()
    player.open("start-over", heir).press("Start over as someone else")
    assert not campaign.characters.latest("created_at").heir
    assert offered(player, aldric) == ["Wat Child. Play Wat"]
    assert values(aldric)["glory"] == 900


def test_a_player_cannot_undo_what_their_heir_took(campaign, aldric, player):
    add(player, aldric, "child", "Wat")
    begin_heir(player, aldric, "Wat")
    refused = player.open("character-log", aldric).follow("Undo").press("Undo it")
    assert "Wat is being played" in refused.text()
    assert values(aldric)["glory"] == 900


def test_an_heirs_file_brings_their_birthright_for_the_gm_to_accept(campaign, aldric, gm, player):
    add(player, aldric, "child", "Wat")
    heir = finish(begin_heir(player, aldric, "Wat"))
    file = SimpleUploadedFile("wat.json", player.open("character-file", heir).response.content)
    elsewhere = CampaignFactory(game="crowns-of-blood", owner=gm.user)
    gm.open("import", elsewhere).press("Import", {"file": file})
    copy = elsewhere.characters.get()
    assert "An heir, with" in gm.open("review", copy).text()
    assert values(copy) == values(heir)


def test_a_brother_is_of_the_house_and_comes_after_him(campaign, player):
    aldric = knight(campaign, player, "Aldric", birth_order=3)
    add(player, add(player, aldric, "parent", "Osric", sex="male"), "child", "Bram", sex="male")
    add(player, aldric, "partner", "Elin")
    assert player.open("whole-tree", campaign).text("#houses tbody") == "Marsh Aldric 1,000 , Osric , Bram , Elin 1,000"
    leave(player, aldric)
    elder, younger = (Ledger(each).look().facts for each in (aldric, finish(begin_heir(player, aldric, "Bram"))))
    assert (younger.house, younger.home, younger.culture) == ("Marsh", elder.home, elder.culture)
    assert younger.birth_order == 4


def test_a_death_before_the_years_are_counted_is_dated_when_they_are(campaign, aldric, gm, player):
    leave(player, aldric)
    set_year(gm, campaign, 280)
    add(player, aldric, "child", "Wat", born=279)
    pass_years(gm, campaign, until=295)
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {}


def test_a_son_with_no_year_is_older_than_a_baby(campaign, in_280, aldric, player):
    add(player, aldric, "child", "Wat", sex="male")
    add(player, aldric, "child", "Wim", sex="male", born=279)
    assert Ledger(finish(begin_heir(player, aldric, "Wat"))).look().facts.birth_order == 1


def test_the_elder_takes_first_even_if_the_younger_is_played_first(campaign, in_280, aldric, player):
    add(player, aldric, "child", "Wat", born=261)
    add(player, aldric, "child", "Wim", born=263)
    assert inherited(finish(begin_heir(player, aldric, "Wim"))) == {"10% of Aldric’s": 90}
    assert inherited(finish(begin_heir(player, aldric, "Wat"))) == {"10% of Aldric’s": 100}


@pytest.mark.parametrize("game", ["lost-songs"])
def test_an_heir_has_their_name_before_its_step(campaign, gm, player):
    hild = approve(build(campaign, player.user, clansman("Hild", [1, 2, 3])))
    set_year(gm, campaign, 500)
    add(gm, hild, "child", "Wim", sex="male", born=470)
    leave(player, hild)

    heir = begin_heir(player, hild, "Wim")

    assert (values(heir)["name"], str(heir)) == ("", "Wim")
    assert player.open("character", heir).text("#sheet .name") == "Wim"
