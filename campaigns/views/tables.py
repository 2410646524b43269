from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns import revisions
from campaigns.access import as_gm, as_member
from campaigns.models import Member
from campaigns.table_form import MOST_ROWS, table_form
from campaigns.table_view import outline, rows_of
from kinroll.web.requests import Request
from kinroll.web.responses import download
from rulesets.engine.rulebook import Table
from rulesets.tables import exchange
from rulesets.tables.grid import MOST_BYTES, MOST_COLUMNS, Unusable
from rulesets.tables.reading import ROLES, heading
from rulesets.tables.rewriting import own_column


def _table(member: Member, key: str) -> Table:
    found = member.campaign.rules.tables.get(key)
    if not found or (found.secret and not member.is_gm):
        raise Http404
    return found


def _default(member: Member, table: Table) -> Table:
    return member.campaign.game.rulebook.tables.get(table.key, table)


def table(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    found = _table(member, key)
    context = {"member": member, "table": outline(found), "rows": rows_of(found, member.campaign.rules)}
    return render(request, "campaigns/table.html", context)


def export(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    found = _table(member, key)
    return download(exchange.export(found, member.campaign.rules), f"{found.title}.csv", "text/csv; charset=utf-8")


def _widened(table: Table, label: str) -> Table:
    """With one more column of the GM's own, if the label is free."""
    label = " ".join("".join(filter(str.isprintable, label)).split())[:40]
    taken = {heading(name) for one in table.columns for name in (one.label, one.key)}.union(
        ["", "key"], *ROLES.values()
    )
    full = len(table.columns) >= MOST_COLUMNS - 4
    return table if full or heading(label) in taken else replace(table, columns=(*table.columns, own_column(label)))


def edit(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    found = _table(member, key)
    if len(found.live) > MOST_ROWS - 3:
        return redirect("import-table", campaign_id, key)
    widened = _widened(found, request.GET.get("column", ""))
    form = table_form(widened, _default(member, found), member.campaign.rules, request.POST or None)
    seen, fault, status = revisions.table_digest(found), "", 422 if form.is_bound else 200
    if form.is_valid() and request.POST.get("seen") != seen:
        fault, status = "This table was changed elsewhere while you worked. Send it again to use yours instead.", 409
    elif form.is_valid():
        try:
            return redirect(revisions.propose(member.campaign, request.user, f"{found.title} edited.", [form.edited]))
        except (revisions.Unplayable, Unusable) as refusal:
            fault = str(refusal)
    context = {"member": member, "table": outline(found), "form": form, "seen": seen, "fault": fault}
    return render(request, "campaigns/edit_table.html", context, status=status)


def take_in(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    found, text, faults = _table(member, key), request.POST.get("text", ""), []
    if request.method == "POST":
        spend("import", request.user.pk)
        upload = request.FILES.get("file")
        try:
            content = upload.read(MOST_BYTES + 1) if upload else text
            edited, notes = exchange.imported(content, found, _default(member, found), member.campaign.rules)
            return redirect(
                revisions.propose(member.campaign, request.user, f"{found.title} imported.", [edited], notes=notes)
            )
        except (revisions.Unplayable, Unusable) as refusal:
            faults = str(refusal).splitlines()
    context = {"member": member, "table": outline(found), "text": text, "faults": faults}
    return render(request, "campaigns/import_table.html", context, status=422 if faults else 200)


@require_POST
def reset(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    return redirect(revisions.propose_reset(member.campaign, request.user, _table(member, key).key))
