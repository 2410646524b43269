"""Starting a job and running it.

A job's `step` is a function that does one slice of it, and sets its `outcome` once it has ended. A crash can make a
slice run twice, so the second run must change nothing.
"""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone
from django.utils.module_loading import import_string
from django_tasks import task

from campaigns.locking import Pace
from campaigns.models import Job, Member
from common.refusals import Refused

Step = Callable[[Job], None]

MOST_UNFINISHED = 5
KEPT_FOR = timedelta(days=7)
# A job then goes to the back of the queue, so that mail and other people's jobs get their turn.
SECONDS_AT_A_TIME = 2.0
SECONDS_BEFORE_TRYING_AGAIN = 15
GAVE_UP = "This stopped because of a fault in the server, which has been logged. What was done so far stays."


def new_job(member: Member, title: str, step: Step, total: int, link: str, **state: Any) -> Job:
    """A job that is not stored yet."""
    path = f"{step.__module__}.{step.__name__}"
    return Job(member=member, title=title, step=path, total=total, link=link, state=state)


def begin(job: Job) -> bool:
    """Work on a job for a moment. Returns whether that ended it; if not, the worker does the rest."""
    if Job.objects.filter(pk=job.pk).exists():
        return False
    _require_room(job.member)
    step = import_string(job.step)
    started = time.monotonic()
    pace = Pace()
    while not job.outcome and time.monotonic() - started < settings.SECONDS_OF_WORK_IN_A_REQUEST:
        pace.let_others_write()
        step(job)
    if not job.outcome:
        _queue(job)
    return bool(job.outcome)


def _require_room(member: Member) -> None:
    if member.jobs.filter(outcome="").count() >= MOST_UNFINISHED:
        raise Refused(f"You have {MOST_UNFINISHED} long jobs under way. Wait until one has finished.")


@transaction.atomic
def _queue(job: Job) -> None:
    # A form that is sent twice at once makes the same job twice.
    Job.objects.bulk_create([job], ignore_conflicts=True)
    run.enqueue(job_id=str(job.pk))


@task()
def run(job_id: str) -> None:
    job = Job.objects.select_related("member__user", "member__campaign").filter(pk=job_id, outcome="").first()
    if not job:
        return
    try:
        _work_for_a_while(job)
    except Refused as refusal:
        _fail(job_id, str(refusal))
    except (OperationalError, InterfaceError):
        later = timezone.now() + timedelta(seconds=SECONDS_BEFORE_TRYING_AGAIN)
        run.using(run_after=later).enqueue(job_id=job_id)
    except Exception:
        logging.getLogger(__name__).exception("A job failed.")
        give_up(job_id)
    else:
        if not job.outcome:
            run.enqueue(job_id=job_id)


def _work_for_a_while(job: Job) -> None:
    step = import_string(job.step)
    started = time.monotonic()
    pace = Pace()
    while not job.outcome and time.monotonic() - started < SECONDS_AT_A_TIME:
        step(job)
        job.save(update_fields=["state", "total", "done", "outcome", "failed"])
        pace.let_others_write()


def give_up(job_id: str | None) -> None:
    if job_id:
        _fail(job_id, GAVE_UP)


def _fail(job_id: str, why: str) -> None:
    Job.objects.filter(pk=job_id, outcome="").update(outcome=why, failed=True)


def mark_seen(job_id: UUID) -> None:
    Job.objects.filter(pk=job_id).update(seen=True)


def forget_old_jobs() -> None:
    Job.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
