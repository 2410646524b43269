"""Posting to a Discord channel, against a mock of it."""

import logging
import os
import re
import signal
from datetime import timedelta
from multiprocessing import get_context
from uuid import uuid4

import pytest
from django.db import connections
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from campaigns.chat.delivery import deliver
from campaigns.models import ChatPost, Webhook
from characters.encounters import writes as encounters
from characters.moves.reminders import remind_channels
from characters.play.writes import perform_for_foe
from kinroll.serving.housekeeping import take_up_lost_tasks
from tests.cases import knight
from tests.characters.exchange.helpers import download_file
from tests.characters.kin.clan import make_kin, new_relative
from tests.discord import ADDRESS, BROKEN, DELETED, HOOK, RATE_LIMITED
from tests.factories import act, approve, build
from tests.fights import fight, member_of
from tests.working import work

SECRET = "Zanzibar"


@pytest.fixture
def channel(discord, campaign, gm, settings):
    settings.PUBLIC_URL = "https://kinroll.example"
    gm.open("discord", campaign).press("Connect", {"address": ADDRESS})
    campaign.refresh_from_db()
    return discord


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


def after_the_wait():
    """Run what is queued, as if its time had come."""
    Webhook.objects.update(not_before=timezone.now())
    work(even_later=True)


def deliver_all():
    for _ in range(30):
        if ChatPost.objects.exists():
            after_the_wait()


def as_read(lines):
    """The lines as Discord shows them, without their links."""
    return [re.sub(r"\\(.)|\*\*| · \[\w+( \w+)?\]\(\S+\)", lambda sign: sign[1] or "", line) for line in lines]


def seconds_to_wait():
    return round((Webhook.objects.get().not_before - timezone.now()).total_seconds())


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
    deliver.call(str(campaign.pk))

    assert (len(channel.paths), seconds_to_wait()) == (1, 7)
    assert DBTaskResult.objects.filter(status="READY").count() == 1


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


def run_one_task_and_be_killed(channel):
    """A worker in a process of its own takes a task, and is killed while Discord has its call."""
    Webhook.objects.update(not_before=timezone.now())
    queued = DBTaskResult.objects.filter(status="READY").first()
    DBTaskResult.objects.filter(status="READY").exclude(pk=queued.pk).delete()
    queued.claim("the doomed worker")
    connections.close_all()
    for connection in connections.all():
        getattr(connection, "close_pool", lambda: None)()
    worker = get_context("fork").Process(target=deliver.call, args=queued.args_kwargs["args"])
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
    grendel = encounter.combatants.get(character=None)
    channel.troubles += [BROKEN, RATE_LIMITED, lambda: None]

    for number in range(24):
        act(player, wulfric, "throw", dice="d1", why=f"Try {number} @everyone {'and so on ' * 15}")
        if number % 8 == 0:
            act(gm, campaign, "throw", dice="d6", why=SECRET, secret=True)
            act(gm, hidden, "throw", dice="d6", why=SECRET, secret=False)
            act(player, wulfric, "note", note=SECRET)
            perform_for_foe(host, grendel.pk, "throw", {"dice": "d6+7350", "why": SECRET}, uuid4())
            after_the_wait()
        if number == 20:
            run_one_task_and_be_killed(channel)
            take_up_lost_tasks()
    encounter.refresh_from_db()
    encounters.end_turn(host, encounter.pk, encounter.moment)
    deliver_all()

    lines = as_read(channel.lines)
    assert lines[:2] == ["📜 Wulfric is ready for the GM", "✅ Wulfric is approved"]
    assert [line.startswith("⚔️ Round 1: over to") for line in (lines[2], lines[-1])] == [True, True]
    assert [int(re.search(r"Try (\d+)", line)[1]) for line in lines[3:-1]] == list(range(24))
    assert len(channel.messages) < 8
    assert not re.search(rf"{SECRET}|7350|{hidden.name}|(?<!\\)@", "\n".join(channel.lines))
