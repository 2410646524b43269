import pytest

from rulesets.games.crowns_of_blood.play import judge
from tests.cases import example
from tests.factories import act, values


@pytest.fixture
def game():
    return "crowns-of-blood"


@pytest.fixture
def jon(approved):
    return approved(example("a landed knight's heir"))


@pytest.mark.parametrize(
    ("face", "value", "result"),
    [
        (9, 10, "Success"),
        (10, 10, "Critical"),
        (11, 10, "Failure"),
        (20, 19, "Fumble"),
        (20, 20, "Critical"),
        (16, 23, "Success"),
        (17, 23, "Critical"),
    ],
)
def test_a_check_is_judged(face, value, result):
    assert judge(face, value) == result


def test_a_check_takes_a_modifier(jon, player, dice):
    dice += [6]
    assert "Deceitful 6: critical" in act(player, jon, "check", on="trait.deceitful", modifier=2).text("#latest")


def test_a_year_of_training_is_rolled_once_and_then_placed(jon, player, dice):
    dice += [4]
    act(player, jon, "year", option="training")
    assert act(player, jon, "year", option="training").status == 409
    assert act(player, jon, "train", spend_training={"skill.lance": 4}).status == 422
    act(player, jon, "train", spend_training={"skill.lance": 3, "skill.axe": 1})
    assert [values(jon)[key] for key in ("age", "skill.lance", "skill.axe", "training_points")] == [20, 15, 1, 0]


def test_growth_keeps_to_the_age_limits_and_focus_moves_both_traits(jon, gm, player):
    act(player, jon, "year", option="focus", spend_focus="trait.proud")
    assert (values(jon)["trait.proud"], values(jon)["trait.modest"]) == (11, 9)
    assert [act(player, jon, "year", option="growth", spend_growth="siz").status for _ in range(2)] == [200, 422]
    act(gm, jon, "adjust", fact="age", amount=14, why="Peace")
    assert [act(player, jon, "year", option="growth", spend_growth=key).status for key in ("str", "int")] == [422, 200]
    assert [values(jon)[key] for key in ("age", "siz", "hit_points")] == [36, 16, 30]


def test_glory_and_hit_points(jon, player):
    act(player, jon, "glory", amount=50, why="A tourney")
    assert "to 6 of 29, and unconscious" in act(player, jon, "hit-points", amount=-23, why="").text("#latest")
    assert values(jon)["glory"] == 166


def test_an_outfit_is_handed_on_whole(jon, approved, player, fellow):
    squire = approved(example("a landed knight's heir", name="Pod", rolls={"father_class": [2]}), fellow)
    act(player, jon, "outfit", target=squire.pk)
    assert [values(squire)[key] for key in ("kit", "armor_points", "horses")] == [
        "outfit_4",
        14,
        {"destrier": 1, "courser": 1, "palfrey": 1, "rounsey": 2},
    ]
    assert [values(jon)[key] for key in ("kit", "armor_points", "horses", "cash_stars")] == [None, 0, {}, 2800]


def test_undoing_a_healed_wound_cannot_pass_full_hit_points(campaign, jon, gm):
    wound = act(gm, jon, "hit-points", amount=-8, why="A lance").form("Undo")
    act(gm, jon, "hit-points", amount=8, why="A maester")
    assert "cannot go above 29" in wound.send().text()
