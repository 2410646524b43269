"""Making a tie: who may propose and accept one, the limit, and the suggestion for the whole party."""

import pytest

from characters.models import Tie
from tests.cases import clansman
from tests.factories import CampaignFactory, build, newcomer, values
from tests.web import at_once

from .clan import NOBLE_FACE, make_kin, new_relative, post_to_ties

# Adalbert always has a relative to propose to.
pytestmark = pytest.mark.usefixtures("adalbert", "cunrad")


@pytest.fixture
def suggestion(campaign, gm):
    """The GM's form that proposes three ties, one for each pair in a party of three."""
    new_relative(campaign, "third", [2, 4, 6])
    return gm.open("suggest-ties", campaign).form("Propose them all")


def test_a_player_sees_who_could_be_kin_and_who_has_not_rolled(campaign, adalbert, player):
    newcomer(campaign, "late")

    panel = player.open("step", adalbert, "ties").text("#kin")

    assert "Close cousins through the noble line (1), for 1 noble point each" in panel
    assert "Yet to roll: late" in panel


def test_an_open_proposal_gives_no_points_and_brings_a_warning_before_submitting(adalbert, player):
    player.open("ties", adalbert).press("Propose")

    assert "proposed, but not agreed" in player.open("submit", adalbert).text(".notice")
    assert values(adalbert)["points_total"] == 7


def test_accepting_a_proposal_from_the_home_page_gives_both_their_points(adalbert, cunrad, player, fellow):
    player.open("ties", adalbert).press("Propose")

    fellow.open("home").press("Accept")

    assert values(adalbert)["points.noble"] == 5 + 1
    assert values(cunrad)["points.noble"] == 2 + 1
    assert "1 noble point to spend" in player.open("home").text()


def test_the_first_to_accept_a_suggested_tie_is_told_that_the_other_must_agree(campaign, adalbert, gm, player, fellow):
    gm.open("suggest-ties", campaign).press("Propose them all")

    first = player.open("home").press("Accept")

    assert "The tie with Cunrad is not made until the other player agrees too." in first.text()
    assert "The other player has yet to agree." in player.open("ties", adalbert).text("#kin")
    assert values(adalbert)["points.noble"] == 5

    second = fellow.open("home").press("Accept")

    assert "agrees too" not in second.text()
    assert values(adalbert)["points.noble"] == 5 + 1


def test_a_declined_proposal_sent_again_stays_declined(adalbert, player, fellow):
    form = player.open("ties", adalbert).form("Propose")
    form.send()
    fellow.open("home").press("Decline")

    form.send()

    assert not Tie.objects.filter(ended=False).exists()


def test_a_tie_across_campaigns_is_refused(game, adalbert, player, outsider):
    other_campaign = CampaignFactory(game=game, owner=outsider.user)
    stranger = build(other_campaign, outsider.user, clansman("Stranger", [1, 1, 1]))

    page = post_to_ties(player, adalbert, propose=f"{stranger.pk} {NOBLE_FACE}")

    assert page.status == 409
    assert not Tie.objects.exists()


def test_a_tie_with_oneself_is_refused(adalbert, player):
    page = post_to_ties(player, adalbert, propose=f"{adalbert.pk} {NOBLE_FACE}")

    assert page.status == 409
    assert not Tie.objects.exists()


def test_a_tie_on_a_face_that_only_one_side_rolled_is_refused(adalbert, cunrad, player):
    page = post_to_ties(player, adalbert, propose=f"{cunrad.pk} 4")

    assert page.status == 409
    assert not Tie.objects.exists()


def test_a_proposer_cannot_accept_for_either_side(adalbert, cunrad, player):
    player.open("ties", adalbert).press("Propose", {"propose": f"{cunrad.pk} {NOBLE_FACE}"})
    proposal = Tie.objects.get()

    as_adalbert = post_to_ties(player, adalbert, accept=proposal.pk)
    as_cunrad = post_to_ties(player, cunrad, accept=proposal.pk)

    assert as_adalbert.status == 409
    assert as_cunrad.status == 404
    assert not Tie.objects.get().made


def test_a_third_player_cannot_accept_a_proposal_between_others(campaign, adalbert, cunrad, player):
    bystander, own_character = new_relative(campaign, "third", [1, 2, 3])
    player.open("ties", adalbert).press("Propose", {"propose": f"{cunrad.pk} {NOBLE_FACE}"})
    proposal = Tie.objects.get()

    as_own_character = post_to_ties(bystander, own_character, accept=proposal.pk)
    as_cunrad = post_to_ties(bystander, cunrad, accept=proposal.pk)

    assert as_own_character.status == 409
    assert as_cunrad.status == 404
    assert not Tie.objects.get().made


@pytest.mark.django_db(transaction=True)
def test_three_who_accept_at_once_never_pass_the_limit_of_two(campaign, adalbert, player):
    relatives = []
    acceptances = []
    for name in ("Berta", "Dietmar", "Egino"):
        person, relative = new_relative(campaign, name, [1, 2, 3])
        post_to_ties(player, adalbert, propose=f"{relative.pk} {NOBLE_FACE}")
        relatives.append(relative)
        acceptances.append(person.open("home").form("Accept"))

    pages = at_once(*(form.send for form in acceptances))

    assert sorted(page.status for page in pages) == [200, 200, 409]
    assert len(values(adalbert)["kinship"]) == 2
    assert sorted(len(values(relative)["kinship"]) for relative in relatives) == [0, 1, 1]


def test_the_gm_can_allow_a_tie_beyond_the_limit(campaign, adalbert, gm):
    for name in ("Berta", "Dietmar"):
        _, relative = new_relative(campaign, name, [1, 2, 3])
        make_kin(adalbert, relative)

    gm.open("ties", adalbert).press("Allow beyond the limit")

    assert values(adalbert)["points.noble"] == 5 + 3


def test_a_suggestion_sent_twice_makes_each_proposal_once_and_the_chart_dashes_them(suggestion):
    suggestion.send()
    page = suggestion.send()

    assert Tie.objects.count() == 3
    assert len(page.select("svg .proposed")) == 3


def test_a_suggested_tie_that_both_accept_is_charted_as_made(
    campaign, suggestion, adalbert, cunrad, gm, player, fellow
):
    suggestion.send()
    proposal = Tie.objects.get(face=NOBLE_FACE)

    post_to_ties(player, adalbert, accept=proposal.pk)
    post_to_ties(fellow, cunrad, accept=proposal.pk)

    page = gm.open("party", campaign)
    assert len(page.select("svg .proposed")) == 2
    assert "close cousins through the noble line" in page.text("#chart-words")
