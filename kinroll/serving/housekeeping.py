"""What a worker does besides its tasks: show that it lives, take up what a dead one left, and tidy."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta

from django.core.management import call_command
from django.db import Error, connection
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from campaigns.chat.delivery import forget_old_lines
from campaigns.jobs.writes import forget_old_jobs, give_up
from campaigns.rules.importing import forget_old_uploads
from campaigns.schedule.writes import extend_schedules
from characters.journal.folders.writes import forget_old_folders
from characters.moves.reminders import remind_channels
from kinroll import health, keeping
from kinroll.models import Heartbeat

SECONDS_BETWEEN_BEATS = 5
SECONDS_BETWEEN_CHORES = 10 * 60
# A worker that has been silent for this long is taken to be dead.
LONGEST_SILENCE = timedelta(seconds=45)
# A task that has been with this many dead workers may be what kills them.
MOST_STARTS = 3
TASKS_KEPT_FOR = timedelta(days=1)


def living_workers() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(at__gt=timezone.now() - LONGEST_SILENCE).exclude(name=health.WRITE)


def beat(worker_id: str) -> None:
    health.beat(worker_id)
    take_up_lost_tasks()


def take_up_lost_tasks(also_of: str = "") -> None:
    """Queue again each task whose worker died while running it. A worker that is starting names itself."""
    running = list(DBTaskResult.objects.running())
    living = set(living_workers().exclude(name=also_of).values_list("name", flat=True))
    for task in running:
        if task.worker_ids[-1] in living:
            continue
        still_running = DBTaskResult.objects.running().filter(pk=task.pk, started_at=task.started_at)
        if len(task.worker_ids) < MOST_STARTS:
            still_running.update(status=TaskResultStatus.READY)
        elif still_running.update(status=TaskResultStatus.FAILED, finished_at=timezone.now()):
            give_up(task.args_kwargs["kwargs"].get("job_id"))


def tidy() -> None:
    call_command("clearsessions")
    long_ago = timezone.now() - TASKS_KEPT_FOR
    DBTaskResult.objects.finished().filter(finished_at__lt=long_ago).delete()
    Heartbeat.objects.filter(at__lt=long_ago).delete()
    forget_old_jobs()
    forget_old_uploads()
    forget_old_folders()
    forget_old_lines()


def chores() -> None:
    # Tidying comes first, since it makes room.
    for chore in (tidy, extend_schedules, remind_channels, keeping.daily):
        _attempt(chore)


def every(seconds: float, work: Callable[[], None]) -> None:
    """Do something over and over. It never returns, so it needs a thread of its own."""
    while True:
        _attempt(work)
        time.sleep(seconds)


def _attempt(work: Callable[[], None]) -> None:
    """Whatever goes wrong with one piece of work, the others are done and it is tried again."""
    log = logging.getLogger(__name__)
    try:
        work()
    except (Error, OSError) as fault:
        log.warning("Housekeeping failed, and will be tried again: %s", fault)
        connection.close_if_unusable_or_obsolete()
    except Exception:
        log.exception("Housekeeping failed, and will be tried again.")
