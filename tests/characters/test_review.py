from dataclasses import replace

import pytest

from campaigns.rules.writes import revise
from characters.models import State
from rulesets import loading
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row
from tests.cases import example, knight, thief
from tests.factories import approve, build, set_rules, submit


@pytest.fixture
def wulfric(campaign, player):
    return submit(build(campaign, player.user, knight()))


def state(character):
    character.refresh_from_db()
    return character.state


def test_a_sheet_goes_back_and_its_resubmission_shows_what_changed(wulfric, gm, player):
    assert "Wulfric" in gm.open("home").text()
    assert gm.open("review", wulfric).press("Send back").status == 422
    gm.open("review", wulfric).press("Send back", {"text": "Too young"})
    assert "Too young" in player.open("home").text()
    player.open("step", wulfric, "who").press("Continue", {"q.age": "30"})
    page = gm.open("review", submit(wulfric))
    assert page.text(".changes tbody") == "Age 16 30"
    page.press("Approve")
    assert "approved the sheet" in player.open("home").text()


def test_the_gm_cannot_approve_a_sheet_that_they_have_not_seen(wulfric, gm, player):
    form = gm.open("review", wulfric).form("Approve")
    player.open("character", wulfric).press("Withdraw")
    assert form.send().status == 409
    player.open("step", wulfric, "who").press("Continue", {"q.age": "30"})
    submit(wulfric)
    assert "newer sheet" in form.send().text()
    assert state(wulfric) == State.SUBMITTED


def test_a_comment_is_news_until_it_is_read_and_can_be_answered(wulfric, gm, player, fellow):
    gm.open("review", wulfric).press("Add comment", {"text": "Why a knight?", "step": "calling"})
    assert "Why a knight?" in player.open("home").text()
    player.open("character", wulfric).press("Add comment", {"text": "Horses."})
    assert "Why a knight?" not in player.open("home").text()
    assert "Horses." in gm.open("home").text()
    assert "Horses." not in fellow.open("character", wulfric).html


def test_a_reroll_needs_a_reason_and_keeps_the_old_dice_in_the_log(wulfric, gm, player, dice):
    form = gm.open("review", wulfric).form("Grant reroll")
    assert form.send({"keys": "agility"}).status == 422
    form.send({"keys": "agility", "text": "The cat"})
    form.send({"keys": "agility", "text": "The cat"})
    dice += [6, 6, 6]
    player.open("build", wulfric).press("Roll")
    assert [roll.faces for roll in wulfric.rolls.filter(key="agility")] == [[2, 2, 3], [6, 6, 6]]
    assert "Agility replaced by a reroll" in gm.open("dice-log", wulfric).text()
    assert wulfric.grants.count() == 1


def test_a_reopened_choice_can_change(wulfric, gm, player):
    gm.open("review", wulfric).press("Reopen", {"text": "A slip"})
    page = player.open("step", wulfric, "sign").press("Continue", {"q.sign": "leo"})
    assert "under Leo" in page.text("#sheet")


def test_an_approved_sheet_stays_until_the_gm_moves_it(campaign, wulfric, gm, player, fellow):
    approve(wulfric)
    draft = build(campaign, fellow.user, knight())
    set_rules(gm, campaign, social_rank_limit=12)
    loading.load_fixtures()
    assert "Social Class 15" in player.open("character", wulfric).text("#sheet")
    assert "Social Class 12" in fellow.open("character", draft).text("#sheet")
    assert "does not fit the current rules" in gm.open("review", wulfric).text(".first")


def test_moving_a_sheet_shows_its_diff_first(campaign, gm, player):
    aldith = approve(build(campaign, player.user, thief()))
    set_rules(gm, campaign, secret_piety=True)
    page = gm.open("review", aldith)
    assert "change only what its player may see" in page.text(".first")
    assert "Piety" in player.open("character", aldith).text("#sheet")
    page.press("Move it")
    assert "Piety" not in player.open("character", aldith).text("#sheet")


@pytest.fixture
def cursed(campaign, gm):
    row = Row("curse", "Cursed by eels", Origin.HOUSE, 1, 100, {"score": "physique", "change": -2})
    table = replace(campaign.rules.tables["bogeys"], rows=(row,))
    revise(campaign, gm.user, campaign.rules.with_tables([table]), "Edited.")


def test_an_unrevealed_bogey_leaves_no_trace(campaign, cursed, player, fellow):
    character = build(campaign, player.user, knight())
    pages = [player.open("step", character, step.key, htmx=True) for step in campaign.game.steps]
    approve(character)
    for person in (player, fellow):
        pages += [person.open(view, character) for view in ("character", "dice-log")]
        pages += [person.open(view, campaign) for view in ("party", "party-poll", "house-rules")]
        pages += [person.open("home"), person.open("table", campaign, "bogeys")]
        assert "Physique 15" in person.open("character", character).text("#sheet")
    assert not any("eels" in page.html.lower() for page in pages)


def test_bogeys_are_revealed_one_by_one_or_all_at_once_and_only_to_their_owner(
    campaign, cursed, wulfric, gm, player, fellow
):
    form = gm.open("review", wulfric).form("Reveal")
    form.send()
    form.send()
    assert "Physique 13" in player.open("character", wulfric).text("#sheet")
    gm.open("party", campaign).press("Reveal")
    assert "Physique 9" in player.open("character", wulfric).text("#sheet")
    assert "Cursed by eels" in player.open("character", wulfric).text("#sheet")
    assert "eels" not in fellow.open("character", wulfric).html


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_own_aspects_gifts_count_once_the_gm_accepts_them(campaign, gm, player):
    proposal = {"aspect": "Witch", "gifts": "Second sight"}
    witch = build(campaign, player.user, example("a priest of Delaquain", aspects=["Witch"], proposals=[proposal]))
    assert "Second sight" not in player.open("character", witch).text("#sheet")
    gm.open("review", witch).press("Allow it", {"q.opens": "arcane"})
    assert "Gifts: Second sight" in player.open("character", witch).text("#sheet")
    assert player.open("build", witch).url.endswith("/spells/")
