"""Making things, using them, and where they are."""

import pytest

from characters.exchange.exporting import file_content
from characters.play.running import Done
from rulesets.engine.sheet import Audience
from rulesets.files import open_file
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from tests.api import Caller
from tests.cases import example
from tests.factories import CampaignFactory, approve, build, thing, values
from tests.fights import priest
from tests.games import MARSH, WITH_STARTERS

from .helpers import attempt, do, drawer, held, made, take_back


def test_a_name_in_other_letters_joins_its_stack(wulfric, player):
    do(player, wulfric, "gain", item="Candle")
    do(player, wulfric, "gain", item="candle")

    assert [each.count for each in held(wulfric, "Candle")] == [2]


def test_a_thing_is_made_in_its_form_and_used_from_its_drawer(wulfric, player, dice):
    form = player.open("character", wulfric, tab="gear").follow("Make a thing")
    form.press("#go", {"q.name": "Wand", "q.uses": "3", "q.dice": "2D4", "q.note": "Or heals 1d6+1."})
    dice.append(5)

    drawer(player, wulfric, "Wand").press("Use one")
    drawer(player, wulfric, "Wand").press("1d6+1")

    assert wulfric.entries.latest("id").text == "Rolled 6 on 1d6+1: Wand"
    assert values(wulfric)["play.things"] == ["Wand (2d4; 2 of 3 uses left; Or heals 1d6+1.)"]
    assert player.open("character", wulfric).text("#weapons") == "Wand 2d4"


def test_an_edit_shows_what_is_there_and_changes_only_what_was_changed(wulfric, player, gm):
    wand = made(player, wulfric, "Wand", uses=3, note="Oak")
    form = drawer(player, wulfric, "Wand").follow("Edit")
    do(gm, wulfric, "edit-thing", item=wand, note="Yew", secret="Cursed")

    form.press("Save", {"q.name": "Rod", "q.uses": ""})

    assert [(each.note, each.uses, each.secret) for each in held(wulfric, "Rod")] == [("Yew", 0, "Cursed")]


def test_each_use_is_undone_alone_and_only_one_of_a_stack_is_used(wulfric, player, gm):
    do(player, wulfric, "use-thing", item=made(player, wulfric, "Torch", count=3, uses=4))
    lit = held(wulfric, "Torch")[-1].id
    second = do(player, wulfric, "use-thing", item=lit)
    do(player, wulfric, "use-thing", item=lit)

    take_back(gm, second)

    assert [(each.count, each.uses_left) for each in held(wulfric, "Torch")] == [(2, 4), (1, 2)]


def test_a_gift_goes_back_with_an_undone_use_of_it(wulfric, aldith, player, gm):
    wand = made(player, wulfric, "Wand", uses=3)
    use = do(player, wulfric, "use-thing", item=wand)
    drawer(player, wulfric, "Wand").press(aldith.name)
    assert [each.uses_left for each in held(aldith, "Wand")] == [2]

    take_back(gm, use)

    assert ([each.uses_left for each in held(wulfric, "Wand")], held(aldith, "Wand")) == ([3], [])


def test_a_thing_is_sold_for_what_the_table_agrees(wulfric, player):
    before = values(wulfric)["money_pence"]
    made(player, wulfric, "Cup")

    drawer(player, wulfric, "Cup").follow("Sell").press("#go", {"q.coin12": "2"})

    assert (values(wulfric)["money_pence"] - before, held(wulfric, "Cup")) == (24, [])


def test_selling_shows_the_listed_price_if_there_is_one(wulfric, player):
    do(player, wulfric, "buy", gear=[{"entry": "staff"}])
    made(player, wulfric, "Moon cup")

    assert "Its listed price is 1d." in drawer(player, wulfric, "Staff").follow("Sell").text("main")
    assert "listed price" not in drawer(player, wulfric, "Moon cup").follow("Sell").text("main")


def test_a_container_takes_what_fits_and_is_given_with_it(wulfric, aldith, player):
    sack = made(player, wulfric, "Sack", room=3)
    apples = made(player, wulfric, "Apple", count=5)

    drawer(player, wulfric, "Apple").press("In Sack")
    assert "room for 0 more" in attempt(player, wulfric, "place-thing", item=apples, place=f"in.{sack}").reason
    do(player, wulfric, "give", item=sack, target=str(aldith.pk))

    assert [(each.count, each.inside) for each in held(aldith, "Apple")] == [(3, thing(aldith, "Sack"))]
    assert [(each.count, each.inside) for each in held(wulfric, "Apple")] == [(2, "")]


def test_a_dropped_container_leaves_what_it_held(wulfric, player):
    sack = made(player, wulfric, "Sack", room=3)
    do(player, wulfric, "place-thing", item=made(player, wulfric, "Apple"), place=f"in.{sack}")

    drawer(player, wulfric, "Sack").press("Drop")

    assert [each.inside for each in held(wulfric, "Apple")] == [""]


