"""The steps of the jobs that bring many characters under new rules."""

from uuid import UUID

from campaigns.models import Job
from characters.core.sheets import fresh
from rulesets.engine.words import listed

from . import writes

# Of the sheets that stay, this many are named.
MOST_NAMED = 10


def follow_new_rules(job: Job) -> None:
    draft = writes.drafts_behind(job.member.campaign).first()
    if draft:
        fresh(draft)
        job.done = min(job.done + 1, job.total)
    else:
        job.outcome = "Saved. Drafts follow the new rules; approved sheets stay until you move them."


def move_the_next(job: Job) -> None:
    member = job.member
    state = job.state
    if job.done < job.total:
        character_id, name = state["characters"][job.done]
        if not writes.move_if_it_fits(member.campaign, UUID(character_id), member.user, state["seen"], state["shown"]):
            state["stayed"].append(name)
        job.done += 1
    elif state["stayed"]:
        names = _some_of(state["stayed"])
        job.outcome = f"Moved, except for those that do not fit or have changed since you looked: {names}."
    else:
        job.outcome = "Moved."


def _some_of(names: list[str]) -> str:
    unnamed = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{unnamed} more"] if unnamed > 0 else names)
