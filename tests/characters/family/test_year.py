"""The turning of the year."""

import pytest

from characters.models import Deed
from tests.characters.journal.helpers import edit, titles
from tests.factories import act, approve, build, send_back, values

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
    named,
    open_year,
    pass_years,
    set_year,
    undo_year,
)

pytestmark = pytest.mark.usefixtures("in_280")


def wed(person, character, dice, name="Elin", roll=8):
    dice.append(roll)
    return do(person, character, "turn-match", match="female", name=name)


def bear(person, character, dice, roll=11):
    """A son, with the first name that is free."""
    dice += [roll, 1, 1]
    do(person, character, "turn-children", hope="True")
    return character.campaign.pages.latest("created_at")


def place_a_point(person, character):
    form = person.open("act", character, "train")
    first = form.find("#answers input[type=radio]:not([disabled])")
    form.press("#go", {first.attrs["name"]: first.attrs["value"]})
    assert values(character)["training_points"] == 0


def test_each_player_gets_a_short_list_that_shrinks(campaign, aldric, gm, player, dice):
    assert moves(player) == []
    open_year(gm, campaign)
    assert moves(player) == ["Live the year", "Seek a match", "Hear your family’s news"]
    assert "Seek a match" in player.open("character", aldric).text("#moves")
    page = wed(player, aldric, dice, roll=12)
    assert "Wed Elin. A match between equals. Glory +10" in page.text(".progress")
    assert moves(player) == ["Live the year", "Hope for a child", "Hear your family’s news"]
    assert values(aldric)["glory"] == 1_010
    assert bonds(campaign, player) == [("Aldric", "partner", "Elin")]


def test_a_tasks_dice_are_thrown_once(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice, roll=1)
    assert "no longer open" in wed(player, aldric, dice, roll=20).text()
    assert not player.open("year", campaign).select(".undo")
    assert bonds(campaign, player) == []


def test_no_task_is_open_outside_a_turning_and_nobody_ages_alone(campaign, aldric, player):
    assert "no longer open" in do(player, aldric, "turn-fortunes").text()
    assert "no longer open" in act(player, aldric, "year", option="training").text()


def test_the_gm_sees_who_is_done_and_acts_for_the_absent(campaign, aldric, brenna, gm, dice):
    assert "Not done yet: Aldric, Brenna." in open_year(gm, campaign).text()
    assert moves(gm) == ["Close the year 280"]
    do(gm, aldric, "turn-match", match="none")
    dice.append(9)
    do(gm, aldric, "turn-fortunes")
    dice.append(1)
    assert "Not done yet: Aldric, Brenna." in do(gm, aldric, "turn-experience", option="training").text()
    place_a_point(gm, aldric)
    assert "Not done yet: Brenna." in gm.open("year", campaign).text()


def test_closing_ages_everyone_who_lives_together(campaign, aldric, brenna, gm, player, fellow):
    retired = knight(campaign, player, "Old Tom")
    dead = knight(campaign, fellow, "Hal")
    leave(player, retired, "retired")
    leave(fellow, dead)
    send_back(brenna)
    open_year(gm, campaign)
    assert "The year 281" in close_year(gm, campaign).text()
    assert [values(each)["age"] for each in (aldric, brenna, retired, dead)] == [22, 22, 22, 21]
    assert moves(player) == []


def test_a_button_that_is_pressed_twice_turns_one_year(campaign, aldric, gm):
    opening = gm.open("year", campaign).form("Open its turning")
    closing = opening.send().form("Close the year")
    closing.send()
    opening.send()
    closing.send()
    campaign.refresh_from_db()
    assert (campaign.year, campaign.turnings.count(), values(aldric)["age"]) == (281, 1, 22)


def test_a_couple_of_two_characters_hope_for_a_child_once(campaign, aldric, brenna, gm, player, fellow, dice):
    add(gm, aldric, "partner", existing=brenna)
    open_year(gm, campaign)
    child = bear(player, aldric, dice, roll=10)
    assert "Hope for a child" not in moves(fellow)
    assert {(child.title, "parent", "Aldric"), (child.title, "parent", "Brenna")} < set(bonds(campaign, player))
    assert (child.born, child.sex, values(brenna)["fate"]) == (280, "male", "")


def test_ageing_takes_points_from_35(campaign, aldric, gm, player, dice):
    pass_years(gm, campaign, until=292)
    open_year(gm, campaign)
    assert "Feel your age" not in moves(player)
    close_year(gm, campaign)
    before = values(aldric)
    open_year(gm, campaign)
    dice += [1, 2, 1, 1]
    assert "At 35: A hard winter." in do(player, aldric, "turn-ageing").text()
    assert values(aldric)["siz"] == before["siz"] - 2


