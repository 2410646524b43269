"""A job's page."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import as_member
from campaigns.models import Job
from kinroll.web.requests import Request

from .writes import mark_seen


def _own_job(request: Request, campaign_id: UUID, job_id: UUID) -> Job:
    member = as_member(request, campaign_id)
    job = get_object_or_404(member.jobs, pk=job_id)
    if job.gm_only and not member.is_gm:
        raise Http404
    return job


def job(request: Request, campaign_id: UUID, job_id: UUID) -> HttpResponse:
    own = _own_job(request, campaign_id, job_id)
    if own.outcome:
        mark_seen(own.pk)
    context = {"member": own.member, "job": own}
    return render(request, "campaigns/jobs/job.html#job" if request.htmx else "campaigns/jobs/job.html", context)
