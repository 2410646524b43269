"""Downloading the journal, and uploading a folder with a preview."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.jobs.writes import begin
from common.requests import Request, posted_id
from common.responses import download
from rulesets.memory import heavy_work

from . import writes
from .planning import Plan
from .reading import MEGABYTE, MOST_BYTES, Archive, BadFolder
from .writing import Download


def files(request: Request, campaign_id: UUID) -> HttpResponse:
    member = (as_gm if request.method == "POST" else as_member)(request, campaign_id)
    fault = ""
    if request.method == "POST":
        spend("import", request.user.pk)
        upload = request.FILES.get("file")
        try:
            if not upload:
                raise BadFolder("Choose a zip file.")
            with heavy_work():
                content = upload.read(MOST_BYTES + 1)
                Archive(content).folder()
                writes.keep(member, posted_id(request), content)
            return redirect("journal-upload", campaign_id, posted_id(request))
        except BadFolder as bad:
            fault = str(bad)
    context = {"member": member, "fault": fault, "parts": Download(member).parts, "limit": MOST_BYTES // MEGABYTE}
    return render(request, "characters/journal/files.html", context, status=422 if fault else 200)


def download_part(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    member = as_member(request, campaign_id)
    spend("journal", request.user.pk)
    with heavy_work():
        whole = Download(member)
        if not 1 <= number <= len(whole.parts):
            raise Http404
        content = whole.zipped(whole.parts[number - 1])
    marks = " (GM)" * member.is_gm + f" {number} of {len(whole.parts)}" * (len(whole.parts) > 1)
    return download(content, f"{member.campaign} journal{marks}.zip", "application/zip")


def upload(request: Request, campaign_id: UUID, upload_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    if under_way := member.jobs.filter(pk=upload_id).first():
        return redirect(under_way)
    if not member.campaign.folder_uploads.filter(pk=upload_id, author=member.user_id).exists():
        # Such as when its form is sent twice.
        return redirect("journal", campaign_id)
    if request.method != "POST":
        with heavy_work():
            plan = Plan(member, writes.archive_of(member, upload_id).folder())
        pictures = len({place.path for place in plan.pictures})
        return render(request, "characters/journal/upload.html", {"member": member, "plan": plan, "pictures": pictures})
    job = writes.job_for(member, upload_id)
    if not begin(job):
        return redirect(job)
    messages.success(request, job.outcome)
    return redirect(job.link)
