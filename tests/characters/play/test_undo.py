"""Undoing an action: what it shows first, what goes with it, and what stops it."""

from uuid import uuid4

import pytest

from campaigns.models import Campaign
from characters.building import attempts
from characters.core.ledger import Ledger
from characters.desk.writes import hand_over
from characters.models import Holder, Status
from characters.play import writes
from characters.play.holders import facts_before
from characters.play.writes import perform
from tests.cases import example
from tests.factories import act, thing, values

from .money import move_money
from .undoing import entry, post_undo, undo, undo_page


def offers_undo(person, character):
    return bool(person.open("character-log", character).select("a.undo"))


def test_a_gift_is_undone_on_both_sheets_once_however_often_undo_is_sent(wulfric, aldith, player):
    gift = move_money(player, wulfric, "give", sovereigns=1, shillings=2, target=aldith.pk)
    form = gift.press("Undo").form("Undo it")

    form.send()
    page = form.send()

    assert "Undid: Gave 1 GS 2s to Aldith" in page.text("#latest")
    assert values(wulfric)["money_pence"] == 20_000
    assert values(aldith)["money_pence"] == 960


def test_undo_shows_a_player_nothing_of_anothers_purse(wulfric, aldith, player):
    move_money(player, wulfric, "give", sovereigns=1, target=aldith.pk)

    shown = undo_page(player, "Gave").text("#undo")

    assert "Purse 82 GS 6s 8d 83 GS 6s 8d" in shown
    assert "Aldith Nothing changes that you can see" in shown


def test_undoing_an_award_names_everyone_whom_it_touches(campaign, wulfric, aldith, gm):
    act(gm, campaign, "award", award="mana", amount=3)

    shown = gm.open("character", wulfric).press("Undo").text("#undo")

    assert "Wulfric What Now After Mana 3 0" in shown
    assert "Aldith What Now After Mana 3 0" in shown


def test_a_gain_that_has_been_spent_takes_only_the_spending_along(aldith, gm, fellow):
    move_money(fellow, aldith, "gain", sovereigns=1)
    # Aldith had four sovereigns before, so this empties her purse.
    move_money(fellow, aldith, "spend", sovereigns=5)
    act(fellow, aldith, "gain", item="Lamp", count=1, why="")
    assert post_undo(gm, "Gained 1").status == 409

    page = undo_page(gm, "Gained 1")
    assert "Spent 5 GS" in page.text("#going-along")
    page.press("Undo them all")

    assert values(aldith)["money_pence"] == 960
    assert values(aldith)["gear"] == ["Lamp"]


def test_a_gain_that_has_been_passed_on_takes_the_gift_and_its_use_along(wulfric, aldith, gm, player, fellow):
    act(player, wulfric, "gain", item="Lamp", count=2, why="")
    act(player, wulfric, "give", item=thing(wulfric, "Lamp"), count=1, target=aldith.pk)
    act(fellow, aldith, "lose", item=thing(aldith, "Lamp"))
    assert "Only the GM can undo that now" in undo_page(player, "Gained").text("#undo")

    undo(gm, "Gained")

    assert values(wulfric)["gear"] == []
    assert entry("Parted with").status == Status.UNDONE
    aldith.refresh_from_db()
    assert aldith.debts == []


def test_an_undo_that_has_changed_since_it_was_shown_is_shown_again(wulfric, gm, player):
    act(player, wulfric, "gain", item="Lamp", count=1, why="")
    form = undo_page(gm, "Gained").form("Undo it")
    act(player, wulfric, "lose", item=thing(wulfric, "Lamp"))

    page = form.send()

    assert page.status == 409
    assert "Parted with Lamp" in page.text("#going-along")
    assert entry("Gained").status == Status.DONE


def test_undoing_a_death_takes_its_bequest_along(wulfric, aldith, gm, player):
    act(player, wulfric, "leave", fate="dead", why="")
    act(player, wulfric, "bequeath", target=aldith.pk)

    page = undo_page(gm, "Died")
    assert "Left everything to Aldith" in page.text("#going-along")
    page.press("Undo them all")

    assert values(wulfric)["fate"] == ""
    assert values(wulfric)["money_pence"] == 20_000
    assert values(aldith)["money_pence"] == 960


def test_undoing_a_rise_in_intelligence_takes_its_literacy_roll_along(aldith, gm, fellow, dice):
    act(gm, aldith, "adjust", fact="intelligence", amount=10, why="A tutor")
    dice += [1, 1]
    act(fellow, aldith, "study", language="Latin")
    assert values(aldith)["literate"]

    undo(gm, "Intelligence")

    assert not values(aldith)["literate"]
    assert values(aldith)["languages"] == []


def test_an_unrelated_roll_stands_when_the_gm_undoes_an_earlier_entry(wulfric, gm, player):
    act(player, wulfric, "level", calling="warrior")
    act(player, wulfric, "throw", dice="d6")

    post_undo(gm, "Reached")

    assert values(wulfric)["level.warrior"] == 0
    assert entry("Rolled").status == Status.DONE


