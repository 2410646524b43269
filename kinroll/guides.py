"""The manual's pages, for a GM who has only a browser."""

import re
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify


def _as_html(markdown: str) -> str:
    # Few visits need it, so a server does not start with it.
    from markdown_it import MarkdownIt

    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens: Any = reader.parse(markdown)
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slugify(tokens[place + 1].content))
    html: str = reader.renderer.render(tokens, reader.options, {})
    # What scrolls sideways must be within a keyboard's reach.
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace("</table>", "</table></div>")
    return html.replace("<pre>", '<pre tabindex="0">')


@login_not_required
def guide(request: HttpRequest, page: str) -> HttpResponse:
    """Its address ends as its file's name does, so the pages' links to each other work."""
    path = settings.DOCS_DIR / f"{page}.md"
    if not path.is_file():
        raise Http404
    # Its reader has the real screens at hand.
    markdown = re.sub(r"(?m)^!\[.*\.png\)$", "", path.read_text(encoding="utf-8"))
    title = markdown.partition("\n")[0].removeprefix("# ")
    return render(request, "common/guide.html", {"title": title, "html": _as_html(markdown)})
