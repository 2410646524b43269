"""The step of the job that makes NPCs."""

from uuid import uuid5

from campaigns.models import Campaign, Job
from rulesets.engine.outlooks.sampling import TRIES
from rulesets.engine.words import counted

from .writes import make_npcs


def make_the_next(job: Job) -> None:
    ready_made = job.state.get("ready_made", False)
    if job.done == job.total:
        job.outcome = (
            f"Made. They are hidden from the players until {'they are taken' if ready_made else 'you show them'}."
        )
        return
    campaign = Campaign.objects.get(pk=job.member.campaign_id)
    token = uuid5(job.pk, str(job.done))
    if make_npcs(campaign, job.member.user, job.state["wishes"], 1, token, ready_made):
        job.done += 1
    else:
        job.failed = True
        job.outcome = f"{counted(job.done, 'NPC')} made. {TRIES:,} tries then gave no other with all that you fixed."
