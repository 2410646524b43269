"""Swift Swords in play."""

from uuid import uuid4

import pytest

from characters.building.writes import answer_step
from characters.core.holders import look_at_foe_or_party, party_of
from characters.play.writes import perform
from rulesets.engine.taps import Tap
from tests.cases import example
from tests.factories import act, approve, build, send_back, thing, track, values

from .undoing import undo, undo_page


@pytest.fixture
def game():
    return "swift-swords"


@pytest.fixture
def tamsin(approved):
    """She has 3 Good Luck, and rolls 4 dice for Mind and for Sailing, which is her ship's skill."""
    return approved(example("a plain build", impediments=["slow"], gear=[{"entry": "rope", "rank": 4}]))


def dice_last_rolled(character):
    """How many dice the character's latest entry in the log rolled."""
    return len(character.entries.last().rolls[0]["faces"])


def test_a_game_night_gives_good_luck(campaign, tamsin, gm):
    gm.open("log", campaign).press("Open game night")
    assert values(tamsin)["good_luck"] == 4


def test_a_flaw_well_played_gives_good_luck(tamsin, gm):
    act(gm, tamsin, "flaw", flaw="Rash")
    assert values(tamsin)["good_luck"] == 4


def test_a_pool_adds_both_ship_mods_and_a_superiority_level_until_the_event_ends(tamsin, player):
    act(player, tamsin, "incite", passion="I hate raiders", skill="sailing")
    act(player, tamsin, "roll", pool="skill.sailing", mods=["community", "animal"])
    assert dice_last_rolled(tamsin) == 4 + 2 + 1

    act(player, tamsin, "end-event")
    act(player, tamsin, "roll", pool="skill.sailing")
    assert dice_last_rolled(tamsin) == 4
    assert values(tamsin)["good_luck"] == 2


def test_an_untrained_skill_rolls_two_dice_fewer(tamsin, player):
    act(player, tamsin, "roll", pool="skill.lore")
    assert dice_last_rolled(tamsin) == 2


def test_each_side_changes_a_die_once(campaign, tamsin, gm, player, dice):
    act(gm, campaign, "bad-luck", amount=2, why="Omens")
    dice += [3, 3, 1, 6]
    act(player, tamsin, "roll", pool="dice.mind")

    first_raise = act(player, tamsin, "luck", use="raise", die=0)
    assert first_raise.status == 200
    second_raise = act(player, tamsin, "luck", use="raise", die=0)
    assert second_raise.status == 422
    assert values(tamsin)["last_roll"] == "Mind: 4 3 1 6, 2 successes"

    act(gm, tamsin, "luck", use="lower", die=0)
    assert values(tamsin)["last_roll"] == "Mind: 3 3 1 6, 1 success"
    assert values(tamsin)["good_luck"] == 2
    assert look_at_foe_or_party(party_of(campaign)).facts["bad_luck"] == 1


def test_a_roll_is_rerolled_once_whichever_side_pays(campaign, tamsin, gm, player, dice):
    act(gm, campaign, "bad-luck", amount=1, why="Omens")
    # Four dice for Mind, and then the 5 that replaces the 1.
    dice += [3, 3, 1, 6, 5]
    act(player, tamsin, "roll", pool="dice.mind")
    act(player, tamsin, "luck", use="one", die=2)

    second_reroll = act(gm, tamsin, "luck", use="all")
    assert second_reroll.status == 422
    assert values(tamsin)["last_roll"] == "Mind: 3 3 5 6, 2 successes"
    assert values(tamsin)["good_luck"] == 2
    assert look_at_foe_or_party(party_of(campaign)).facts["bad_luck"] == 1


def test_a_six_cannot_be_raised(tamsin, player, dice):
    dice += [3, 3, 1, 6]
    act(player, tamsin, "roll", pool="dice.mind")

    page = act(player, tamsin, "luck", use="raise", die=3)
    assert page.status == 422
    assert values(tamsin)["good_luck"] == 3


