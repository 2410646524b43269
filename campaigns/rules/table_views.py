"""The pages of one table: reading, editing, importing and exporting it."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.models import Member, Proposal
from kinroll.web.requests import Request
from kinroll.web.responses import download
from rulesets.engine.rulebook import Table
from rulesets.memory import heavy_work
from rulesets.tables import exchange
from rulesets.tables.grid import MOST_BYTES, Unusable

from . import writes
from .pages import outline, shown_rows
from .table_form import fits_in_page, table_digest, table_form, widened
from .trials import Unplayable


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
    except (Unplayable, Unusable) as refusal:
        return page(422, str(refusal))
    return redirect(proposal)


def import_table(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    table = _table_or_404(member, key)
    faults = []
    if request.method == "POST":
        spend("import", request.user.pk)
        try:
            with heavy_work(leaves_cycles=True):
                return redirect(_propose_import(request, member, table))
        except (Unplayable, Unusable) as refusal:
            faults = str(refusal).splitlines()
    context = {"member": member, "table": outline(table), "text": request.POST.get("text", ""), "faults": faults}
    return render(request, "campaigns/rules/import_table.html", context, status=422 if faults else 200)


def _propose_import(request: Request, member: Member, table: Table) -> Proposal:
    upload = request.FILES.get("file")
    # One byte past the limit is enough for the reader to tell that a file is too large.
    content = upload.read(MOST_BYTES + 1) if upload else request.POST.get("text", "")
    edited, notes = exchange.imported(content, table, _default_of(member, table), member.campaign.rules)
    return writes.propose(member.campaign, request.user, f"{table.title} imported.", [edited], notes=notes)


@require_POST
def reset(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    table = _table_or_404(member, key)
    proposal = writes.propose_reset(member.campaign, request.user, table.key)
    return redirect(proposal)
