"""Posting to a Discord channel, against a mock of it."""

import logging
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import timedelta
from importlib.metadata import version
from multiprocessing import get_context
from uuid import uuid4

import pytest
from django.db import connections
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from campaigns.chat import delivery
from campaigns.chat.delivery import deliver
from campaigns.models import ChatPost, Webhook
from characters.encounters import writes as encounters
from characters.moves.reminders import remind_channels
from characters.play.writes import perform
from tests.cases import knight
from tests.characters.exchange.helpers import download_file
from tests.characters.kin.clan import make_kin, new_relative
from tests.discord import ADDRESS, BROKEN, DELETED, FORBIDDEN, HOOK, OTHER_ADDRESS, OTHER_HOOK, RATE_LIMITED
from tests.factories import CampaignFactory, act, approve, build
from tests.fights import fight, member_of

from .helpers import after_the_wait, as_read, deliver_all, reasons, roll, seconds_to_wait

SECRET = "Zanzibar"


def test_a_gm_sends_a_test_and_no_page_waits_for_it(channel, campaign, gm):
    page = gm.open("discord", campaign).press("Send a test")
    assert "1 line is on the way" in page.text("#channel")
    assert channel.paths == []

    deliver_all()

    link = f"https://kinroll.example{campaign.get_absolute_url()}"
    assert channel.lines == [f"🎲 Kinroll will post here for **The Danelaw** · [party]({link})"]
    assert channel.messages[0]["allowed_mentions"] == {"parse": []}
    assert "The last post went just now" in gm.open("discord", campaign).text("#channel")


def test_an_address_that_is_not_discords_is_refused_and_not_shown_again(campaign, gm):
    page = gm.open("discord", campaign).press("Connect", {"address": f"https://example.org/api/webhooks/{HOOK}"})

    assert "not a webhook’s address" in page.text(".fault")
    assert HOOK not in page.html
    assert not Webhook.objects.exists()


def test_the_address_is_never_shown_logged_queued_or_exported(channel, campaign, wulfric, gm, player, caplog):
    caplog.set_level(logging.DEBUG)
    channel.troubles += [BROKEN, lambda: None]
    roll(player, wulfric, "first")
    deliver_all()

    pages = [gm.open(view, campaign).html for view in ("discord", "connections", "activity", "desk")]
    tasks = repr(list(DBTaskResult.objects.values()))
    assert "s3cr3t" not in repr([pages, tasks, caplog.text, download_file(player, wulfric)])


def test_only_the_chosen_topics_are_posted(channel, campaign, gm, player):
    gm.open("discord", campaign).press("Save", {"topics": ["rolls"]})

    act(player, approve(build(campaign, player.user, knight())), "throw", dice="d1", why="")
    deliver_all()

    assert as_read(channel.lines) == ["🎲 Wulfric Rolled 1 on d1. `d1: 1`"]


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_tie_is_posted_once(channel, campaign):
    make_kin(new_relative(campaign, "Berta", [1, 1, 2])[1], new_relative(campaign, "Cunrad", [1, 1, 2])[1])
    deliver_all()

    (line,) = as_read(channel.lines)
    assert re.fullmatch("🌿 (Berta and Cunrad|Cunrad and Berta) are siblings, by the noble line", line)


def test_a_rate_limit_is_waited_out(channel, campaign, gm):
    channel.troubles.append(RATE_LIMITED)
    gm.open("discord", campaign).press("Send a test")

    after_the_wait()
    deliver(campaign.pk)

    assert (len(channel.paths), seconds_to_wait()) == (1, 7)


def test_an_empty_bucket_is_waited_for_before_discord_must_refuse(channel, campaign, gm):
    waits = []
    for _ in range(5):
        gm.open("discord", campaign).press("Send a test")
        after_the_wait()
        waits.append(seconds_to_wait() > 2)

    assert waits == [False, False, False, False, True]


def test_a_redirect_is_not_followed(channel, campaign, gm):
    channel.troubles.append((307, {}, {"Location": f"{channel.url}/elsewhere"}))
    gm.open("discord", campaign).press("Send a test")

    after_the_wait()

    assert len(channel.paths) == 1
    assert "status 307" in gm.open("discord", campaign).text("#channel")


def test_a_deleted_webhook_is_switched_off_and_the_gm_is_told(channel, campaign, wulfric, gm, player):
    channel.troubles.append(DELETED)

    roll(player, wulfric, "first")
    deliver_all()
    act(player, wulfric, "throw", dice="d6", why="")
    deliver_all()

    assert len(channel.paths) == 1
    assert "stopped posting to Discord" in gm.open("home").text()
    assert "has been deleted in Discord" in gm.open("discord", campaign).text("#channel")


def test_a_reminder_goes_once_a_day_before_and_names_who_has_a_move(channel, campaign, gm, player):
    build(campaign, player.user, knight(without=["calling"]))

    def set_game_night(hours_from_now):
        at = timezone.now() + timedelta(hours=hours_from_now)
        gm.open("campaign-details", campaign).press("Save", {"q.game_night": f"{at:%F}", "q.game_time": f"{at:%R}"})
        remind_channels()
        remind_channels()
        deliver_all()

    set_game_night(26)
    assert channel.lines == []
    set_game_night(23)

    heading, *moves = as_read(channel.lines)
    assert re.fullmatch(r"📅 Game night for The Danelaw is <t:\d+:F>", heading)
    assert moves == ["player, please finish your character", "fellow, please start your character"]


