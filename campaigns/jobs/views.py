"""A job's page, and the file that it made."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import as_member
from campaigns.models import Job, JobFile
from kinroll.web.requests import Request
from kinroll.web.responses import download

from .writes import mark_seen


def _own_job(request: Request, campaign_id: UUID, job_id: UUID) -> Job:
    member = as_member(request, campaign_id)
    job = get_object_or_404(member.jobs, pk=job_id)
    if job.gm_only and not member.is_gm:
        raise Http404
    return job


def job(request: Request, campaign_id: UUID, job_id: UUID) -> HttpResponse:
    own = _own_job(request, campaign_id, job_id)
    has_a_file = JobFile.objects.filter(job=own).exists()
    if own.outcome and not has_a_file:
        mark_seen(own.pk)
    context = {"member": own.member, "job": own, "has_a_file": has_a_file}
    return render(request, "campaigns/jobs/job.html#job" if request.htmx else "campaigns/jobs/job.html", context)


def file(request: Request, campaign_id: UUID, job_id: UUID) -> HttpResponse:
    stored = get_object_or_404(JobFile, job=_own_job(request, campaign_id, job_id))
    mark_seen(job_id)
    return download(bytes(stored.content), stored.name, stored.content_type)
