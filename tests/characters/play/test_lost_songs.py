from uuid import uuid4

import pytest

from characters.writes import ties
from tests.cases import clansman
from tests.factories import act, build, newcomer, values


@pytest.fixture
def game():
    return "lost-songs"


@pytest.fixture
def hagen(approved):
    return approved(clansman("Hagen", [1, 1, 4], purchases=[{"pool": "noble", "entry": "riding", "count": 5}]))


def test_a_level_adds_the_low_die_to_health_and_the_high_to_endurance(hagen, player, dice):
    dice += [6, 3]
    act(player, hagen, "level")
    assert [values(hagen)[key] for key in ("level", "health", "endurance")] == [1, 2 + 3, 5 + 6]


def test_current_scores_stay_between_nothing_and_full(hagen, player):
    act(player, hagen, "wear", score="grit", amount=-4, why="Frost")
    assert act(player, hagen, "wear", score="grit", amount=5, why="").status == 422
    assert (values(hagen)["grit"], values(hagen)["current.grit"]) == (18, 14)
    act(player, hagen, "recover")
    assert values(hagen)["current.grit"] == 18


def test_a_late_tie_gives_points_to_spend_and_the_dead_leave_room(campaign, hagen, approved, gm, player, fellow):
    kin = [approved(clansman("B", [1, 5, 6]), person) for person in (fellow, newcomer(campaign, "third"))]
    for one in kin:
        ties.propose(hagen, one.pk, 1, gm.user, uuid4(), as_gm=True)
    assert act(player, hagen, "spend", purchases={"noble.riding": 3}).status == 422
    act(player, hagen, "spend", purchases={"noble.horse": 1})
    assert (values(hagen)["gear"], values(hagen)["unspent.noble"]) == (["Horse"], 0)
    act(fellow, kin[0], "leave", fate="dead", why="")
    build(campaign, fellow.user, clansman("Late", [4, 5, 6]))
    assert "Room for 1 more tie" in player.open("ties", hagen).text()


def test_the_gm_gives_a_skill_that_is_not_held(hagen, gm):
    for name in ("RIDING", "Rowing"):
        act(gm, hagen, "teach", kind="skill", name=name, why="A summer")
    assert (values(hagen)["skill.riding"], values(hagen)["skill.rowing"]) == (6, 1)
