"""What a game file says about the year and about heirs."""

import pytest

from characters.core.ledger import Ledger
from rulesets.files import open_file
from rulesets.gamefiles import Faulty, read_game
from rulesets.games import GAMES
from tests.factories import CampaignFactory, act, approve, build, values

from .helpers import add, begin_heir, close_year, do, finish, moves, open_year, pass_years, set_year

FARM = """
format: kinroll.game
version: 2
key: farm
title: The Farm
scores:
  age: {label: Age, start: 20}
  acres: {label: Acres, start: 40}
steps:
  - title: Home
    do:
      - {text: village}
actions:
  harvest:
    label: Bring in the harvest
    do:
      - {add: acres, amount: 2}
family:
  age: age
  of_age: 18
  year: [harvest]
  heir: {acres: acres / 4}
  parents_lose: true
"""


@pytest.fixture
def campaign(gm, player):
    return CampaignFactory(rules=read_game(FARM).rulebook, owner=gm.user, players=[player.user])


def test_a_file_says_what_happens_in_a_year_and_what_an_heir_takes(campaign, gm, player):
    farmer = approve(build(campaign, player.user))
    act(player, farmer, "harvest")
    set_year(gm, campaign, 1900)
    add(player, farmer, "child", "Wat", born=1883)
    assert "no longer open" in act(player, farmer, "harvest").text()
    open_year(gm, campaign)
    assert moves(player) == ["Bring in the harvest"]
    do(player, farmer, "harvest")
    close_year(gm, campaign)
    assert (values(farmer)["age"], values(farmer)["acres"]) == (21, 33)
    heir = values(finish(begin_heir(player, farmer, "Wat")))
    assert (heir["acres"], heir["age"]) == (51, 18)


@pytest.mark.parametrize("game", ["cairn", "percentile", "fantasy-wargaming"])
def test_an_heir_is_as_old_as_the_tree_says_and_ages_with_the_rest(game, gm, player):
    campaign = CampaignFactory(game=game, owner=gm.user, players=[player.user])
    parent = approve(build(campaign, player.user))
    set_year(gm, campaign, 1900)
    add(player, parent, "partner", "Wat", born=1881)
    heir = finish(begin_heir(player, parent, "Wat"))
    pass_years(gm, campaign, until=1901)
    assert values(heir)[campaign.game.generations.age] == 20
    own_file = open_file(player.open("character-file", heir).response.content, GAMES)
    assert own_file.character.sheet.values[campaign.game.generations.age] == 20


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("[harvest]", "[harvst]", "harvest"),
        ("{acres: acres", "{land: acres", "land"),
        ("age: age", "age: years", "years"),
    ],
)
def test_a_name_that_the_file_lacks_is_a_fault(right, wrong, fault):
    with pytest.raises(Faulty, match=fault):
        read_game(FARM.replace(right, wrong))


def test_an_heir_who_is_too_young_for_a_question_gets_its_least_answer(gm, player):
    campaign = CampaignFactory(game="percentile", owner=gm.user, players=[player.user])
    parent = approve(build(campaign, player.user))
    set_year(gm, campaign, 1900)
    add(player, parent, "child", "Wat", born=1884)
    heir = finish(begin_heir(player, parent, "Wat"))
    replayed = Ledger(heir).replay()
    assert values(heir)["age_now"] == 16
    assert replayed.asked["age"].answer == replayed.asked["age"].question.low
