"""What people write in Markdown, as HTML or as plain words. No Django.

HTML in the text stays text, a link can only be to the web or a mail address, and no picture is fetched from elsewhere.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from .engine.typed_dice import dice_at

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

Attributes = dict[str, str | int | float]

# A table's cell needs a backslash before the bar.
LINK = re.compile(r"(?P<embeds>!?)\[\[(?P<name>[^\[\]|\n]{1,300}?)(?:(?P<bar>\\?\|)(?P<words>[^\[\]\n]{0,300}))?\]\]")
_ON_THE_WEB = re.compile(r"https?://|mailto:", re.I)
_PICTURE = re.compile(r"\.(?:jpe?g|png|webp|gif|avif|hei[cf])$", re.I)
_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
# How Obsidian begins a quotation that it draws as a box.
_CALLOUT = re.compile(r"^\[!\w+\][+-]? ?")
# A text stands under its page's own heading.
_TOP_HEADING = 3


class Link(NamedTuple):
    """`[[name]]`, `[[name|words]]`, or either after a `!`."""

    name: str
    words: str = ""
    embeds: bool = False

    @classmethod
    def of(cls, match: re.Match[str]) -> "Link":
        return cls(match["name"].strip(), (match["words"] or "").strip(), bool(match["embeds"]))

    @property
    def is_a_picture(self) -> bool:
        return self.embeds and is_a_picture(self.name)

    @property
    def is_dice(self) -> bool:
        """Roll20 writes a roll so."""
        return [(found.start, found.end) for found in dice_at(self.name)] == [(0, len(self.name))]

    @property
    def is_to_a_page(self) -> bool:
        return bool(self.name) and not (self.is_a_picture or self.is_dice)


def is_a_picture(file_name: str) -> bool:
    return bool(_PICTURE.search(file_name))


def without_suffix(file_name: str) -> str:
    return _PICTURE.sub("", file_name)


class Prose:
    """By itself it links to no page, and has no pictures or rolls. A subclass knows where the text stands."""

    def link(self, link: Link) -> tuple[str, Attributes]:
        """Its words, and the attributes of an anchor, if it is to be one."""
        return link.words or link.name, {}

    def picture(self, name: str) -> tuple[Attributes, Attributes] | None:
        """The attributes of an anchor, and of the image in it."""
        return None

    def roll(self, dice: str) -> Attributes:
        """Those of a button, if dice can be tapped."""
        return {}

    def html(self, text: str) -> str:
        markdown = _markdown()
        tokens = markdown.parse(text)
        headings = [token for token in tokens if token.type.startswith("heading_")]
        levels = sorted({token.tag for token in headings})
        for token in headings:
            token.tag = f"h{min(6, _TOP_HEADING + levels.index(token.tag))}"
        for token in tokens:
            # The CSP allows no style, which is how a table's columns are aligned.
            token.attrs.pop("style", None)
            if token.type == "table_open":
                token.attrSet("tabindex", 0)
            if token.children:
                token.children = list(self._inline(token.children))
        html: str = markdown.renderer.render(tokens, markdown.options, {})
        return html.replace("<pre>", '<pre tabindex="0">')

    def plain(self, text: str) -> str:
        """Without its marks, for paper and for lists."""
        pieces: list[str] = []
        for token in _markdown().parse(text):
            if token.type == "list_item_open":
                pieces.append(f"{token.info}. " if token.info else "• ")
            elif token.type == "fence":
                pieces.append(f"{token.content}\n")
            elif token.children:
                pieces += (
                    "\n" if each.type.endswith("break") else each.content for each in self._inline(token.children)
                )
            elif token.type in ("td_close", "th_close"):
                pieces.append("  ")
            elif token.type in ("paragraph_close", "heading_close", "tr_close"):
                pieces.append("\n" if token.hidden or token.type == "tr_close" else "\n\n")
            elif token.type.endswith("list_close") and not token.level:
                pieces.append("\n")
        return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()

    def _inline(self, tokens: list["Token"]) -> Iterator["Token"]:
        if tokens[0].content[:4] in _TASKS:
            tokens[0].content = _TASKS[tokens[0].content[:4]] + tokens[0].content[4:]
        tokens[0].content = _CALLOUT.sub("", tokens[0].content)
        in_an_anchor = False
        for token in tokens:
            if token.type == "link_open":
                in_an_anchor = True
                if not _ON_THE_WEB.match(str(token.attrs["href"])):
                    del token.attrs["href"]
                token.attrs |= {"rel": "noopener noreferrer nofollow", "target": "_blank"}
            in_an_anchor &= token.type != "link_close"
            if token.type in ("wikilink", "image"):
                made = list(self._linked(token.meta["link"]) if token.type == "wikilink" else self._image(token))
                yield from (each for each in made if not in_an_anchor or each.tag not in ("a", "button"))
            elif token.type == "text" and not in_an_anchor:
                yield from self._with_dice(token.content)
            else:
                yield token

    def _linked(self, link: Link) -> Iterator["Token"]:
        if link.is_a_picture:
            yield from self._pictured(link.name)
        elif link.is_to_a_page:
            words, attributes = self.link(link)
            yield from _within("a", attributes, _text(words))
        else:
            yield from self._with_dice(link.name)

    def _image(self, token: "Token") -> Iterator["Token"]:
        address = str(token.attrs["src"])
        if _ON_THE_WEB.match(address):
            attributes: Attributes = {"href": address, "rel": "noopener noreferrer nofollow", "target": "_blank"}
            yield from _within("a", attributes, _text(token.content or address))
        else:
            yield from self._pictured(unquote(address))

    def _pictured(self, path: str) -> Iterator["Token"]:
        if found := self.picture(without_suffix(path.rpartition("/")[2])):
            anchor, image = found
            yield from _within("a", anchor, _element("img", 0, image))

    def _with_dice(self, text: str) -> Iterator["Token"]:
        place = 0
        for found in dice_at(text):
            if attributes := self.roll(found.dice):
                yield _text(text[place : found.start])
                yield from _within("button", attributes, _text(text[found.start : found.end]))
                place = found.end
        yield _text(text[place:])


def _text(words: str) -> "Token":
    from markdown_it.token import Token

    return Token("text", "", 0, content=words)


def _element(tag: str, nesting: int, attributes: Attributes) -> "Token":
    from markdown_it.token import Token

    return Token("element", tag, nesting, attrs=attributes)  # type: ignore[arg-type]


def _within(tag: str, attributes: Attributes, inner: "Token") -> list["Token"]:
    return [_element(tag, 1, attributes), inner, _element(tag, -1, {})] if attributes else [inner]


def _read_a_link(state: "StateInline", silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("wikilink", "", 0).meta["link"] = Link.of(match)
    state.pos = match.end()
    return True


@cache
def _markdown() -> "MarkdownIt":
    # Imported here, since it would slow the start of every command.
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True, "linkify": True})
    # People indent a paragraph without meaning code. A link's definition would vanish from the page.
    markdown.enable(["table", "strikethrough", "linkify"]).disable(["code", "reference"])
    markdown.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
    markdown.inline.ruler.before("link", "wikilink", _read_a_link)
    return markdown
