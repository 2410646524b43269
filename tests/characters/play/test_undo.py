"""Undoing an action, and what stops it."""

from django.urls import reverse

from characters.models import Entry
from tests.factories import act, values

from .money import move_money


def post_undo(person, campaign, entry):
    """Ask to undo an entry, whether or not the page offers the button."""
    return person.post(reverse("entry", args=[campaign.pk]), {"undo": entry.action})


def test_a_gift_is_undone_on_both_sheets_once_however_often_undo_is_sent(wulfric, aldith, player):
    gift = move_money(player, wulfric, "give", sovereigns=1, shillings=2, target=aldith.pk)
    undo = gift.form("Undo")

    undo.send()
    page = undo.send()

    assert "Undid: Gave 1 GS 2s to Aldith" in page.text("#latest")
    assert values(wulfric)["money_pence"] == 20_000
    assert values(aldith)["money_pence"] == 960


def test_a_gain_that_has_been_spent_cannot_be_undone(aldith, fellow):
    gain = move_money(fellow, aldith, "gain", sovereigns=1)
    # Aldith had four sovereigns before, so this empties her purse.
    move_money(fellow, aldith, "spend", sovereigns=5)

    page = gain.press("Undo")

    assert page.status == 409


def test_a_gain_that_has_been_passed_on_cannot_be_undone(wulfric, aldith, player):
    gain = act(player, wulfric, "gain", item="Lamp", count=2, why="")
    act(player, wulfric, "give", item="0 Lamp", count=1, target=aldith.pk)

    page = gain.press("Undo")

    assert page.status == 409
    assert values(wulfric)["gear"] == ["Lamp"]
    assert values(aldith)["gear"] == ["Lamp"]


def test_a_player_cannot_undo_their_own_dice(campaign, wulfric, player):
    act(player, wulfric, "dice")

    page = post_undo(player, campaign, Entry.objects.get())

    assert page.status == 409


def test_a_player_cannot_undo_the_gms_entry(campaign, wulfric, gm, player):
    act(gm, wulfric, "adjust", fact="faith", amount=-1, why="Doubt")

    page = post_undo(player, campaign, Entry.objects.get())

    assert page.status == 409


def test_a_player_cannot_undo_an_advancement_once_they_have_rolled_with_it(wulfric, player):
    advancement = act(player, wulfric, "level", calling="warrior")
    act(player, wulfric, "dice")

    page = advancement.press("Undo")

    assert "only the GM can undo it now" in page.text()
