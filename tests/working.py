"""Doing the worker's part, in a test."""

from django.utils import timezone
from django_tasks_db.models import DBTaskResult


def work(even_later=False):
    """Run the tasks that are ready, and any that they queue. With `even_later`, those that wait are ready now."""
    if even_later:
        DBTaskResult.objects.filter(status="READY").update(run_after=timezone.now())
    while queued := DBTaskResult.objects.ready().first():
        queued.task.call(*queued.args_kwargs["args"], **queued.args_kwargs["kwargs"])
        queued.set_successful(None)
