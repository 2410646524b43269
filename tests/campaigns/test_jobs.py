"""Long work, which a request hands to the worker."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from campaigns.jobs import writes
from campaigns.models import Job
from characters.desk.members.writes import change_member
from characters.desk.rules.writes import under_earlier_rules
from characters.desk.writes import keep_seat
from kinroll import health
from kinroll.serving import housekeeping
from tests.cases import knight, thief
from tests.factories import approve, build, edit_row
from tests.working import work


@pytest.fixture(autouse=True)
def no_time_in_a_request(settings):
    settings.SECONDS_OF_WORK_IN_A_REQUEST = 0


def npcs(campaign):
    return campaign.characters.filter(hidden=True).count()


@pytest.fixture
def making_npcs(campaign, gm):
    """The form, which has been sent once."""
    form = gm.open("npcs", campaign).form("Roll them up")
    form.data["q.count"] = 3
    form.send()
    return form


def test_a_job_shows_its_progress_and_its_result_waits(campaign, gm, making_npcs):
    page = making_npcs.send()
    assert "0 of 3" in page.text("#job")

    work()

    assert npcs(campaign) == 3
    assert "Made." in gm.open("home").follow("Open", within="#moves").text("#job")
    assert gm.open("home").text("#moves") == ""


def test_a_slice_that_runs_again_after_a_crash_makes_nothing_twice(campaign, making_npcs):
    work()
    Job.objects.update(done=1, outcome="")

    writes.run.enqueue(job_id=str(Job.objects.get().pk))
    work()

    assert npcs(campaign) == 3


def test_a_job_stops_when_its_gm_no_longer_is_one(campaign, gm, fellow):
    member = campaign.members.get(user=fellow.user)
    change_member(campaign, gm.user, member.pk, "promote")
    page = fellow.open("npcs", campaign).press("Roll them up")
    change_member(campaign, gm.user, member.pk, "demote")

    work()

    assert npcs(campaign) == 0
    assert Job.objects.get().failed
    assert fellow.open(page.url).status == 404


def test_the_worker_moves_the_sheets(campaign, gm, player, fellow):
    approve(build(campaign, player.user, knight()))
    approve(build(campaign, fellow.user, thief()))
    edit_row(campaign, "equipment", "tent", price=80)
    page = gm.open("move-all", campaign).press("Move them all")
    assert under_earlier_rules(campaign).count() == 2

    work()

    assert under_earlier_rules(campaign).count() == 0
    assert "Moved." in gm.open(page.url).text("#job")


def test_a_draft_that_its_player_opens_before_the_worker_comes_follows_the_rules_once(campaign, gm, player):
    wulfric = build(campaign, player.user, knight())
    gm.open("house-rules", campaign).press("Preview", {"q.social_rank_limit": 12}).press("Save these rules")

    assert "no longer Knight" in player.open("character", wulfric).text("#talk")
    work()

    assert wulfric.events.filter(act="rules").count() == 1


def test_a_change_of_policy_alone_replays_nobody(campaign, gm, player, django_assert_max_num_queries):
    for number in range(10):
        keep_seat(campaign, gm.user, f"Guest {number}", uuid4())
    url = gm.open("house-rules", campaign).press("Preview", {"q.max_attempts": 3}).url

    with django_assert_max_num_queries(12):
        gm.open(url)


def test_a_job_is_forgotten_after_a_week(making_npcs):
    Job.objects.update(at=timezone.now() - timedelta(days=8))

    writes.forget_old_jobs()
    work()

    assert not Job.objects.exists()


def test_a_living_workers_task_is_left_to_it_and_a_dead_ones_is_taken_up(campaign, making_npcs):
    DBTaskResult.objects.get().claim("first")
    health.beat("first")
    housekeeping.take_up_lost_tasks()
    assert DBTaskResult.objects.get().status == "RUNNING"

    housekeeping.take_up_lost_tasks(also_of="first")
    work()

    assert npcs(campaign) == 3


def test_a_job_that_keeps_killing_its_worker_is_given_up(making_npcs):
    for number in range(housekeeping.MOST_STARTS):
        DBTaskResult.objects.get().claim(f"worker {number}")
        housekeeping.take_up_lost_tasks()

    assert Job.objects.get().outcome == writes.GAVE_UP