def test_undoing_takes_back_its_births_bonds_deaths_and_ages(campaign, aldric, gm, player, dice):
    father = add(player, aldric, "parent", "Osric")
    before = values(aldric), bonds(campaign, player), titles(player, campaign)
    open_year(gm, campaign)
    wed(player, aldric, dice, roll=20)
    bear(player, aldric, dice)
    dice.append(1)
    assert "Osric has died." in do(player, aldric, "turn-fortunes").text()
    close_year(gm, campaign)
    undo_year(gm, campaign)
    father.refresh_from_db()
    assert (values(aldric), bonds(campaign, player)) == before[:2]
    assert sorted(titles(player, campaign)) == sorted(before[2])
    assert (campaign.year, father.dead, campaign.turnings.count(), Deed.objects.count()) == (280, False, 0, 0)


def test_undoing_shows_and_takes_the_training_that_rests_on_it(campaign, aldric, gm, player, dice):
    before = values(aldric)
    open_year(gm, campaign)
    dice.append(1)
    do(player, aldric, "turn-experience", option="training")
    close_year(gm, campaign)
    place_a_point(player, aldric)
    assert gm.open("undo-year", campaign).select("#going-along li")
    undo_year(gm, campaign)
    assert values(aldric) == before


def test_what_was_written_about_the_unborn_is_kept_among_the_deleted_pages(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice)
    edit(player, named(campaign, "Elin"), text="She keeps hawks.")
    undo_year(gm, campaign)
    assert titles(player, campaign, kind="deleted") == ["Elin"]
    assert not campaign.bonds.exists()


def test_undoing_one_task_from_the_log_opens_it_again(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice)
    gm.open("year", campaign).follow("Undo", within=".progress").press("Undo it")
    assert bonds(campaign, player) == []
    assert "Seek a match" in moves(player)


def test_undoing_is_refused_once_someone_whom_it_brought_is_played(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice)
    close_year(gm, campaign)
    stale = gm.open("undo-year", campaign).form("Undo it all")
    begin_heir(player, aldric, "Elin")
    assert "Elin is being played, so this cannot be undone." in gm.open("undo-year", campaign).text("#undo")
    assert "Elin is being played" in stale.send().text()
    single = gm.open("year", campaign).follow("Undo", within=".progress").press("Undo it")
    assert "Elin is being played" in single.text()
    campaign.refresh_from_db()
    assert (campaign.year, bonds(campaign, gm)) == (281, [("Aldric", "partner", "Elin")])


def test_a_child_takes_their_share_at_16_and_undoing_gives_it_back(campaign, aldric, gm, player):
    add(player, aldric, "child", "Wat", born=265)
    assert "Wat will come of age" in open_year(gm, campaign).text()
    close_year(gm, campaign)
    assert values(aldric)["glory"] == 900
    assert player.open("whole-tree", campaign).text("#houses tbody") == "Marsh Aldric 900 , Wat 100 1,000"
    assert "Wat is of age, and can be played." in player.open("home").text("#news")
    undo_year(gm, campaign)
    assert (values(aldric)["glory"], campaign.shares.count()) == (1_000, 0)


def test_correcting_the_year_moves_every_date_and_ages_nobody(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice)
    son = bear(player, aldric, dice)
    close_year(gm, campaign)
    set_year(gm, campaign, 300)
    son.refresh_from_db()
    assert (values(aldric)["age"], son.born, campaign.bonds.get(kind="partner").year) == (22, 299, 299)


def test_undoing_a_wedding_keeps_a_wife_who_has_other_bonds(campaign, aldric, gm, player, dice):
    open_year(gm, campaign)
    wed(player, aldric, dice)
    add(player, named(campaign, "Elin"), "parent", "Hugh")
    undo_year(gm, campaign)
    assert bonds(campaign, player) == [("Elin", "parent", "Hugh")]


def test_undoing_is_refused_once_an_heir_has_the_new_years_age(campaign, aldric, gm, player):
    add(player, aldric, "child", "Wat", born=262)
    open_year(gm, campaign)
    leave(player, aldric)
    heir = begin_heir(player, aldric, "Wat")
    close_year(gm, campaign)
    finish(heir)
    assert "Wat has come into play since" in gm.open("undo-year", campaign).text("#undo")


def test_a_partner_who_is_not_of_age_has_no_child(campaign, aldric, gm, player):
    add(player, aldric, "partner", "Elin", sex="female", born=270)
    open_year(gm, campaign)
    assert "Hope for a child" not in moves(player)


@pytest.mark.parametrize("game", ["fantasy-wargaming", "swift-swords", "majestic-realms", "lost-songs"])
def test_in_any_game_people_age(campaign, gm, player):
    character = approve(build(campaign, player.user))
    child = add(player, character, "child", "Wat", born=270)
    age = values(character).get(campaign.game.generations.age)
    open_year(gm, campaign)
    close_year(gm, campaign)
    assert player.open("person", campaign, child).text("#person h3") == "Wat , born 270, aged 11"
    assert values(character).get(campaign.game.generations.age) == (age and age + 1)