def test_the_gm_cannot_set_a_die_without_bad_luck(tamsin, gm):
    page = act(gm, tamsin, "set", face=2)
    assert "takes 1 Bad Luck" in page.text(".notice")


def test_each_side_sets_one_die_before_a_roll(campaign, tamsin, gm, player, dice):
    act(gm, campaign, "bad-luck", amount=1, why="Omens")

    players_first = act(player, tamsin, "set", face=5)
    assert players_first.status == 200
    players_second = act(player, tamsin, "set", face=5)
    assert players_second.status == 422
    gms_first = act(gm, tamsin, "set", face=2)
    assert gms_first.status == 200

    # Two of the four dice are set, so only two are thrown.
    dice += [1, 4]
    act(player, tamsin, "roll", pool="dice.mind")
    assert values(tamsin)["last_roll"] == "Mind: 5 2 1 4, 2 successes"


def test_ignoring_an_incited_passion_gives_bad_luck(campaign, tamsin, gm, player):
    act(gm, tamsin, "against", passion="I hate raiders")
    assert "I hate raiders" in player.open("character", tamsin).text("#prompts")

    act(player, tamsin, "heed", heed=False)
    assert "Bad Luck 1" in player.open("party", campaign).text()


def test_buying_off_a_flaw_takes_three_luck_and_the_gms_consent(campaign, tamsin, gm, player):
    act(player, tamsin, "buy-off", which="Flaw: Rash")
    act(player, tamsin, "set", face=5)
    assert "Good Luck comes to −1" in gm.open("log", campaign).text(".fault")

    act(gm, tamsin, "flaw", flaw="Rash")
    gm.open("log", campaign).press("Approve")
    assert values(tamsin)["flaws"] == []
    assert values(tamsin)["good_luck"] == 0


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
    too_early = act(player, tamsin, "spend", **purchase)
    assert "only in down time" in too_early.text(".notice")

    act(gm, campaign, "down-time")
    act(player, tamsin, "spend", **purchase)
    sheet = values(tamsin)
    assert sheet["exp"] == 5 - price
    assert sheet[key] == value


def test_gear_moves_between_ranks(tamsin, player):
    act(player, tamsin, "move", item=thing(tamsin, "Rope"), rank=2)
    assert values(tamsin)["gear"] == ["Rope (rank 2)"]


def test_a_friend_can_be_named_after_approval(tamsin, player):
    act(player, tamsin, "friends", male_friend={"own": "Tam"}, female_friend="")
    assert values(tamsin)["male_friend"] == "Tam"


def test_the_answer_to_a_new_question_goes_on_the_sheet(campaign, tamsin, gm, player):
    act(gm, campaign, "question", question="Whom did you leave?")
    act(player, tamsin, "answer", answer="My goat")
    assert values(tamsin)["question.1"] == "My goat"


def test_a_latecomer_gets_the_nights_luck_once(campaign, tamsin, gm):
    gm.open("log", campaign).press("Open game night", {"present": []})
    gm.open("log", campaign).press("Correct night", {"present": tamsin.pk})
    gm.open("log", campaign).press("Correct night", {"present": tamsin.pk})
    assert values(tamsin)["good_luck"] == 4


def test_a_night_opened_by_mistake_takes_back_a_latecomers_luck(campaign, tamsin, gm):
    gm.open("log", campaign).press("Open game night", {"present": []})
    gm.open("log", campaign).press("Correct night", {"present": tamsin.pk})

    gm.open("log", campaign).press("Opened by mistake")
    assert values(tamsin)["good_luck"] == 3
    assert campaign.nights.count() == 0


def test_a_page_left_open_does_not_answer_the_next_question(campaign, tamsin, gm, player):
    act(gm, campaign, "question", question="One?")
    act(gm, campaign, "question", question="Two?")
    first_tab = player.open("act", tamsin, "answer").form("#go")
    second_tab = player.open("act", tamsin, "answer").form("#go")

    first_answer = first_tab.send({"q.answer": "Yes"})
    assert first_answer.status == 200
    second_answer = second_tab.send({"q.answer": "Yes"})
    assert second_answer.status == 422


