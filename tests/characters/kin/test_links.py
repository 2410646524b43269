"""What a tie does to each side's sheet when it is made or ended, or when the other side changes."""

from uuid import uuid4

import pytest

from characters.building import attempts
from characters.kin import writes
from characters.models import State, Tie
from tests.factories import approve, submit, values
from tests.web import at_once

from .clan import make_kin, new_relative, post_to_ties


def grant_reroll(gm, character, key):
    gm.open("review", character).press("Grant reroll", {"keys": key, "text": "Cocked"})


@pytest.mark.django_db(transaction=True)
def test_a_relative_who_leaves_ends_only_their_own_tie(campaign, adalbert, cunrad, player, fellow):
    bertas_player, berta = new_relative(campaign, "Berta", [2, 4, 6])
    make_kin(adalbert, cunrad)
    bertas_player.open("ties", berta).press("Propose", {"propose": f"{adalbert.pk} 4"})
    bertas_proposal = Tie.objects.get(face=4)

    at_once(
        lambda: attempts.start_over(cunrad, fellow.user, uuid4()),
        lambda: writes.accept(adalbert, bertas_proposal.pk, player.user),
    )

    assert values(adalbert)["kinship"] == ["distant_cousins"]
    assert values(berta)["kinship"] == ["distant_cousins"]


def test_a_submitted_character_that_loses_spent_points_returns_to_its_purchases(adalbert, cunrad, player, fellow):
    make_kin(adalbert, cunrad)
    # The sixth noble point is the tie's.
    player.open("step", adalbert, "heritage").press("Continue", {"q.purchases.noble.riding": "6"})
    submit(adalbert)

    fellow.open("ties", cunrad).press("End")

    assert "Go back to Heritage" in player.open("home").text()
    assert player.open("build", adalbert).url.endswith("/heritage/")


def test_the_gm_cannot_approve_a_sheet_that_a_tie_has_changed(adalbert, cunrad, gm):
    submit(adalbert)
    approval = gm.open("review", adalbert).form("Approve")
    make_kin(adalbert, cunrad)

    page = approval.send()

    assert page.status == 409
    assert "Cunrad" in gm.open("review", adalbert).text(".changes")


def test_an_approved_characters_player_cannot_end_its_tie(adalbert, cunrad, player):
    approve(adalbert)
    make_kin(adalbert, cunrad)

    page = post_to_ties(player, adalbert, end=Tie.objects.get().pk)

    assert page.status == 409


def test_an_approved_character_keeps_an_ended_ties_point_once_however_often_it_is_remade(
    adalbert, cunrad, player, fellow
):
    approve(adalbert)

    for _ in range(2):
        make_kin(adalbert, cunrad)
        # A remade tie, like the first, is not for the approved side to end.
        refusal = post_to_ties(player, adalbert, end=Tie.objects.get(ended=False).pk)
        assert refusal.status == 409
        fellow.open("ties", cunrad).press("End")

    adalbert.refresh_from_db()
    assert adalbert.state == State.APPROVED
    assert values(adalbert)["unspent.noble"] == 5 + 1
    # Cunrad is still a draft, so he keeps nothing of the tie.
    assert values(cunrad)["points.noble"] == 2


def test_a_new_name_reaches_a_relatives_sheet(adalbert, cunrad, fellow):
    make_kin(adalbert, cunrad)

    fellow.open("step", cunrad, "name").press("Continue", {"q.name": "Conrad"})

    assert values(adalbert)["kin.1"] == "Conrad"


def test_a_reroll_ends_a_tie_only_if_it_is_of_the_bloodline(adalbert, cunrad, gm, fellow):
    make_kin(adalbert, cunrad)

    grant_reroll(gm, cunrad, "vitality")
    assert values(adalbert)["kinship"] == ["close_cousins"]
    fellow.open("build", cunrad).press("Roll")

    grant_reroll(gm, cunrad, "bloodline")
    assert values(adalbert)["kinship"] == []


def test_a_rerolled_bloodline_drops_a_tie_that_had_been_kept(adalbert, cunrad, gm, player, fellow, dice):
    approve(adalbert)
    make_kin(adalbert, cunrad)
    fellow.open("ties", cunrad).press("End")

    grant_reroll(gm, adalbert, "bloodline")
    # The new bloodline lacks the face that the tie rested on.
    dice += [2, 2, 3]
    player.open("build", adalbert).press("Roll")

    assert player.open("build", adalbert).url.endswith("/submit/")
