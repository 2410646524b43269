from uuid import uuid4

import pytest
from django.urls import reverse

from characters.building import attempts
from characters.kin import writes as ties
from characters.models import PartyRoll, State, Tie
from tests.cases import clansman
from tests.factories import CampaignFactory, approve, build, newcomer, submit, values
from tests.web import at_once


@pytest.fixture
def game():
    return "lost-songs"


@pytest.fixture
def a(campaign, player):
    return build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))


@pytest.fixture
def c(campaign, fellow):
    return build(campaign, fellow.user, clansman("Cunrad", [1, 5, 6]))


def another(campaign, name, bloodline):
    person = newcomer(campaign, name)
    return person, build(campaign, person.user, clansman(name, bloodline))


def link(one, other, face=1):
    ties.propose(one, other.pk, face, one.campaign.owner, uuid4(), as_gm=True)


def post(person, character, **fields):
    return person.post(reverse("ties", args=[character.pk]), {"token": uuid4(), **fields})


def test_a_player_sees_who_could_be_kin_and_who_has_not_rolled(campaign, a, c, player):
    newcomer(campaign, "late")
    text = player.open("step", a, "ties").text("#kin")
    assert "Close cousins through the noble line (1), for 1 noble point each" in text
    assert "Yet to roll: late" in text


def test_a_proposal_shows_at_home_and_accepting_gives_both_their_points(a, c, player, fellow):
    player.open("ties", a).press("Propose")
    assert "proposed, but not agreed" in player.open("submit", a).text(".notice")
    assert values(a)["points_total"] == 7
    fellow.open("home").press("Accept")
    assert (values(a)["points.noble"], values(c)["points.noble"]) == (6, 3)
    assert "1 noble point to spend" in player.open("home").text()


def test_a_declined_proposal_sent_again_stays_declined(a, c, player, fellow):
    form = player.open("ties", a).form("Propose")
    form.send()
    fellow.open("home").press("Decline")
    form.send()
    assert not Tie.objects.filter(ended=False).exists()


def test_a_tie_across_campaigns_with_oneself_or_on_no_shared_face_is_refused(game, a, c, player, outsider):
    stranger = build(CampaignFactory(game=game, owner=outsider.user), outsider.user, clansman("X", [1, 1, 1]))
    for offer in (f"{stranger.pk} 1", f"{a.pk} 1", f"{c.pk} 4"):
        assert post(player, a, propose=offer).status == 409
    assert not Tie.objects.exists()


def test_only_the_other_player_can_accept(campaign, a, c, player):
    third, own = another(campaign, "third", [1, 2, 3])
    player.open("ties", a).press("Propose", {"propose": f"{c.pk} 1"})
    tie = Tie.objects.get()
    tries = [(player, a), (player, c), (third, own), (third, c)]
    assert [post(person, character, accept=tie.pk).status for person, character in tries] == [409, 404, 409, 404]
    assert not Tie.objects.get().made


@pytest.mark.django_db(transaction=True)
def test_three_who_accept_at_once_never_pass_the_limit(campaign, a, player):
    others = [another(campaign, f"kin{n}", [1, 2, 3]) for n in range(3)]
    for _, character in others:
        post(player, a, propose=f"{character.pk} 1")
    pages = at_once(*(person.open("home").form("Accept").send for person, _ in others))
    assert sorted(page.status for page in pages) == [200, 200, 409]
    assert len(values(a)["kinship"]) == sum(len(values(character)["kinship"]) for _, character in others) == 2


@pytest.mark.django_db(transaction=True)
def test_one_who_leaves_ends_only_their_own_tie(campaign, a, c, fellow):
    third, b = another(campaign, "third", [2, 4, 6])
    link(a, c)
    third.open("ties", b).press("Propose", {"propose": f"{a.pk} 4"})
    proposal = Tie.objects.get(face=4).pk
    at_once(lambda: attempts.start_over(c, fellow.user, uuid4()), lambda: ties.accept(a, proposal, a.owner))
    assert values(a)["kinship"] == values(b)["kinship"] == ["distant_cousins"]


def test_a_submitted_character_that_loses_spent_points_returns_to_its_purchases(a, c, player, fellow):
    link(a, c)
    player.open("step", a, "heritage").press("Continue", {"q.purchases.noble.riding": "6"})
    submit(a)
    fellow.open("ties", c).press("End")
    assert "Go back to Heritage" in player.open("home").text()
    assert player.open("build", a).url.endswith("/heritage/")


