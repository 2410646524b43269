"""A job's page."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import as_gm
from common.requests import Request

from .writes import mark_seen


def job(request: Request, campaign_id: UUID, job_id: UUID) -> HttpResponse:
    own = get_object_or_404(as_gm(request, campaign_id).jobs, pk=job_id)
    if own.outcome:
        mark_seen(own.pk)
    context = {"member": own.member, "job": own}
    return render(request, "campaigns/jobs/job.html#job" if request.htmx else "campaigns/jobs/job.html", context)
