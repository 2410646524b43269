"""The journal's routes."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.shortcuts import get_object_or_404
from ninja import HeaderEx, P, QueryEx, Router
from ninja.errors import HttpError

from campaigns.models import Member
from characters.journal import access, writes
from characters.journal.links import Titles
from characters.journal.search import matching_pages
from characters.models import Page, PageKind, Readers
from characters.play.log import terms_of
from rulesets.engine.questions import tidy, tidy_line

from . import schemas
from .reading import FAULTS, ITEMS_A_PAGE, After
from .tokens import ApiRequest

Words = QueryEx[str, P(description="Only the pages that hold all these words, the best first.")]
Key = HeaderEx[
    str, P(alias="Idempotency-Key", pattern=r"^[!-~]{0,200}$", description="A repeat with the same one writes once.")
]

router = Router()


def _as_read(reader: Member, pages: Sequence[Page]) -> list[dict[str, Any]]:
    secrets = [page.secret_text if access.sees_secret_part(reader, page) else "" for page in pages]
    titles = Titles.read(reader, *secrets, *(page.text for page in pages))
    return [
        {
            **{name: getattr(page, name) for name in ("id", "kind", "title", "audience", "changed_at")},
            "text": titles.as_typed(page.text),
            "secret_text": titles.as_typed(secret),
            "character": page.character_id,
        }
        for page, secret in zip(pages, secrets, strict=True)
    ]


@router.get("/pages", response={200: schemas.Pages, **FAULTS})
def pages(request: ApiRequest, q: Words = "", after: After = 0) -> dict[str, Any]:
    """The pages of the journal that you may read, oldest first."""
    reader = request.auth.reader
    found = matching_pages(reader, terms_of(q)) if q.strip() else access.listed(reader).order_by("created_at", "pk")
    ids = list(found.values_list("pk", flat=True)[after : after + ITEMS_A_PAGE + 1])
    whole = Page.objects.defer("words", "secret_words").in_bulk(ids[:ITEMS_A_PAGE])
    items = _as_read(reader, [whole[pk] for pk in ids if pk in whole])
    return {"items": items, "cursor": after + len(items), "more": len(ids) > ITEMS_A_PAGE}


@router.get("/pages/{page_id}", response={200: schemas.Page, **FAULTS})
def page(request: ApiRequest, page_id: UUID) -> dict[str, Any]:
    reader = request.auth.reader
    return _as_read(reader, [get_object_or_404(access.readable(reader), pk=page_id)])[0]


@router.post("/pages", response={200: schemas.Page, **FAULTS, **dict.fromkeys([400, 403, 409], schemas.Fault)})
def write_page(request: ApiRequest, sent: schemas.PageIn, key: Key = "") -> dict[str, Any]:
    """Write a page. A link to a title that has no page makes one."""
    member = request.auth.member
    if request.auth.read_only:
        raise HttpError(403, "This token can only read.")
    if not member.is_gm and (sent.secret_text or Readers(sent.audience) == Readers.GM):
        raise HttpError(403, "Only a GM can write for the GMs.")
    if not tidy_line(sent.title):
        raise HttpError(422, "title: Give it a title.")
    edit = writes.Edit(
        title=tidy_line(sent.title),
        kind=PageKind(sent.kind),
        audience=Readers(sent.audience),
        text=writes.Typed(tidy(sent.text)),
        secret_text=writes.Typed(tidy(sent.secret_text)),
    )
    page_id = uuid5(member.campaign_id, f"page {member.user_id} {key}") if key else uuid4()
    written = writes.create(member, page_id, edit)
    reader = request.auth.reader
    if not access.readable(reader).filter(pk=page_id).exists():
        # A repeat must not tell such a token what the page has since become.
        written.title, written.text = edit.title or "", tidy(sent.text)
    return _as_read(reader, [written])[0]