def test_the_gm_cannot_approve_a_sheet_that_a_tie_has_changed(a, c, gm):
    form = gm.open("review", submit(a)).form("Approve")
    link(a, c)
    assert form.send().status == 409
    assert "Cunrad" in gm.open("review", a).text(".changes")


def test_an_approved_character_gains_a_late_tie_and_keeps_its_points_once(a, c, player, fellow):
    approve(a)
    for _ in range(2):
        link(a, c)
        assert post(player, a, end=Tie.objects.get(ended=False).pk).status == 409
        fellow.open("ties", c).press("End")
    assert (values(a)["unspent.noble"], values(c)["points.noble"], a.state) == (6, 2, State.APPROVED)


def test_the_gm_can_allow_a_tie_beyond_the_limit(campaign, a, c, gm):
    for name in ("one", "two"):
        link(a, another(campaign, name, [1, 2, 3])[1])
    gm.open("ties", a).press("Allow beyond the limit")
    assert values(a)["points.noble"] == 8


def test_a_new_name_reaches_kin_and_a_rerolled_bloodline_ends_the_tie(a, c, gm, fellow):
    link(a, c)
    fellow.open("step", c, "name").press("Continue", {"q.name": "Conrad"})
    assert values(a)["kin.1"] == "Conrad"
    gm.open("review", c).press("Grant reroll", {"keys": "vitality", "text": "Cocked"})
    assert values(a)["kinship"]
    fellow.open("build", c).press("Roll")
    gm.open("review", c).press("Grant reroll", {"keys": "bloodline", "text": "Cocked"})
    assert values(a)["kinship"] == []


def test_one_click_turns_a_suggestion_into_proposals_which_the_chart_dashes(campaign, a, c, gm, player, fellow):
    another(campaign, "third", [2, 4, 6])
    form = gm.open("suggest-ties", campaign).form("Propose them all")
    form.send()
    assert len(form.send().soup.select("svg .proposed")) == Tie.objects.count() == 3
    for person, character in ((player, a), (fellow, c)):
        post(person, character, accept=Tie.objects.get(face=1).pk)
    page = gm.open("party", campaign)
    assert len(page.soup.select("svg .proposed")) == 2
    assert "close cousins through the noble line" in page.text("#chart-words")


def test_a_players_own_entry_is_priced_by_the_gm_and_then_bought(a, gm, player):
    player.open("step", a, "heritage").press("Continue", {"q.own_entries": "A war horn"})
    assert "A price for “A war horn”" in gm.open("home").text()
    assert gm.open("review", a).press("Allow it").status == 422
    gm.open("review", a).press("Allow it", {"q.pool": "noble", "q.kind": "item", "q.price": "2"})
    page = player.open("step", a, "heritage")
    page.press("Continue", {page.soup.select_one("input[name*='noble.own_']")["name"]: "1"})
    assert (values(a)["gear"], values(a)["unspent.noble"]) == (["A war horn"], 3)


def test_any_member_names_the_clan_and_a_confirmed_patron_stays(campaign, a, c, gm, player):
    player.open("party", campaign).press("Confirm", {"q.clan": "Wulfings"})
    page = gm.open("party", campaign)
    assert "Wulfings" in page.text("#matter-clan")
    assert "stand-in Good travelling clothes" in page.text("#matter-kit")
    gm.post(page.url, {"q.patron": a.pk, "seen.patron": ""})
    another(campaign, "royal", [1, 1, 1])
    assert "Adalbert settled" in player.open("party", campaign).text("#matter-patron")


def test_a_patron_of_status_three_gives_one_gold_roll(campaign, player, dice):
    build(campaign, player.user, clansman("Royal", [1, 1, 1]))
    dice += [2, 3, 4]
    form = player.open("party", campaign).form("Roll for the party")
    form.send()
    assert "90 gold pieces" in form.send().text()
    assert PartyRoll.objects.count() == 1


def test_a_rerolled_bloodline_drops_a_tie_that_had_been_kept(a, c, gm, player, fellow, dice):
    link(approve(a), c)
    fellow.open("ties", c).press("End")
    gm.open("review", a).press("Grant reroll", {"keys": "bloodline", "text": "Cocked"})
    dice += [2, 2, 3]
    player.open("build", a).press("Roll")
    assert player.open("build", a).url.endswith("/submit/")
