from tests.cases import knight, thief
from tests.factories import act, values


def test_leadership_adds_half_the_highest_level_rounded_up(approved, player):
    wulfric = approved(knight())
    for calling in ("warrior", "warrior", "warrior", "thief"):
        act(player, wulfric, "level", calling=calling)
    assert values(wulfric)["leadership"] == 15.3


def test_mana_cannot_go_below_nothing_but_piety_can(approved, player):
    wulfric = approved(knight())
    assert [act(player, wulfric, key, amount=-1, why="").status for key in ("mana", "piety")] == [422, 200]


def test_a_rank_costs_its_own_price_changes_no_skill_and_brings_a_literacy_roll(campaign, approved, player, dice):
    wulfric, rules = approved(knight(rolls={"social_class": [4, 5, 3]})), campaign.rules
    title, price = rules["titles"].at(15, estate="landowning").key, rules["rank_prices"].at(15)["price"]
    before = values(wulfric)
    assert f"costs {price} GS" in act(player, wulfric, "rank", title=title).text(".notice")
    act(player, wulfric, "money", way="gain", coin240=price, coin12="", coin1="")
    act(player, wulfric, "rank", title=title)
    after = values(wulfric)
    assert (before["status"], after["status"], after["social_class"], after["title"]) == ("free", "noble", 15, title)
    assert all(after[key] == before[key] for key in before if key.startswith(("skill.", "money")))
    dice += [20]
    act(player, wulfric, "study")
    assert (values(wulfric)["literacy_chance"], values(wulfric)["literate"]) == (20, True)
    assert act(player, wulfric, "study").status == 409


def test_a_rise_above_intelligence_14_brings_one_language_check(approved, gm, player, dice):
    wulfric = approved(knight())
    act(gm, wulfric, "adjust", fact="intelligence", amount=5, why="A tutor")
    dice += [51, 25]
    act(player, wulfric, "study", language="Latin")
    assert [values(wulfric)[key] for key in ("literacy_chance", "literate", "languages")] == [50, False, ["Latin"]]


def test_religious_rank_has_its_orders_titles_and_ceiling(approved, player):
    cleric = approved(knight(calling="cleric", order="religious_knights"))
    pages = [act(player, cleric, "order") for _ in range(5)]
    assert values(cleric)["religious_title"] == "religious_knights.grandmaster"
    assert "Rank 5 is the highest" in pages[-1].text(".notice")


def test_a_mage_is_promoted_at_level_four_studies_at_five_and_keeps_it_all_in_a_coven(approved, gm, player):
    mage = approved(thief(estate="townsfolk", calling="mage", mage_type="cunning_folk"))
    assert "It takes level 4" in act(player, mage, "promote").text(".notice")
    act(gm, mage, "adjust", fact="level.mage", amount=4, why="Years")
    act(player, mage, "promote")
    assert (values(mage)["mage_type"], values(mage)["mage.arts"]) == ("wizard", "")
    assert "Social Class 13 or more; you are 7" in act(player, mage, "promote").text(".notice")
    act(player, mage, "level", calling="mage")
    act(player, mage, "coven")
    assert values(mage)["mage.methods"] == "Incantation, ululation, deep meditation, shamanistic dancing, study"
    assert values(mage)["mage.arts"] == "Conjuration"
