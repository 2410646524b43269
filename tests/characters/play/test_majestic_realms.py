import pytest

from characters.models import Character
from tests.cases import example
from tests.factories import act, values

# A Fudge die's faces are 1, 2 and 3.
FLAT, UP_TWO = [2, 2, 2, 2], [3, 3, 2, 2]


@pytest.fixture
def game():
    return "majestic-realms"


@pytest.fixture
def edric(approved):
    """OCV +1, DCV +2, Dodge +1, damage +3, Threshold +2."""
    return approved(example("a priest of Delaquain", **{"divine_spells.1": ["Light", "Light"]}))


def test_only_the_worst_wound_counts_against_a_roll(edric, player, dice):
    for wound in ("hurt", "very_hurt"):
        act(player, edric, "wound", wound=wound)
    dice += UP_TWO + FLAT
    assert "Theology: +2, with −2 for wounds" in act(player, edric, "roll", on="skill.theology").text("#latest")
    act(player, edric, "heal", wound="very_hurt")
    assert "Initiative: +0" in act(player, edric, "initiative").text("#latest")


def test_a_full_wound_becomes_the_next_worse(edric, player):
    for _ in range(4):
        act(player, edric, "wound", wound="hurt")
    assert [values(edric)[f"wound.{key}"] for key in ("hurt", "very_hurt", "incapacitated")] == [2, 1, 1]
    assert act(player, edric, "attack").status == 409


@pytest.mark.parametrize(
    ("defence", "words", "hurt"),
    [("dodge", "a hit by 2 against Dodge, and damage leads by 3. Hurt.", 1), ("block", "a miss", 0)],
)
def test_the_target_picks_the_defence_and_the_margin_adds_to_damage(
    edric, approved, player, fellow, dice, defence, words, hurt
):
    other = approved(example("a priest of Delaquain", name="Odo"), fellow)
    act(player, edric, "attack", target=other.pk)
    dice += UP_TWO + FLAT * 3
    assert words in act(fellow, other, "defend", defence=defence).text("#latest")
    assert (values(other)["wound.hurt"], values(other)["attacks"]) == (hurt, [])


def test_an_attack_on_typed_numbers(edric, player, dice):
    dice += UP_TWO + FLAT + UP_TWO + FLAT
    page = act(player, edric, "attack", target="typed", dcv=0, dodge=2, threshold=-1)
    assert "a hit by 3 against DCV, and damage leads by 9. Dead." in page.text("#latest")


def test_a_hidden_npc_attacks_without_its_name_and_cannot_be_attacked(campaign, edric, gm, player):
    gm.open("npcs", campaign).press("Roll them up")
    npc = Character.objects.get(hidden=True)
    act(gm, npc, "attack", target=edric.pk)
    pages = [player.open("act", edric, key) for key in ("attack", "defend")] + [player.open("log", campaign)]
    assert "someone attacks" in pages[1].text()
    assert not any(npc.name in page.html for page in pages)


def test_a_spell_is_cast_once_until_rest(edric, player):
    assert [act(player, edric, "cast", spell="divine.1.0").status for _ in range(2)] == [200, 422]
    act(player, edric, "rest", **{"divine_spells.2": "Hold"})
    assert values(edric)["divine_spells.1"] == [{"spell": "Light", "cast": False}] * 2
    assert "Cast Hold (level 2)" in act(player, edric, "cast", spell="divine.2.0").text("#latest")


def test_awarded_points_are_spent_at_the_same_prices(campaign, edric, gm, player):
    act(gm, campaign, "award", award="points_awarded", amount=7)
    wanted = ["slot.divine.2", "slot.divine.1", "slot.divine.2", "dexterity", "constitution", "skill.bow"]
    assert [act(player, edric, "spend", buy=key).status for key in wanted] == [422, 200, 200, 200, 422, 200]
    assert [values(edric)[key] for key in ("divine_slots", "ocv", "skill.bow", "points_left")] == [[3, 2], 2, -1, 0]


def test_returning_from_death_clears_its_wound(edric, gm):
    act(gm, edric, "wound", wound="dead")
    assert values(edric)["fate"] == "Dead"
    act(gm, edric, "return")
    assert (values(edric)["fate"], values(edric)["wound.dead"]) == ("", 0)