def test_a_reminder_says_who_is_coming_and_none_goes_for_a_skipped_night(channel, campaign, gm, player, fellow):
    at = timezone.now() + timedelta(hours=5)
    gm.open("campaign-details", campaign).press("Save", {"q.game_night": f"{at:%F}", "q.game_time": f"{at:%R}"})
    player.open("home").press("Yes")
    fellow.open("home").press("No")
    remind_channels()
    gm.open("schedule", campaign).press("Skip")
    remind_channels()
    deliver_all()
    assert channel.lines == []

    gm.open("schedule", campaign).press("Put back")
    remind_channels()
    deliver_all()

    assert as_read(channel.lines)[1:] == ["Coming: player", "Not coming: fellow", "player, please start your character"]


def test_a_reminder_that_waits_follows_game_night(channel, campaign, gm):
    soon = (timezone.now() + timedelta(hours=5)).replace(minute=0, second=0, microsecond=0)
    for at in (soon, soon + timedelta(minutes=30)):
        gm.open("campaign-details", campaign).press("Save", {"q.game_night": f"{at:%F}", "q.game_time": f"{at:%R}"})
        remind_channels()
    deliver_all()

    assert re.findall(r"<t:(\d+)", "".join(channel.lines)) == [str(int(at.timestamp()))]


@pytest.mark.parametrize(("site", "given"), [("https://kinroll.example",) * 2, ("", "http://localhost")])
def test_the_user_agent_has_the_form_that_discord_asks_for(channel, campaign, gm, settings, site, given):
    settings.PUBLIC_URL = site
    gm.open("discord", campaign).press("Send a test")
    deliver_all()

    assert channel.user_agent == f"DiscordBot ({given}, {version('kinroll')})"


@pytest.mark.parametrize("code", [200000, 240000, 50035, 987654, None])
def test_a_refused_message_is_dropped_and_no_other(channel, campaign, wulfric, player, code):
    channel.troubles.append((400, {"code": code}, {}))
    roll(player, wulfric, "first")
    after_the_wait()
    roll(player, wulfric, "second")
    deliver_all()

    assert reasons(channel) == ["second"]


def test_lines_that_shared_a_post_with_a_blocked_one_are_posted(channel, wulfric, player):
    channel.blocked_word = "rude"
    for why in ("first", "rude", "third"):
        roll(player, wulfric, why)
    deliver_all()

    assert reasons(channel) == ["first", "third"]


def test_the_gm_is_told_once_when_every_message_is_blocked(channel, campaign, wulfric, gm, player):
    channel.blocked_word = "rude"
    for why in ["rude"] * 6 + ["polite"]:
        roll(player, wulfric, why)
    deliver_all()

    assert gm.open("home").text().count("had several posts refused by Discord") == 1
    assert reasons(channel) == ["polite"]


@pytest.mark.parametrize(
    ("refusal", "fault"),
    [
        (FORBIDDEN, "status 403"),
        ((404, "A proxy's page", {}), "status 404"),
        ((400, {"code": 220001}, {}), "needs a thread_id"),
        ((400, {"code": 10003}, {}), "no such channel or thread"),
    ],
)
def test_a_refusal_that_goes_on_stops_posting_until_a_gm_asks(channel, campaign, wulfric, gm, player, refusal, fault):
    channel.troubles += [refusal] * 4
    roll(player, wulfric, "kept")
    deliver_all()

    assert (channel.troubles, reasons(channel)) == ([], [])
    assert gm.open("home").text().count("stopped posting to Discord") == 1
    assert "Discord" not in player.open("home").text()
    page = gm.open("discord", campaign)
    assert fault in page.text("#channel")

    page.press("Send a test")
    deliver_all()

    assert reasons(channel) == ["kept"]


