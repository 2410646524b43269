"""Reading and playing through the API."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.test import Client

from accounts.site_admin import reset_path
from campaigns.models import ApiToken
from characters.api import reading
from characters.desk.members.writes import change_member
from kinroll import health
from rulesets.games import GAMES
from tests.api import Caller
from tests.cases import knight
from tests.factories import PASSWORD, act, approve, build, set_rules, values
from tests.fights import fight, prepare
from tests.kinroll.test_health import lose_the_database
from tests.web import Person

SECRET = "Zanzibar"
NEW = "oats and honey"


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


@pytest.fixture
def bot(campaign, player):
    return Caller.of(campaign, player.user)


def test_a_token_is_shown_once_stored_hashed_and_revoked(campaign, player):
    page = player.open("connections", campaign).press("Make a token", {"name": "Overlay"})
    secret = page.attribute("#secret", "value")

    assert Caller(secret).read("/campaigns")["items"][0]["you"] == "player"
    assert secret not in repr(list(ApiToken.objects.values())) + player.open("connections", campaign).html
    page.press("Revoke Overlay")
    assert Caller(secret).get("/campaigns").status_code == 401


def test_a_token_does_not_come_back_with_its_member(campaign, bot, gm, player):
    member = campaign.members.get(user=player.user)

    change_member(campaign, gm.user, member.pk, "remove")
    change_member(campaign, gm.user, member.pk, "readmit")

    assert bot.get("/campaigns").status_code == 401


def test_a_token_is_held_to_its_rate(bot, settings):
    settings.RATES = settings.RATES | {"api": 1}

    # One of the three may fall in the next minute.
    assert 429 in [bot.get("/campaigns").status_code for _ in range(3)]


def test_the_schema_needs_no_token_and_an_unknown_route_answers_in_json(bot):
    assert "/api/v1/log" in Caller().read("/openapi.json")["paths"]
    for caller, status in ((Caller(), 401), (bot, 404)):
        assert [caller.get(path).status_code for path in ("/", "/nothing")] == [status, status]
        assert caller.get("/nothing").json()["detail"]


def test_a_sheet_is_explained_to_its_player_and_not_to_the_party(campaign, wulfric, bot, fellow):
    def lines_for(caller):
        return {line["key"]: line for line in caller.read(f"/characters/{wulfric.pk}")["sheet"]}

    own = lines_for(bot)
    seen_by_the_party = lines_for(Caller.of(campaign, fellow.user))

    assert sum(term["amount"] for term in own["physique"]["terms"]) == own["physique"]["value"]
    assert seen_by_the_party["physique"]["terms"] == []
    assert "calling" in own.keys() - seen_by_the_party.keys()


def test_no_secret_reaches_a_players_token_or_a_gms_that_was_not_made_for_them(campaign, gm, player, fellow):
    set_rules(gm, campaign, secret_piety=True)
    wulfric = approve(build(campaign, player.user, knight()))
    other = approve(build(campaign, fellow.user))
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 1})
    hidden = campaign.characters.get(hidden=True)
    act(fellow, other, "note", note=SECRET)
    act(gm, hidden, "throw", dice="d6", why=SECRET, secret=False)
    act(gm, campaign, "throw", dice="d6", why=SECRET, secret=True)
    act(gm, wulfric, "track", tracker="piety", way="gain", amount=7350, why=SECRET)
    prepare(campaign, [], f"{SECRET}: Toughness 7350")
    fight(campaign, [wulfric], f"Grendel: Toughness 7350, Notes {SECRET}")
    paths = ["/campaigns", "/characters", "/encounters", "/feed", "/log"]
    paths += [f"/characters/{character.pk}" for character in (wulfric, other, hidden)]

    def all_read_by(person, **ticked):
        page = person.open("connections", campaign).press("Make a token", {"name": "Overlay", **ticked})
        caller = Caller(page.attribute("#secret", "value"))
        return "".join(caller.get(path).content.decode() for path in paths)

    secrets = rf"{SECRET}|[ :+]7350\b|{hidden.pk}"
    assert len(set(re.findall(secrets, all_read_by(gm, sees_secrets="on")))) >= 3
    assert re.findall(secrets, all_read_by(player, sees_secrets="on")) == []
    assert re.findall(secrets, all_read_by(gm) + all_read_by(gm, may_play="on")) == []
    assert "Grendel" in all_read_by(player)
    assert "Grendel" in all_read_by(gm)


def test_a_gms_token_plays_as_the_gm_and_is_answered_as_the_party(campaign, gm, player):
    set_rules(gm, campaign, secret_piety=True)
    wulfric = approve(build(campaign, player.user, knight()))
    bot = Caller.of(campaign, gm.user, sees_secrets=False)
    path = f"/characters/{wulfric.pk}"

    assert bot.post(f"{path}/trackers", tracker="piety", change=7350).json() == {"items": []}
    assert values(wulfric)["piety"] == 7350
    for action in ("track", "adjust"):
        assert "iety" not in bot.post(f"{path}/actions/{action}").content.decode()
    for secret, count in ((True, 0), (False, 1)):
        assert len(bot.post("/party/actions/throw", answers={"dice": "d6", "secret": secret}).json()["items"]) == count


def test_secrets_are_marked_for_a_token_that_sees_them(campaign, wulfric, gm):
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 1})
    for subject, secret in ((wulfric, False), (wulfric, True)):
        act(gm, subject, "throw", dice="d6", secret=secret)
    bot = Caller.of(campaign, gm.user)

    assert [entry["secret"] for entry in bot.read("/log")["items"]] == [False, True]
    assert sorted(character["hidden"] for character in bot.read("/characters")["items"]) == [False, True]


def test_a_players_token_does_not_gain_secrets_when_they_become_a_gm(campaign, bot, gm, player):
    act(gm, campaign, "throw", dice="d6", secret=True)

    change_member(campaign, gm.user, campaign.members.get(user=player.user).pk, "promote")

    assert bot.read("/log")["items"] == []


def reset(person):
    Person().open(reset_path(person.user)).press("Set it", dict.fromkeys(["new_password1", "new_password2"], NEW))


def change(person):
    passwords = {"oldpassword": PASSWORD, "password1": NEW, "password2": NEW}
    person.open("account_change_password").press("Change password", passwords)


def set_by_command(person):
    person.user.set_password(NEW)
    person.user.save()


@pytest.mark.parametrize("replace", [reset, change, set_by_command])
def test_a_new_password_ends_its_accounts_tokens_and_calendar_links(campaign, bot, player, fellow, replace):
    link = player.open("connections", campaign).press("Get a calendar").attribute("#calendar [readonly]", "value")
    others = Caller.of(campaign, fellow.user)
    player.user.refresh_from_db()

    replace(player)

    assert bot.get("/campaigns").status_code == 401
    assert Person().client.get(link).status_code == 404
    assert others.get("/campaigns").status_code == 200


def test_every_fault_is_json_that_a_page_elsewhere_may_read(bot, monkeypatch):
    client = Client(raise_request_exception=False, headers={"Origin": "null", "Authorization": f"Bearer {bot.secret}"})

    def fault_of(response):
        assert response["Access-Control-Allow-Origin"] == "*"
        return response.status_code, response.json()["detail"]

    assert fault_of(client.delete("/api/v1/log")) == (405, "This route takes only GET.")
    assert fault_of(client.get("/api/v2/log"))[0] == 404
    assert fault_of(client.post("/api/v1/party/actions/throw", CONTENT_LENGTH=str(2**30)))[0] == 413
    with monkeypatch.context() as broken:
        broken.setattr(reading, "_page", lambda *args: 1 / 0)
        assert fault_of(client.get("/api/v1/log"))[0] == 500
    with monkeypatch.context() as outage:
        lose_the_database(outage)
        assert fault_of(client.get("/api/v1/log")) == (503, health.DATABASE_AWAY)


def test_a_browser_may_send_a_token_to_the_api_and_read_no_page(db):
    asking = {"Origin": "https://overlay.example", "Access-Control-Request-Method": "POST"}

    answer = Client().options("/api/v1/party/actions/throw", headers=asking)

    assert answer.status_code == 200
    assert {"authorization", "idempotency-key"} <= set(answer["Access-Control-Allow-Headers"].split(", "))
    assert "Access-Control-Allow-Credentials" not in answer
    assert "Access-Control-Allow-Origin" not in Client().get("/", headers=asking)


@pytest.mark.parametrize("route", ["/feed", "/log"])
def test_a_cursor_gives_each_item_once_in_order(campaign, wulfric, gm, route, monkeypatch):
    monkeypatch.setattr(reading, "ITEMS_A_PAGE", 2)
    for count in range(1, 4):
        act(gm, wulfric, "gain", item="Rope", count=count, why="")
    caller = Caller.of(campaign, gm.user)
    pages = [caller.read(route)]

    while pages[-1]["more"]:
        pages.append(caller.read(f"{route}?after={pages[-1]['cursor']}"))

    rows = campaign.feed if route == "/feed" else campaign.entries
    assert [item["id"] for page in pages for item in page["items"]] == sorted(rows.values_list("pk", flat=True))
    assert caller.read(f"{route}?after={pages[-1]['cursor']}") == {**pages[-1], "items": []}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_by_what_its_character_lists(campaign, player, bot):
    character = approve(build(campaign, player.user))
    path = f"/characters/{character.pk}"
    listed = bot.read(path)

    answers = [bot.post(f"{path}/rolls", roll=roll["key"]) for roll in listed["rolls"][:1]]
    for tracker in listed["trackers"][:1]:
        change = -1 if tracker["most"] else 1
        answers.append(bot.post(f"{path}/trackers", tracker=tracker["key"], change=change))
        assert values(character)[tracker["key"]] == tracker["value"] + change

    assert {answer.status_code for answer in answers} == {200}
    assert all(answer.json()["items"][0]["text"] for answer in answers)


def test_a_repeat_acts_once_and_a_key_cannot_be_used_for_another_request(wulfric, bot):
    path = f"/characters/{wulfric.pk}/actions/throw"

    first = bot.post(path, key="one", answers={"dice": "d100", "why": "Luck"})
    repeat = bot.post(path, key="one", answers={"why": "Luck", "dice": "d100"})

    assert repeat.json() == first.json()
    assert bot.post(path, key="one", answers={"dice": "d6"}).status_code == 409
    assert wulfric.entries.count() == 1


def test_an_action_says_what_it_needs_or_why_it_is_refused(wulfric, bot):
    path = f"/characters/{wulfric.pk}/actions"

    (question,) = bot.post(f"{path}/money").json()["questions"]
    overspent = bot.post(f"{path}/money", answers={"way": "spend", "coin240": 999_999})

    assert (question["key"], [option["key"] for option in question["options"]]) == ("way", ["spend", "gain", "give"])
    assert (overspent.status_code, "cannot go below 0" in overspent.json()["detail"]) == (409, True)
    assert bot.post(f"{path}/adjust").status_code == 409
    assert not wulfric.entries.exists()


def test_dice_cannot_be_given_as_answers(campaign, wulfric, bot, gm, dice):
    set_rules(gm, campaign, typed_play_dice=True)
    dice.append(3)

    done = bot.post(f"/characters/{wulfric.pk}/actions/throw", answers={"dice": "d20", "dice.dice": "20"})

    assert done.json()["items"][0]["rolls"][0]["faces"] == [3]


@pytest.mark.django_db(transaction=True)
def test_the_script_in_the_docs_runs(live_server, wulfric, bot):
    page = (Path(__file__).parents[3] / "docs" / "api.md").read_text()
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    environment = {**os.environ, "KINROLL_TOKEN": bot.secret, "KINROLL_SITE": live_server.url, "no_proxy": "*"}

    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)

    assert output == f"The Danelaw ['Wulfric']\n{wulfric.entries.get().text}\n"
