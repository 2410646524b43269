"""The pages of one table: reading, editing, importing and exporting it."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.models import Member, TableUpload, Unplayable
from common.requests import Request, posted_uuid
from common.responses import download
from rulesets.engine.rulebook import Table
from rulesets.memory import heavy_work
from rulesets.tables import exchange
from rulesets.tables.formats.opening import as_one_file
from rulesets.tables.grid import MOST_BYTES, BadTable

from . import writes
from .importing import Outcome, new_upload, propose_import
from .pages import outline, shown_rows
from .reading_form import read_choices
from .table_form import fits_in_page, table_digest, table_form, widened

_GONE = "That file is no longer kept here. Paste or upload it again."


def _table_or_404(member: Member, key: str) -> Table:
    table = member.campaign.rules.tables.get(key)
    if not table or (table.secret and not member.is_gm):
        raise Http404
    return table


def _default_of(member: Member, table: Table) -> Table:
    return member.campaign.game.rulebook.tables.get(table.key, table)


def show(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    table = _table_or_404(member, key)
    context = {"member": member, "table": outline(table), "rows": shown_rows(table, member.campaign.rules)}
    return render(request, "campaigns/rules/table.html", context)


def export(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    table = _table_or_404(member, key)
    content = exchange.export(table, member.campaign.rules)
    return download(content, f"{table.title}.csv", "text/csv; charset=utf-8")


def edit(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    table = _table_or_404(member, key)
    if not fits_in_page(table):
        return redirect("import-table", campaign_id, key)
    with_new_column = widened(table, request.GET.get("column", ""))
    form = table_form(with_new_column, _default_of(member, table), member.campaign.rules, request.POST or None)
    seen = table_digest(table)

    def page(status: int, fault: str = "") -> HttpResponse:
        context = {"member": member, "table": outline(table), "form": form, "seen": seen, "fault": fault}
        return render(request, "campaigns/rules/edit_table.html", context, status=status)

    if not form.is_valid():
        return page(422 if form.is_bound else 200)
    if request.POST.get("seen") != seen:
        return page(409, "This table was changed elsewhere while you worked. Send it again to use yours instead.")
    try:
        proposal = writes.propose(member.campaign, request.user, f"{table.title} edited.", [form.edited])
    except (Unplayable, BadTable) as refusal:
        return page(422, str(refusal))
    return redirect(proposal)


def import_table(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    table = _table_or_404(member, key)
    if request.method != "POST":
        return _import_page(request, member, table, Outcome())
    spend("import", request.user.pk)
    with heavy_work():
        try:
            upload = _upload_sent(request, member)
        except BadTable as refusal:
            return _import_page(request, member, table, Outcome(faults=refusal.reasons))
        if not upload:
            return _import_page(request, member, table, Outcome(faults=[_GONE]))
        outcome = propose_import(member, table, upload, read_choices(request.POST))
    if outcome.proposal:
        return redirect(outcome.proposal)
    return _import_page(request, member, table, outcome, upload)


def _upload_sent(request: Request, member: Member) -> TableUpload | None:
    """What was just pasted or uploaded, or else the earlier upload that is to be read again."""
    if "upload" in request.POST:
        own = TableUpload.objects.filter(campaign=member.campaign, author=member.user)
        return own.filter(pk=posted_uuid(request, "upload")).first()
    # One byte past the limit is enough for the reader to tell that a file is too large.
    files = [file.read(MOST_BYTES + 1) for file in request.FILES.getlist("file")]
    return new_upload(member, as_one_file(files) if files else request.POST.get("text", ""))


def _import_page(
    request: Request, member: Member, table: Table, outcome: Outcome, upload: TableUpload | None = None
) -> HttpResponse:
    text = upload.as_brought if upload and upload.pasted else ""
    context = {"member": member, "table": outline(table), "text": text, "outcome": outcome, "upload": upload}
    return render(request, "campaigns/rules/import_table.html", context, status=422 if outcome.faults else 200)


@require_POST
def reset(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    table = _table_or_404(member, key)
    proposal = writes.propose_reset(member.campaign, request.user, table.key)
    return redirect(proposal)
