import pytest

from characters.models import Character, State
from rulesets.engine import sampling
from rulesets.games import GAMES
from tests.cases import clansman, knight, thief
from tests.factories import PASSWORD, approve, build, newcomer, set_rules, submit, values
from tests.web import Person


@pytest.fixture
def wulfric(campaign, player):
    return build(campaign, player.user, knight())


@pytest.fixture
def halfway(campaign, player):
    return build(campaign, player.user, knight(without=["estate"]))


def test_the_desk_says_whose_move_it_is_and_words_a_reminder(campaign, halfway, gm):
    submit(build(campaign, newcomer(campaign, "third").user, thief()))
    gm.open("campaign-details", campaign).press("Save", {"q.game_night": "2027-01-08"})
    page = gm.open("desk", campaign)
    for line in ("Aldith Your move", "fellow Their move Has not begun", "Their move At Station, step 5 of 11"):
        assert line in page.text("#ready")
    assert f"on Friday 8 January: http://testserver{halfway.get_absolute_url()}steps/" in page.html


def test_mail_tells_those_who_want_it_that_it_is_their_move(
    wulfric, gm, player, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.MAIL_IS_SET_UP = True
    gm.open("account").press("Save", {"email": "gm@example.org"})
    player.open("account").press("Save", {"email": "player@example.org", "wants_mail": []})
    with django_capture_on_commit_callbacks(execute=True):
        gm.open("review", submit(wulfric)).press("Send back", {"text": "No"})
    assert [(mail.to, mail.subject) for mail in mailoutbox] == [
        (["gm@example.org"], "Your move in The Danelaw: player submitted the sheet")
    ]


def test_the_gms_edit_is_logged_and_keeps_the_players(wulfric, gm, player):
    mine, theirs = (person.open("step", wulfric, "who").form("Continue") for person in (gm, player))
    mine.send({"q.age": "40"})
    theirs.send({"q.name": "Osbert"})
    assert (values(wulfric)["name"], values(wulfric)["age"]) == ("Osbert", 40)
    assert "gm acted for the player just now Age: 40." in player.open("home").text()


def test_finishing_at_random_keeps_the_stored_dice_and_answers(halfway, player):
    before = set(halfway.rolls.values_list("pk", flat=True))
    form = player.open("build", halfway).form("Finish the rest")
    assert form.send().url.endswith("/submit/")
    finished = values(halfway)
    form.send()
    assert values(halfway) == finished
    assert (finished["name"], finished["physique"]) == ("Wulfric", 15)
    assert before < set(halfway.rolls.values_list("pk", flat=True))


def test_a_text_is_fixed_without_sending_the_sheet_back(wulfric, gm, player):
    gm.open("tools", approve(wulfric)).press("Save texts", {"q.name": "Wulfrich"})
    assert (values(wulfric)["name"], wulfric.state) == ("Wulfrich", State.APPROVED)
    assert "from “Wulfric” to “Wulfrich”" in player.open("home").text()


@pytest.mark.parametrize("approved", [True, False])
def test_an_adjustment_counts_once_and_gives_its_reason(wulfric, gm, player, approved):
    form = gm.open("tools", approve(wulfric) if approved else wulfric).form("Adjust")
    for _ in range(2):
        form.send({"score": "physique", "amount": 2, "reason": "A giant’s son"})
    gm.open("tools", wulfric).press("Save texts", {"q.name": "Big Wulf"})
    assert (values(wulfric)["physique"], values(wulfric)["height_inches"]) == (17, 72)
    assert "A giant’s son" in player.open("character", wulfric).html


def test_a_waiver_opens_an_option_for_one_character(campaign, wulfric, gm, player, fellow):
    gm.open("tools", wulfric).press("Allow it", {"option": "calling thief", "reason": "Fallen on hard times"})
    player.open("step", wulfric, "calling").press("Continue", {"q.calling": "thief"})
    assert values(wulfric)["calling"] == "thief"
    assert "hard times" not in fellow.open("character", wulfric).html
    assert "calling" not in values(build(campaign, fellow.user, knight(calling="thief")))


def test_a_kept_seat_is_built_by_the_gm_and_handed_over(campaign, gm, player):
    page = gm.open("desk", campaign).press("Begin their character", {"name": "Grandad"})
    page.press("Finish the rest").press("Submit")
    assert "Grandad" in player.open("party", campaign).text(".cards")
    seat = Character.objects.get()
    gm.open("tools", seat).press("Hand it", {"member": campaign.members.get(user=player.user).pk})
    assert "From Grandad to player" in player.open("home").text()


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_npcs_have_what_was_wished_and_different_names(campaign, gm):
    wishes = {"q.count": 3, "q.sex": "female", "q.culture": "dornishman", "q.father_class": "landed_knight"}
    form = gm.open("npcs", campaign).form("Roll them up")
    form.send(wishes)
    form.send(wishes)
    made = [values(npc) for npc in Character.objects.all()]
    assert {(one["sex"], one["culture"], one["father_class"]) for one in made} == {
        ("female", "dornishman", "landed_knight")
    }
    assert len({one["name"] for one in made}) == len(made) == 3


def test_a_wish_that_cannot_be_met_says_so(campaign, gm, monkeypatch):
    monkeypatch.setattr(sampling, "TRIES", 30)
    page = gm.open("npcs", campaign).press("Roll them up", {"q.estate": "rural", "q.mage_type": "cabalist"})
    assert "30 tries gave no character" in page.text(".notice")


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_npc_and_a_gms_note_leave_no_trace(campaign, gm, player):
    mine = build(campaign, player.user, clansman("A", [1, 2, 3]) if campaign.game.kinship else None)

    def everything():
        pages = [player.open(view, campaign) for view in ("party", "members", "suggest-ties", "house-rules")]
        pages += [player.open(view, mine) for view in ("character", "ties", "dice-log", "submit")]
        pages += [player.open("step", mine, step.key) for step in campaign.game.steps]
        return [page.text() for page in [player.open("home"), *pages]]

    before = everything()
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 2})
    gm.open("tools", mine).press("Add note", {"text": "Doomed"})
    npc = Character.objects.filter(owner=None).first()
    assert everything() == before
    assert player.open("character", npc).status == 404
    gm.open("tools", npc).press("Show")
    assert npc.name in player.open("party", campaign).text()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_odds_that_are_cached(campaign, gm, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", 20)
    page = gm.open("odds", campaign)
    assert "A sample of 20" in page.text()
    assert len(page.soup.select("table.bars:has(tr)")) == len(campaign.game.odds) > 0
    monkeypatch.delattr(sampling, "odds")
    assert gm.open("odds", campaign).text() == page.text()


def test_odds_follow_the_rules(campaign, gm, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", 20)
    gm.open("odds", campaign)
    set_rules(gm, campaign, social_rank_limit=3)
    assert "Social Class 3 100.0%" in gm.open("odds", campaign).text()


def change(person, campaign, whom, change):
    url = person.open("members", campaign).url
    return person.post(url, {"member": campaign.members.get(user=whom.user).pk, "change": change})


def test_a_co_gm_reviews_but_cannot_unseat_the_owner_and_leaves_alone(campaign, wulfric, gm, player, fellow):
    assert change(player, campaign, player, "promote").status == 409
    change(gm, campaign, fellow, "promote")
    assert fellow.open("review", wulfric).status == 200
    assert change(fellow, campaign, gm, "remove").status == change(gm, campaign, gm, "leave").status == 409
    change(fellow, campaign, fellow, "leave")
    assert [person.open("character", wulfric).status for person in (gm, player, fellow)] == [200, 200, 404]
    assert "fellow left" in gm.open("activity", campaign).text()


def test_a_removed_player_reads_their_own_character_and_nothing_else(campaign, wulfric, gm, player, fellow):
    aldith, form = build(campaign, fellow.user, thief()), player.open("step", wulfric, "who").form("Continue")
    change(gm, campaign, player, "remove")
    assert "Physique 15" in player.open("character", wulfric).text()
    assert [player.open("character", aldith).status, player.open("party", campaign).status] == [404, 404]
    assert (
        form.send({"q.age": 30}).status == player.open("join", campaign.invites.get().code).press("Join").status == 409
    )
    assert "Wulfric" not in fellow.open("party", campaign).text()


def test_an_archived_campaign_can_be_read_but_not_changed(campaign, wulfric, gm, player):
    form = player.open("step", wulfric, "who").form("Continue")
    gm.open("members", campaign).press("Archive")
    assert "Physique 15" in player.open("character", wulfric).text()
    assert "archived" in form.send({"q.age": 30}).text()
    gm.open("members", campaign).press("Restore")
    assert form.send({"q.age": 30}).status == 200


@pytest.mark.parametrize("heir", [True, False])
def test_an_owner_who_closes_their_account_affects_nobody_else(campaign, wulfric, gm, player, fellow, heir):
    if heir:
        change(gm, campaign, fellow, "promote")
    assert gm.open("close-account").press("Close", {"password": "wrong"}).status == 422
    gm.open("close-account").press("Close", {"password": PASSWORD})
    campaign.refresh_from_db()
    assert campaign.owner.username.startswith("fellow" if heir else "former-member")
    assert player.open("step", wulfric, "who").press("Continue", {"q.age": 30}).status == 200
    assert "/login/" in Person().open("account_login").press("Log in", {"login": "gm", "password": PASSWORD}).url


def test_an_impossible_adjustment_is_refused_and_a_mistaken_one_withdrawn(wulfric, gm):
    for amount, status in ((-40, 409), (-2, 200)):
        page = gm.open("tools", wulfric).press("Adjust", {"score": "physique", "amount": amount, "reason": "Ague"})
        assert page.status == status
    gm.open("tools", approve(wulfric)).press("Withdraw")
    assert values(wulfric)["physique"] == 15


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_character_out_of_the_party_is_closed_and_a_removed_player_sees_no_ties(campaign, gm, player):
    mine = build(campaign, player.user)
    form = player.open("submit", mine).form("Submit")
    gm.open("tools", mine).press("Take out")
    assert form.send().status == 409
    assert f"bring back {mine.name}" in player.open("party", campaign).text()
    change(gm, campaign, player, "remove")
    assert player.open("ties", mine).status == 404
