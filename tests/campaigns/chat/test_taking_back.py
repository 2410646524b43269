"""What is undone, hidden or switched off does not reach the channel, or leaves it."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from campaigns.chat import discord as calls
from campaigns.chat.delivery import forget_old_lines
from campaigns.models import ChatPost
from characters.building import attempts
from characters.desk.members.writes import change_member
from characters.desk.writes import set_place
from characters.kin import writes as kin
from characters.models import Tie
from characters.play import writes as play
from characters.play.undoing import plan_undo
from tests.cases import knight
from tests.characters.kin.clan import make_kin, new_relative
from tests.discord import ADDRESS, BROKEN, DELETED, FORBIDDEN, HOOK, OTHER_ADDRESS, OTHER_HOOK
from tests.factories import approve, build, send_back, submit
from tests.fights import fight, member_of, priest

from .helpers import after_the_wait, as_read, deliver_all, reasons, roll

THREAD = "112233445566778899"


@pytest.fixture
def undo(campaign, gm):
    def undo(action):
        member = member_of(campaign, gm)
        play.undo(member, action, plan_undo(member, action).digest)

    return undo


def during_the_next(monkeypatch, call, happen):
    """Something happens once Discord has a call, and before its answer is noted."""
    make_the_call = getattr(calls, call)

    def interrupted(*args):
        monkeypatch.setattr(calls, call, make_the_call)
        answer = make_the_call(*args)
        happen()
        return answer

    monkeypatch.setattr(calls, call, interrupted)


def test_an_undone_roll_that_waits_is_never_posted(channel, wulfric, player, undo):
    undo(roll(player, wulfric, "slip"))
    deliver_all()

    assert channel.paths == []


@pytest.mark.parametrize("thread", ["", THREAD])
def test_an_undone_roll_leaves_its_post_and_the_last_takes_the_post_along(
    channel, campaign, wulfric, gm, player, undo, thread
):
    gm.open("discord", campaign).press("Save", {"address": f"{ADDRESS}?thread_id={thread}" if thread else ""})
    first, second = roll(player, wulfric, "first"), roll(player, wulfric, "second")
    deliver_all()

    undo(first)
    deliver_all()
    assert (reasons(channel), list(channel.posts)) == (["second"], [(HOOK, thread, "1")])
    assert channel.messages[0]["allowed_mentions"] == {"parse": []}

    undo(second)
    deliver_all()
    assert channel.posts == {}


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_roll_that_goes_along_with_an_undo_is_taken_out(channel, campaign, gm, player, undo):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf")
    gm.open("screen", campaign).press("Next").press("Attack Edric")
    attack = campaign.entries.filter(text__contains="attacks").latest("pk").action
    deliver_all()
    before = channel.lines
    player.open("character", edric).press("#prompts button")
    deliver_all()
    assert channel.lines[len(before)].startswith("🎲 **Edric**")

    undo(attack)
    deliver_all()

    assert channel.lines == before


def test_a_roll_that_is_undone_while_it_is_posted_is_taken_out(channel, wulfric, player, undo, monkeypatch):
    slip, _ = roll(player, wulfric, "slip"), roll(player, wulfric, "kept")
    during_the_next(monkeypatch, "post", lambda: undo(slip))
    deliver_all()

    assert reasons(channel) == ["kept"]


def test_a_roll_that_is_undone_while_its_post_is_edited_is_taken_out(channel, wulfric, player, undo, monkeypatch):
    first, second, _ = (roll(player, wulfric, why) for why in ("first", "second", "kept"))
    deliver_all()
    undo(first)
    during_the_next(monkeypatch, "edit", lambda: undo(second))
    deliver_all()

    assert reasons(channel) == ["kept"]


@pytest.mark.parametrize(("days", "shown"), [(29, ["kept"]), (31, ["slip", "kept"])])
def test_a_roll_can_be_taken_out_for_thirty_days(channel, wulfric, player, undo, days, shown):
    slip, _ = roll(player, wulfric, "slip"), roll(player, wulfric, "kept")
    deliver_all()
    ChatPost.objects.update(at=F("at") - timedelta(days=days))
    forget_old_lines()
    undo(slip)
    deliver_all()

    assert reasons(channel) == shown


def test_a_post_that_cannot_be_edited_is_deleted(channel, wulfric, player, undo):
    slip, _ = roll(player, wulfric, "slip"), roll(player, wulfric, "beside it")
    deliver_all()
    channel.is_archived = True
    undo(slip)
    deliver_all()

    assert channel.posts == {}


def test_a_post_that_a_moderator_deleted_does_not_end_posting(channel, wulfric, player, undo):
    slip = roll(player, wulfric, "slip")
    deliver_all()
    channel.posts.clear()
    undo(slip)
    roll(player, wulfric, "next")
    deliver_all()

    assert reasons(channel) == ["next"]


def test_a_correction_waits_out_an_outage_and_holds_up_no_post(channel, wulfric, player, undo):
    slip = roll(player, wulfric, "slip")
    deliver_all()
    undo(slip)
    roll(player, wulfric, "next")
    channel.troubles.append(BROKEN)
    after_the_wait()
    after_the_wait()
    assert reasons(channel) == ["slip", "next"]

    deliver_all()
    assert reasons(channel) == ["next"]


def test_the_gm_is_told_of_a_post_that_cannot_be_taken_back(channel, wulfric, gm, player, undo):
    slip = roll(player, wulfric, "slip")
    deliver_all()
    undo(slip)
    channel.troubles += [FORBIDDEN] * 4
    deliver_all()
    roll(player, wulfric, "next")
    deliver_all()

    assert reasons(channel) == ["slip", "next"]
    assert "could not take back a post" in gm.open("home").text()


def test_a_new_webhook_gets_no_old_line_and_the_old_one_corrects_its_own(channel, campaign, wulfric, gm, player, undo):
    slip = roll(player, wulfric, "slip")
    deliver_all()
    roll(player, wulfric, "waiting")
    gm.open("discord", campaign).press("Save", {"address": OTHER_ADDRESS})
    undo(slip)
    roll(player, wulfric, "next")
    deliver_all()

    assert (reasons(channel), [hook for hook, _, _ in channel.posts]) == (["next"], [OTHER_HOOK])


def test_an_old_webhook_that_is_gone_does_not_end_the_new_one(channel, campaign, wulfric, gm, player, undo):
    slip = roll(player, wulfric, "slip")
    deliver_all()
    gm.open("discord", campaign).press("Save", {"address": OTHER_ADDRESS})
    undo(slip)
    roll(player, wulfric, "next")
    channel.troubles.append(DELETED)
    deliver_all()

    assert reasons(channel) == ["slip", "next"]


def test_a_topic_that_is_switched_off_drops_what_waits_and_is_still_corrected(
    channel, campaign, wulfric, gm, player, undo
):
    slip, _ = roll(player, wulfric, "slip"), roll(player, wulfric, "posted")
    deliver_all()
    roll(player, wulfric, "waiting")
    gm.open("discord", campaign).press("Save", {"topics": []})
    undo(slip)
    deliver_all()

    assert reasons(channel) == ["posted"]


def test_what_waits_of_an_npc_is_dropped_when_it_is_hidden(channel, campaign, wulfric, gm, player):
    gm.open("npcs", campaign).press("Roll them up", {"q.count": 1})
    npc = campaign.characters.get(hidden=True)
    set_place(npc, gm.user, "show")
    roll(gm, npc, "posted", secret=False)
    deliver_all()
    roll(gm, npc, "waiting", secret=False)
    fight(campaign, [npc], "Wolf")
    roll(player, wulfric, "another")
    set_place(npc, gm.user, "hide")
    deliver_all()

    assert (reasons(channel), len(channel.lines)) == (["posted", "another"], 2)


@pytest.mark.parametrize("how", ["withdrawn", "sent back", "removed"])
def test_news_of_a_sheet_that_no_longer_holds_is_dropped(channel, campaign, gm, player, how):
    draft = build(campaign, player.user, knight())
    if how == "withdrawn":
        attempts.withdraw(submit(draft), player.user, uuid4())
    elif how == "sent back":
        send_back(approve(draft))
    else:
        submit(draft)
        change_member(campaign, gm.user, member_of(campaign, player).pk, "remove")
    deliver_all()

    assert channel.paths == []


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_tie_that_ends_while_it_waits_is_not_posted(channel, campaign, gm):
    berta = new_relative(campaign, "Berta", [1, 1, 2])[1]
    make_kin(berta, new_relative(campaign, "Cunrad", [1, 1, 2])[1])
    kin.end(berta, Tie.objects.get().pk, gm.user, as_gm=True)
    deliver_all()

    assert channel.paths == []


def test_a_turn_that_is_stepped_back_from_is_taken_out(channel, campaign, wulfric, gm):
    fight(campaign, [wulfric], "Wolf")
    gm.open("screen", campaign).press("Next")
    deliver_all()
    gm.open("screen", campaign).press("Back")
    deliver_all()

    assert as_read(channel.lines) == ["⚔️ Round 1: over to Wulfric"] * 2


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_turn_that_an_undo_gives_back_is_taken_out(channel, campaign, gm, player, undo):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf x2")
    gm.open("screen", campaign).press("Next").press("Attack Edric").press("Attack Edric")
    deliver_all()
    assert as_read(channel.lines)[-1] == "⚔️ Round 1: over to Wolf 2"

    undo(campaign.entries.filter(text__contains="attacks").latest("pk").action)
    deliver_all()

    assert as_read(channel.lines)[-1] == "⚔️ Round 1: over to Wolf 1"


def test_with_no_webhook_neither_a_roll_nor_its_undo_asks_for_a_line(wulfric, player, undo):
    with CaptureQueriesContext(connection) as queries:
        undo(roll(player, wulfric, "slip"))

    assert [query for query in queries if "chatpost" in query["sql"] or "webhook" in query["sql"]] == []
