"""Each member's own news, and what becomes of links, names and secrets when people come and go."""

from uuid import uuid4

import pytest
from django.urls import reverse

from campaigns.setup.writes import join, set_archived
from characters.building import attempts
from characters.desk.members.writes import change_member, close_account
from characters.desk.npcs.writes import make_npcs
from characters.desk.writes import hand_over, keep_seat, set_place
from characters.exchange.exporting import character_file
from characters.exchange.writes import set_shared
from characters.review.secrets import reveal_all
from characters.sheet.writes import comment
from kinroll.web.refusals import Refused
from rulesets.engine.sheet import Audience
from rulesets.games import GAMES
from tests.cases import example
from tests.factories import act, approve, build, newcomer, submit, values
from tests.web import Person


def member_id(campaign, person):
    return campaign.members.get(user=person.user).pk


def change(campaign, whom, what, by):
    change_member(campaign, by.user, member_id(campaign, whom), what)


def test_each_gm_has_their_own_news(campaign, wulfric, gm, player, fellow):
    change(campaign, fellow, "promote", by=gm)
    comment(wulfric, player.user, "May I have a horse?")

    fellow.open("review", wulfric)

    assert "horse" not in fellow.open("home").text("#news")
    assert "horse" in gm.open("home").text("#news")


def test_marking_all_as_read_leaves_what_came_since(wulfric, gm, player):
    comment(wulfric, gm.user, "First")
    form = player.open("home").form("Mark all as read")
    comment(wulfric, gm.user, "Second")

    news = form.send().text("#news")

    assert "First" not in news
    assert "Second" in news


def test_a_player_is_told_of_the_gms_change_in_play_but_not_of_a_secret_one(wulfric, gm, player):
    act(gm, approve(wulfric), "adjust", fact="faith", amount=-1, why="Doubt")
    act(gm, wulfric, "dice", why="An ambush", secret="True")

    news = player.open("home").text("#news")

    assert "Faith −1: Doubt" in news
    assert "ambush" not in news


def test_a_removed_player_is_told(campaign, gm, player):
    change(campaign, player, "remove", by=gm)

    assert "The Danelaw : gm removed player" in player.open("home").text("#news")


@pytest.mark.parametrize("how", ["leave", "close"])
def test_a_share_link_ends_when_its_player_goes(campaign, wulfric, player, how):
    set_shared(wulfric, True)
    wulfric.refresh_from_db()

    if how == "leave":
        revoke = player.open("share", wulfric).form("Revoke")
        change(campaign, player, "leave", by=player)
        assert revoke.send().status == 200
    else:
        close_account(player.user)

    assert Person().open("shared", wulfric.share_code).status == 404


def test_a_closed_accounts_name_is_gone_from_the_activity_and_history(campaign, wulfric, gm):
    quitter = newcomer(campaign, "Quirinus")
    change(campaign, quitter, "promote", by=gm)
    hand_over(wulfric, gm.user, member_id(campaign, quitter))
    assert "made Quirinus a co-GM" in gm.open("activity", campaign).text()

    close_account(quitter.user)

    assert "Quirinus" not in gm.open("activity", campaign).html
    assert "Quirinus" not in gm.open("review", wulfric).html


def test_a_campaign_whose_only_gm_closes_their_account_is_archived(campaign, gm, player, outsider):
    invite = campaign.invites.get()

    close_account(gm.user)

    assert "has no GM, and is archived" in player.open("home").text("#news")
    assert outsider.open(invite.get_absolute_url()).status == 410


@pytest.fixture
def with_a_bogey_read(campaign, wulfric, gm, player):
    submit(wulfric)
    reveal_all(campaign, gm.user)
    attempts.withdraw(wulfric, player.user, uuid4())
    return wulfric