def test_a_container_cannot_end_up_inside_itself_even_by_an_undo(wulfric, player, gm):
    sack, box, chest = (made(player, wulfric, name, room=5) for name in ("Sack", "Box", "Chest"))
    do(player, wulfric, "place-thing", item=sack, place=f"in.{box}")
    do(player, wulfric, "place-thing", item=box, place=f"in.{chest}")
    for outer in (sack, chest):
        assert not isinstance(attempt(player, wulfric, "place-thing", item=outer, place=f"in.{sack}"), Done)
    taken_out = do(player, wulfric, "place-thing", item=sack, place="carried")
    do(player, wulfric, "place-thing", item=chest, place=f"in.{sack}")

    take_back(gm, taken_out)

    assert [held(wulfric, name)[0].inside for name in ("Sack", "Box", "Chest")] == [box, chest, ""]


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_armour_and_weapons_count_unless_they_are_put_away(campaign, player):
    jon = approve(build(campaign, player.user, example("a landed knight's heir")))
    usual = values(jon)["armor_points"]
    made(player, jon, "Dragon plate", cell_armor=30)
    made(player, jon, "Ice", cell_skill="sword")
    drawer(player, jon, "Ice").press("Held")
    assert values(jon)["armor_points"] == 30
    assert player.open("character", jon).text("#weapons").startswith("Ice Sword")

    do(player, jon, "place-thing", item=made(player, jon, "Jerkin", cell_armor=usual), place="worn")
    assert values(jon)["armor_points"] == usual
    for name in ("Dragon plate", "Ice", "Jerkin"):
        drawer(player, jon, name).press("Stowed")

    assert values(jon)["armor_points"] == usual
    assert "Ice" not in player.open("character", jon).text("#weapons")


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_weapon_of_ones_own_works_like_its_kind_once_it_is_in_hand(campaign, player):
    edric = priest(campaign, player, "Edric")
    before = values(edric)
    row = campaign.rules["weapons"][before["weapon"]]
    made(player, edric, "Doom", like=f"weapons.{row.key}", cell_damage=row["damage"] + 2)
    assert values(edric)["damage"] == before["damage"]

    drawer(player, edric, "Doom").press("In hand")

    assert values(edric)["damage"] == before["damage"] + 2
    assert player.open("character", edric).text("#weapons").startswith("Doom")


def test_a_game_files_formulas_read_a_made_thing_by_where_it_is(gm, player):
    marsh = CampaignFactory(owner=gm.user, rules=game_in(MARSH).rulebook, players=[player.user])
    reed = approve(build(marsh, player.user))
    before = values(reed)
    made(player, reed, "Shell", cell_armour=2, cell_slots=3)
    sack = made(player, reed, "Sack", room=4)

    def gained():
        return tuple(values(reed)[key] - before[key] for key in ("armour", "slots_used"))

    assert gained() == (2, 4)
    do(player, reed, "place-thing", item=thing(reed, "Shell"), place="stowed")
    assert gained() == (0, 4)
    do(player, reed, "place-thing", item=thing(reed, "Shell"), place=f"in.{sack}")
    assert gained() == (0, 1)
    assert len(player.open("character", reed, tab="gear").select("#slots .dots i")) == 10


def test_a_stowed_weapon_is_not_the_best_at_hand(gm, player):
    underbough = CampaignFactory(owner=gm.user, rules=WITH_STARTERS["underbough"].rulebook, players=[player.user])
    reed = approve(build(underbough, player.user))
    before = values(reed)["damage"]
    maul = made(player, reed, "Maul", cell_die=20)
    assert values(reed)["damage"] == 20

    do(player, reed, "place-thing", item=maul, place="stowed")

    assert values(reed)["damage"] == before


def test_a_program_gains_a_thing_and_gives_it_to_the_hoard(campaign, wulfric, player):
    caller = Caller.of(campaign, player.user)
    caller.post(f"/characters/{wulfric.pk}/things", name="Bread", count=3)
    bread = caller.read(f"/characters/{wulfric.pk}")["things"][-1]

    caller.post(f"/characters/{wulfric.pk}/things/{bread['id']}/give", to="party", count=2)
    too_many = caller.post(f"/characters/{wulfric.pk}/things/{bread['id']}/give", to="party", count=2)

    assert (bread["name"], bread["count"], bread["place"]) == ("Bread", 3, "Carried")
    assert [(each["name"], each["count"]) for each in caller.read("/party")["things"]] == [("Bread", 2)]
    assert too_many.json()["detail"] == "There is only one Bread."


def test_a_characters_file_keeps_its_things_conditions_and_clocks(wulfric, player):
    sack = made(player, wulfric, "Sack", room=2)
    wand = made(player, wulfric, "Wand", uses=3)
    do(player, wulfric, "use-thing", item=wand)
    do(player, wulfric, "place-thing", item=wand, place=f"in.{sack}")
    do(player, wulfric, "set-condition", text="Wet")
    do(player, wulfric, "new-clock", name="Vow", size=4)
    player.open("character", wulfric).press("Tick Vow")
    wulfric.refresh_from_db()

    opened = open_file(file_content(wulfric, Audience.OWNER), GAMES).character

    assert [line.text for line in opened.sheet.part["in_play"] + opened.sheet.part["about_the_gear"]] == [
        "Wet",
        "1 of 4",
        "Sack (room for 2), Wand (in Sack; 2 of 3 uses left)",
    ]