@pytest.mark.usefixtures("tamsin")
def test_a_page_left_open_does_not_end_the_down_time_that_it_offered_to_begin(campaign, gm):
    first_tab = gm.open("act-for-party", campaign, "down-time").form("#go")
    second_tab = gm.open("act-for-party", campaign, "down-time").form("#go")

    first_tab.send()
    second_tab.send()
    assert look_at_foe_or_party(party_of(campaign)).facts.down_time


def test_luck_that_was_opened_on_one_roll_is_refused_once_there_is_a_newer(campaign, tamsin, gm, player):
    act(player, tamsin, "roll", pool="dice.mind")
    tap = Tap.from_text(tamsin.entries.last().then["Use luck"]).answering("use", "all")
    form = player.open("act", tamsin, "luck").form("#go")
    act(player, tamsin, "roll", pool="dice.will")
    newer = values(tamsin)["last_roll"]

    tapped = perform(campaign.members.get(user=player.user), tamsin.pk, tap.action, tap.answers, uuid4())
    page = form.send({"q.use": "all"})

    assert [asked.question.key for asked in tapped.questions if asked.fault] == ["on"]
    assert page.status == 422
    assert (values(tamsin)["last_roll"], values(tamsin)["good_luck"]) == (newer, 3)


def test_a_mod_skill_is_sold_only_once(campaign, tamsin, gm):
    act(gm, tamsin, "adjust", fact="exp", amount=9, why="Earned")
    member = campaign.members.get(user=gm.user)

    for speciality in ("Storms", "storms"):
        perform(member, tamsin.pk, "spend", {"buy": "mod", "of": "sailing", "speciality": speciality}, uuid4())

    assert values(tamsin)["exp"] == 9 - 2


def test_an_impediment_that_was_bought_off_cannot_also_be_dropped_in_the_steps(campaign, tamsin, gm, player):
    act(gm, tamsin, "adjust", fact="exp", amount=5, why="Earned")
    perform(
        campaign.members.get(user=gm.user), tamsin.pk, "spend", {"buy": "impediment", "impediment": "slow"}, uuid4()
    )

    answer_step(send_back(tamsin), player.user, "impediments", {"impediments": [], "bonus_points": {}})

    tamsin.refresh_from_db()
    assert [debt.key for debt in tamsin.debts] == ["bought_off.slow"]


def test_undoing_a_flaw_takes_back_the_luck_that_it_earned_and_no_other(tamsin, gm, player):
    luck = values(tamsin)["good_luck"]
    act(player, tamsin, "trait", kind="flaws", words="Vain")
    act(gm, tamsin, "flaw", flaw="Vain")
    act(gm, tamsin, "flaw", flaw="Rash")

    undo(gm, "Gained the Flaw")

    assert values(tamsin)["good_luck"] == luck + 1


def test_an_undo_makes_no_debt_that_the_sheet_never_had(tamsin, gm, player):
    luck = values(tamsin)["good_luck"]
    track(player, tamsin, "good_luck", 1)
    for _ in range(luck + 1):
        act(player, tamsin, "incite", passion="I hate raiders", skill="sailing")
        act(player, tamsin, "end-event")
    act(gm, tamsin, "flaw", flaw="Rash")
    undo(gm, "Good Luck +1")

    page = undo_page(gm, "+1 Good Luck for playing")

    assert "This cannot be undone now" in page.text("#undo")


@pytest.mark.parametrize("how", ["give", "bequeath"])
def test_gear_keeps_its_rank_with_its_new_owner(campaign, tamsin, gm, fellow, how):
    bryn = approve(build(campaign, fellow.user, example("a plain build", name="Bryn", gear=[])))
    rope = thing(tamsin, "Rope")
    act(gm, tamsin, "move", item=rope, rank=3)

    if how == "give":
        act(gm, tamsin, "give", item=rope, target=bryn.pk)
    else:
        act(gm, tamsin, "leave", fate="dead", why="")
        act(gm, tamsin, "bequeath", target=bryn.pk)

    assert values(bryn)["gear"] == ["Rope (rank 3)"]