def test_starting_over_after_a_reveal_needs_the_gms_leave(with_a_bogey_read, gm, player):
    wulfric = with_a_bogey_read
    with pytest.raises(Refused, match="GM’s leave"):
        attempts.start_over(wulfric, player.user, uuid4())

    gm.open("tools", wulfric).press("Let its player start over")

    assert attempts.start_over(wulfric, player.user, uuid4()).attempt == 2


def test_leaving_and_joining_again_does_not_escape_a_bogey(campaign, with_a_bogey_read, player):
    change(campaign, player, "leave", by=player)
    join(campaign.invites.get(), player.user)

    with pytest.raises(Refused, match="read a secret of Wulfric"):
        attempts.begin(campaign, player.user, uuid4())


def npc(campaign, gm, **wishes):
    make_npcs(campaign, gm.user, wishes, 1, uuid4())
    return campaign.characters.get(hidden=True)


def test_what_an_npc_did_while_hidden_stays_the_gms(campaign, gm, player):
    spy = npc(campaign, gm)
    act(gm, spy, "gain", item="Lamp", count=1, why="Stolen from the party")
    comment(spy, gm.user, "Stolen, yes")

    hand_over(spy, gm.user, member_id(campaign, player))

    spy.refresh_from_db()
    for page in (player.open("log", campaign), player.open("play", spy), player.open("character", spy)):
        assert "Stolen" not in page.html
    file = str(character_file(spy, Audience.OWNER))
    assert "Stolen" not in file
    assert "Lamp" in file


def test_acts_that_cannot_be_taken_back_ask_first(campaign, wulfric, gm):
    tools = gm.open("tools", npc(campaign, gm)).soup
    review = gm.open("review", submit(wulfric)).soup

    assert tools.select("#hand option")[0]["value"] == ""
    assert "stops being an NPC" in tools.select_one("#hand select + button")["data-confirm"]
    assert "stays yours" in tools.select_one("button[value=show]")["data-confirm"]
    assert "cannot be undone" in review.select_one("#secrets button")["data-confirm"]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_an_npc_keeps_its_ships_skill_when_another_ship_has_its_name(campaign, gm, player):
    stranger = npc(campaign, gm, ship_skill="survival")
    ship = values(stranger)["ship"]
    tamsin = build(campaign, player.user, example("a plain build", ship=ship))

    set_place(stranger, gm.user, "show")

    assert values(stranger)["ship_skill"] == "survival"
    assert values(stranger)["ship"] == f"{ship} 2"
    assert values(tamsin)["ship_skill"] == "sailing"


CAMPAIGN_PAGES = "party log desk activity npcs members house-rules invite campaign-details import move-all suggest-ties"
CHARACTER_PAGES = "character review tools play share ties dice-log build submit start-over"
# What can still be done in an archived campaign.
STILL_OPEN = ("Log out", "Restore the campaign", "Leave this campaign", "Mark all as read")


@pytest.mark.parametrize("game", GAMES)
def test_an_archived_campaign_offers_no_form_that_cannot_be_sent(campaign, gm, player, fellow):
    played = approve(build(campaign, player.user, seed=1))
    act(player, played, "note", note="Remember")
    characters = [played, build(campaign, player.user, seed=2), submit(build(campaign, fellow.user, seed=3))]
    characters += [npc(campaign, gm), keep_seat(campaign, gm.user, "Grandfather", uuid4())]
    set_archived(campaign, gm.user, True)
    table = next(iter(campaign.rules.tables))
    paths = ["/", *(reverse(name, args=[campaign.pk]) for name in CAMPAIGN_PAGES.split())]
    paths += [reverse(name, args=[campaign.pk, table]) for name in ("table", "edit-table", "import-table")]
    paths += [reverse(name, args=[character.pk]) for name in CHARACTER_PAGES.split() for character in characters]

    for person in (gm, player):
        for path in paths:
            buttons = person.open(path).soup.select("form[method=post] button:not([type=button])")
            assert [button.text for button in buttons if button.text not in STILL_OPEN] == [], path