def test_a_player_cannot_undo_their_own_dice(wulfric, player):
    act(player, wulfric, "throw", dice="d6")

    assert not offers_undo(player, wulfric)
    assert post_undo(player, "Rolled").status == 409


def test_a_player_cannot_undo_the_gms_entry(wulfric, gm, player):
    act(gm, wulfric, "adjust", fact="faith", amount=-1, why="Doubt")

    assert not offers_undo(player, wulfric)
    assert post_undo(player, "Faith").status == 409


def test_a_player_cannot_undo_an_advancement_once_they_have_rolled_with_it(wulfric, player):
    act(player, wulfric, "level", calling="warrior")
    act(player, wulfric, "throw", dice="d6")

    assert not offers_undo(player, wulfric)
    assert "only the GM can undo it now" in post_undo(player, "Reached").text()


def test_a_secret_roll_does_not_stop_a_player_and_so_is_not_betrayed(wulfric, gm, player):
    act(player, wulfric, "level", calling="warrior")
    act(gm, wulfric, "throw", dice="d6", secret="True")
    assert offers_undo(player, wulfric)
    assert undo_page(player, "Rolled").status == 404

    undo(player, "Reached")

    assert values(wulfric)["level.warrior"] == 0


def test_a_former_player_cannot_undo_on_a_character_that_was_handed_on(campaign, wulfric, gm, player, fellow):
    act(player, wulfric, "throw", dice="d6", why="Luck")
    act(player, wulfric, "level", calling="warrior")
    hand_over(wulfric, gm.user, campaign.members.get(user=fellow.user).pk)

    assert post_undo(player, "Reached").status == 409


def test_a_retirement_cannot_be_undone_for_free_dice(campaign, wulfric, gm, player):
    Campaign.objects.update(max_attempts=1)
    act(player, wulfric, "leave", fate="retired", why="")
    attempts.begin(campaign, player.user, uuid4())

    assert "You have begun a replacement" in post_undo(player, "Retired").text()
    assert "has no attempt left" in post_undo(gm, "Retired").text()


def test_the_replacement_counts_as_a_second_attempt_once_the_gm_brings_the_first_back(campaign, wulfric, gm, player):
    act(player, wulfric, "leave", fate="retired", why="")
    attempts.begin(campaign, player.user, uuid4())

    undo(gm, "Retired")

    assert [character.attempt for character in player.user.characters.all()] == [1, 2]


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_undoing_a_years_training_takes_that_years_points_along(approved, gm, player, dice):
    jon = approved(example("a landed knight's heir"))
    lance = values(jon)["skill.lance"]
    for points, skill in ((3, "skill.lance"), (5, "skill.axe")):
        dice += [points]
        act(player, jon, "year", option="training")
        act(player, jon, "train", spend_training={skill: points})

    undo(gm, "A year of training")

    assert values(jon)["skill.lance"] == lance
    assert values(jon)["skill.axe"] == 5


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_undoing_a_death_takes_along_the_heirs_taking_up_of_its_arms(approved, gm, player, fellow):
    edric = approved(example("a priest of Delaquain"))
    heir = approved(example("a priest of Delaquain", name="Osric", weapon="sword"), fellow)
    act(player, edric, "leave", fate="dead", why="")
    act(player, edric, "bequeath", target=heir.pk)
    act(fellow, heir, "arms", weapon="mace")

    undo(gm, "Died")

    assert values(heir)["weapon"] == "sword"
    assert values(edric)["weapon"] == "mace"


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_undoing_a_wound_takes_along_the_death_that_it_overflowed_into(approved, gm, player):
    edric = approved(example("a priest of Delaquain"))
    for _ in range(2):
        act(player, edric, "wound", wound="incapacitated")

    undo(gm, "Wounded: incapacitated")

    assert values(edric)["fate"] == ""


def test_undoing_an_award_takes_only_what_it_paid_for(aldith, gm, fellow):
    move_money(gm, aldith, "gain", sovereigns=100, why="An award")
    move_money(fellow, aldith, "spend", sovereigns=100, why="A rank")
    move_money(fellow, aldith, "spend", sovereigns=1, why="A sword")

    undo(gm, "Gained 100")

    assert (entry("Spent 100").status, entry("Spent 1\xa0").status) == (Status.UNDONE, Status.DONE)
    assert values(aldith)["money_pence"] == 960 - 240


def test_an_undo_in_a_long_log_reads_only_its_end_and_gives_the_same_sheet(campaign, wulfric, gm):
    member = campaign.members.get(user=gm.user)
    gain = {"tracker": "mana", "way": "gain"}
    done = [perform(member, wulfric.pk, "track", gain | {"amount": n}, uuid4()).entries[0] for n in range(1, 111)]
    assert facts_before(Holder.objects.get(pk=wulfric.pk), done[-1].pk)[1] == done[99].pk

    for undone in (done[-1], done[60], done[3], done[-2]):
        writes.undo(member, undone.action)

    assert values(wulfric)["mana"] == sum(range(1, 109)) - 61 - 4
    assert wulfric.derived == Ledger(wulfric).look().sheet.to_text()
