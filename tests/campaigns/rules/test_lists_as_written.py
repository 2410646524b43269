"""Lists of foes and goods, and roll tables, as people write them."""

import pytest

from rulesets.engine.notation import parse
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from rulesets.tables.exchange import imported_as, wanted_for
from rulesets.tables.grid import BadTable
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices
from rulesets.tables.reading import read_table
from tests.games import MARSH

MARSH_GAME = game_in(MARSH)


def column_of(game, key, text, column):
    table = game.rulebook.tables[key]
    layout = lay_out(text, wanted_for(table), Choices())
    imported, _ = imported_as(layout, table, table, game.rulebook, money=game.play.money)
    return [row.get(column) for row in imported]


def test_a_foe_can_be_far_larger_than_those_that_the_game_came_with():
    assert column_of(MARSH_GAME, "foes", "Name,HP\nGnat,1\nWyrm,900", "hp") == [1, 900]
    assert column_of(GAMES["swift-swords"], "foes", "Name,Toughness\nWyrm,9000", "toughness") == [9_000]


def test_a_foe_needs_no_number_that_its_list_leaves_out():
    assert column_of(MARSH_GAME, "foes", "Name,HP\nGnat,1\nEel,3", "ac") == [None, None]


def test_prices_are_read_in_the_games_coins():
    goods = 'Name,Price\nMat,4 cp\nSpear,3sp\nBoat,"1,000 GP"\nNet,1 gp 2 sp\nOar,1.5 gp\nPin,7'
    wares = "Name,Group,Price\nMat,Gear,3s 4d\nMule,Beasts,2 GS\nPin,Gear,2 pence\nCap,Gear,1 shilling"

    assert column_of(MARSH_GAME, "goods", goods, "price") == [4, 30, 100_000, 120, 150, 7]
    assert column_of(GAMES["fantasy-wargaming"], "equipment", wares, "price") == [40, 480, 2, 12]


@pytest.mark.parametrize("price", ["3 groats", "0.5 cp", "2 gp each"])
def test_a_price_in_other_coins_is_refused(price):
    with pytest.raises(BadTable, match="not a whole number"):
        column_of(MARSH_GAME, "goods", f"Name,Price\nMat,{price}\nPin,1", "price")


@pytest.mark.parametrize("opening", ["Roll ", "On a "])
def test_the_same_words_may_stand_before_each_range(opening):
    text = f"Weather\n{opening}1-3: Dry\n{opening}4-5: Wet for 2 days\n{opening}6: Snow"

    rows = [(row.low, row.high, row.text) for row in read_table(text, parse("d6")).entries]

    assert rows == [(1, 3, "Dry"), (4, 5, "Wet for 2 days"), (6, 6, "Snow")]


def test_a_second_die_is_named_and_its_results_do_not_run_together():
    text = "| d2 | d3 | Find |\n|---|---|---|\n| 1 | - | Mud |\n| 2 | 1 | A cup |\n| | 2 | A key |\n| | 3 | A boot |"

    with pytest.raises(BadTable, match="“d3” is for a second die"):
        read_table(text, parse("d2"))
