"""The job that prints a large party."""

from campaigns.jobs.writes import keep_file
from campaigns.models import Job
from rulesets.engine.sheet import Audience
from rulesets.printing import print_sheets

from . import exporting


def print_the_party(job: Job) -> None:
    """It is one slice, since printing takes no lock."""
    state = job.state
    printables = exporting.printables(exporting.living_party(job.member.campaign), Audience(state["viewer"]))

    def note_progress(done: int) -> None:
        Job.objects.filter(pk=job.pk).update(done=done)

    printed = print_sheets(printables, state["paper"], state["mark"], on_progress=note_progress)
    keep_file(job, state["name"], "application/pdf", printed.pdf)
    job.done = job.total
    job.outcome = "The PDF is ready. It is kept for a week, or until you print another."