def test_a_long_outage_is_told_once_and_waited_out(channel, wulfric, gm, player):
    channel.troubles += [BROKEN] * 7
    roll(player, wulfric, "kept")
    waits = []
    for _ in range(8):
        after_the_wait()
        waits.append(Webhook.objects.get().not_before - timezone.now())

    assert [wait // timedelta(minutes=2) for wait in waits] == [0, 0, 0, 2, 7, 7, 7, 0]
    assert gm.open("home").text().count("cannot post to Discord") == 1
    assert reasons(channel) == ["kept"]


def test_a_line_is_given_up_after_a_day(channel, wulfric, player):
    roll(player, wulfric, "stale")
    ChatPost.objects.update(at=timezone.now() - timedelta(hours=25))
    roll(player, wulfric, "fresh")
    deliver_all()

    assert reasons(channel) == ["fresh"]


def test_a_line_queues_no_task(channel, wulfric, player):
    tasks = DBTaskResult.objects.count()

    roll(player, wulfric, "first")

    assert DBTaskResult.objects.count() == tasks


def test_an_answer_that_never_ends_is_given_up(channel, campaign, gm, monkeypatch):
    monkeypatch.setattr("campaigns.chat.discord.SECONDS_TO_ANSWER", 0.2)

    def trickle(handler, *answer):
        with suppress(OSError):
            handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 1000000\r\n\r\n")
            while True:
                handler.wfile.write(b" ")
                time.sleep(0.01)

    monkeypatch.setattr(channel.RequestHandlerClass, "_send", trickle)
    gm.open("discord", campaign).press("Send a test")
    after_the_wait()

    assert "could not be reached" in gm.open("discord", campaign).text("#channel")


def test_an_unexpected_error_is_logged_without_the_address_and_tried_again(
    channel, wulfric, player, monkeypatch, caplog
):
    def fail(path, text):
        raise ValueError(path)

    roll(player, wulfric, "kept")
    with monkeypatch.context() as patch:
        patch.setattr("campaigns.chat.discord.post", fail)
        after_the_wait()
    deliver_all()

    assert "ValueError" in caplog.text
    assert "s3cr3t" not in caplog.text
    assert reasons(channel) == ["kept"]


@pytest.mark.django_db(transaction=True)
def test_a_hanging_webhook_holds_up_no_other_and_no_second_worker_overtakes_it(channel, campaign, game, gm):
    other = CampaignFactory(game=game, owner=gm.user, name="Mercia")
    gm.open("discord", other).press("Connect", {"address": OTHER_ADDRESS})
    has_the_call, may_end = threading.Event(), threading.Event()

    def hang():
        has_the_call.set()
        may_end.wait()

    channel.troubles.append(hang)
    first, second = delivery.Sender(), delivery.Sender()
    with first.pool, second.pool:
        try:
            gm.open("discord", campaign).press("Send a test")
            first.look()
            assert has_the_call.wait(60)
            gm.open("discord", other).press("Send a test")
            first.look()
            first.sending[other.pk].result()
            # Giving the address again ends a pause, but not a lease.
            gm.open("discord", campaign).press("Save", {"address": ADDRESS})
            second.look()

            assert not first.sending[campaign.pk].done()
            assert second.sending == {}
            assert [hook for hook, _, _ in channel.posts] == [OTHER_HOOK]
        finally:
            may_end.set()
    deliver_all()

    assert [hook for hook, _, _ in channel.posts] == [OTHER_HOOK, HOOK]


def test_serving_pages_loads_neither_httpx_nor_icalendar():
    code = "import django, sys; django.setup(); import kinroll.urls; print({'httpx', 'icalendar'} & set(sys.modules))"
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}

    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "set()\n"


def send_and_be_killed(channel, campaign):
    """A worker in a process of its own is killed while Discord has its call."""
    Webhook.objects.update(not_before=timezone.now())
    connections.close_all()
    for connection in connections.all():
        getattr(connection, "close_pool", lambda: None)()
    worker = get_context("fork").Process(target=deliver, args=[campaign.pk])
    channel.troubles.insert(0, lambda: os.kill(worker.pid, signal.SIGKILL))
    worker.start()
    worker.join()
    assert worker.exitcode == -signal.SIGKILL


@pytest.mark.django_db(transaction=True)
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_evening_is_posted_in_order_and_without_its_secrets_through_every_trouble(channel, campaign, gm, player):
    wulfric = approve(build(campaign, player.user, knight()))
    host = member_of(campaign, gm)
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 1})
    hidden = campaign.characters.get(hidden=True)
    encounter = fight(campaign, [wulfric], f"Grendel: Toughness 7350, Notes {SECRET}")
    grendel = encounter.combatants.get(holder__character=None)
    channel.troubles += [BROKEN, RATE_LIMITED, lambda: None]

    for number in range(24):
        act(player, wulfric, "throw", dice="d1", why=f"Try {number} @everyone {'and so on ' * 15}")
        if number % 8 == 0:
            act(gm, campaign, "throw", dice="d6", why=SECRET, secret=True)
            act(gm, hidden, "throw", dice="d6", why=SECRET, secret=False)
            act(player, wulfric, "note", note=SECRET)
            perform(host, grendel.pk, "throw", {"dice": "d6+7350", "why": SECRET}, uuid4())
            after_the_wait()
        if number == 20:
            send_and_be_killed(channel, campaign)
            Webhook.objects.update(leased_until=timezone.now())
    encounter.refresh_from_db()
    encounters.end_turn(host, encounter.pk, encounter.moment)
    deliver_all()

    lines = as_read(channel.lines)
    assert lines[:2] == ["📜 Wulfric is ready for the GM", "✅ Wulfric is approved"]
    assert [line.startswith("⚔️ Round 1: over to") for line in (lines[2], lines[-1])] == [True, True]
    assert [int(re.search(r"Try (\d+)", line)[1]) for line in lines[3:-1]] == list(range(24))
    assert len(channel.messages) < 8
    assert not re.search(rf"{SECRET}|7350|{hidden.name}|(?<!\\)@", "\n".join(channel.lines))
