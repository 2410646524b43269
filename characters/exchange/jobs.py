"""The job that prints a large party."""

from campaigns.jobs.writes import keep_file
from campaigns.models import Campaign, Job
from rulesets.engine.sheet import Audience
from rulesets.printing import Printable, print_sheets, with_small_portrait

from . import exporting

# Portraits are most of a PDF's size, and the whole file is held in memory to be stored and sent.
MOST_SHEETS_WITH_WHOLE_PORTRAITS = 50


def print_the_party(job: Job) -> None:
    """It is one slice, since printing takes no lock."""
    state = job.state
    printables = _printables(job.member.campaign, Audience(state["viewer"]))

    def note_progress(done: int) -> None:
        Job.objects.filter(pk=job.pk).update(done=done)

    printed = print_sheets(printables, state["paper"], state["mark"], on_progress=note_progress)
    keep_file(job, state["name"], "application/pdf", printed.pdf)
    job.done = job.total
    job.outcome = "The PDF is ready. It is kept for a week, or until you print another."


def _printables(campaign: Campaign, viewer: Audience) -> list[Printable]:
    party = exporting.living_party(campaign)
    if len(party) <= MOST_SHEETS_WITH_WHOLE_PORTRAITS:
        return exporting.printables(party, viewer)
    printables = []
    # One at a time, so that the whole portraits are never all in memory.
    for character in party:
        (printable,) = exporting.printables([character], viewer)
        printables.append(with_small_portrait(printable))
    return printables
