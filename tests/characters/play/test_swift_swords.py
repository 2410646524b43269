import pytest

from characters.playing import party_facts
from tests.cases import example
from tests.factories import act, values


@pytest.fixture
def game():
    return "swift-swords"


@pytest.fixture
def tamsin(approved):
    return approved(example("a plain build", impediments=["slow"], gear=[{"entry": "rope", "rank": 4}]))


def test_a_night_and_a_flaw_each_give_good_luck(campaign, tamsin, gm):
    gm.open("log", campaign).press("Open game night")
    act(gm, tamsin, "flaw", flaw="Rash")
    assert values(tamsin)["good_luck"] == 5


def test_a_pool_adds_both_ship_mods_and_a_superiority_level_until_the_event_ends(tamsin, player):
    def size(**answers):
        act(player, tamsin, "roll", **answers)
        return len(tamsin.entries.last().rolls[0]["faces"])

    act(player, tamsin, "incite", passion="I hate raiders", skill="sailing")
    assert size(pool="skill.sailing", mods=["community", "animal"]) == 4 + 2 + 1
    act(player, tamsin, "end-event")
    assert (size(pool="skill.sailing"), size(pool="skill.lore"), values(tamsin)["good_luck"]) == (4, 2, 2)


def test_each_side_changes_a_die_once_and_a_roll_is_rerolled_once(campaign, tamsin, gm, player, dice):
    act(gm, campaign, "bad-luck", amount=2, why="Omens")
    dice += [3, 3, 1, 6, 5]
    act(player, tamsin, "roll", pool="dice.mind")
    assert [act(player, tamsin, "luck", use="raise", die=0).status for _ in range(2)] == [200, 422]
    assert values(tamsin)["last_roll"] == "Mind: 4 3 1 6, 2 successes"
    act(gm, tamsin, "luck", use="lower", die=0)
    act(player, tamsin, "luck", use="one", die=2)
    assert act(gm, tamsin, "luck", use="all").status == act(player, tamsin, "luck", use="raise", die=3).status == 422
    assert values(tamsin)["last_roll"] == "Mind: 3 3 5 6, 2 successes"
    assert (values(tamsin)["good_luck"], party_facts(campaign)["bad_luck"]) == (1, 1)


def test_each_side_sets_one_die_before_a_roll(campaign, tamsin, gm, player, dice):
    assert "takes 1 Bad Luck" in act(gm, tamsin, "set", face=2).text(".notice")
    act(gm, campaign, "bad-luck", amount=1, why="Omens")
    assert [act(person, tamsin, "set", face=face).status for person, face in ((player, 5), (player, 5), (gm, 2))] == [
        200,
        422,
        200,
    ]
    dice += [1, 4]
    act(player, tamsin, "roll", pool="dice.mind")
    assert values(tamsin)["last_roll"] == "Mind: 5 2 1 4, 2 successes"


def test_ignoring_an_incited_passion_gives_bad_luck(campaign, tamsin, gm, player):
    act(gm, tamsin, "against", passion="I hate raiders")
    assert "Your move" in player.open("play", tamsin).text()
    act(player, tamsin, "heed", heed=False)
    assert "Bad Luck 1" in player.open("party", campaign).text()


def test_buying_off_a_flaw_takes_three_luck_and_the_gms_consent(campaign, tamsin, gm, player):
    act(player, tamsin, "buy-off", which="Flaw: Rash")
    act(player, tamsin, "set", face=5)
    assert gm.open("log", campaign).press("Approve").status == 409
    act(gm, tamsin, "flaw", flaw="Rash")
    gm.open("log", campaign).press("Approve")
    assert (values(tamsin)["flaws"], values(tamsin)["good_luck"]) == ([], 0)


@pytest.mark.parametrize(
    ("purchase", "price", "key", "value"),
    [
        ({"buy": "characteristic", "characteristic": "mind"}, 5, "dice.sailing", 5),
        ({"buy": "skill", "skill": "lore"}, 4, "dice.lore", 4),
        ({"buy": "skill", "skill": "sailing"}, 3, "dice.sailing", 5),
        ({"buy": "mod", "of": "sailing", "speciality": "Storms"}, 2, "mod.1", 5),
        ({"buy": "passion", "passion": "Home", "flaw": ""}, 1, "passions", ["I hate raiders", "Home"]),
        ({"buy": "passion", "passion": "Home", "flaw": "Proud"}, 0, "flaws", ["Rash", "Proud"]),
        ({"buy": "advantage", "advantage": "dark_sight"}, 5, "advantages", ["Keen senses", "Dark sight"]),
        ({"buy": "impediment", "impediment": "slow"}, 5, "impediments", ["Heroic"]),
    ],
)
def test_exp_is_spent_in_down_time_only(campaign, tamsin, gm, player, purchase, price, key, value):
    act(gm, campaign, "award", award="exp", amount=5)
    assert "only in down time" in act(player, tamsin, "spend", **purchase).text(".notice")
    act(gm, campaign, "down-time")
    act(player, tamsin, "spend", **purchase)
    assert (values(tamsin)["exp"], values(tamsin)[key]) == (5 - price, value)


def test_gear_moves_a_friend_is_named_and_a_new_question_is_answered(campaign, tamsin, gm, player):
    act(player, tamsin, "move", item="0 Rope", rank=2)
    act(player, tamsin, "friends", male_friend={"own": "Tam"}, female_friend="")
    act(gm, campaign, "question", question="Whom did you leave?")
    act(player, tamsin, "answer", answer="My goat")
    assert [values(tamsin)[key] for key in ("gear", "male_friend", "question.1")] == [
        ["Rope (rank 2)"],
        "Tam",
        "My goat",
    ]


def test_a_latecomer_gets_the_nights_luck_once_and_a_night_can_be_taken_back(campaign, tamsin, gm):
    gm.open("log", campaign).press("Open game night", {"present": []})
    for _ in range(2):
        gm.open("log", campaign).press("Correct night", {"present": tamsin.pk})
    assert values(tamsin)["good_luck"] == 4
    gm.open("log", campaign).press("Opened by mistake")
    assert (values(tamsin)["good_luck"], campaign.nights.count()) == (3, 0)


def test_a_page_left_open_does_what_it_showed(campaign, tamsin, gm, player):
    for question in ("One?", "Two?"):
        act(gm, campaign, "question", question=question)
    answers = [player.open("act", tamsin, "answer").form("Do it") for _ in range(2)]
    assert [form.send({"q.answer": "Yes"}).status for form in answers] == [200, 422]
    for form in [gm.open("act-for-party", campaign, "down-time").form("Do it") for _ in range(2)]:
        form.send()
    assert party_facts(campaign).down_time
