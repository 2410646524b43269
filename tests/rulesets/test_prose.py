"""Markdown that can neither run script nor load anything."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from rulesets.prose import Prose

HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    '<iframe src="https://example.org"></iframe>',
    "[a](javascript:alert(1))",
    "[a](JaVaScRiPt&#58;alert(1))",
    "[a](data:text/html,<script>alert(1)</script>)",
    "[a](data:image/png;base64,AAAA)",
    "[a](//example.org) [b](/accounts/logout/)",
    "<javascript:alert(1)>",
    "![a](https://example.org/a.png) ![b](//example.org/b.png) ![c](data:image/png;base64,AAAA)",
    '[a](https://example.org "x\\" onclick=\\"alert(1)")',
    '[[" onclick="alert(1)|<b>]] ![[" onerror="alert(1).png]]',
    '```" onclick="alert(1)\n<b>\n```',
    "| a |\n|:-:|\n| <b> |",
]


@pytest.mark.parametrize("text", HOSTILE)
def test_a_text_can_only_link_to_the_web(text):
    elements = LexborHTMLParser(Prose().html(text)).body.css("body *")

    assert {element.tag for element in elements} <= {
        "p",
        "a",
        "pre",
        "code",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
    }
    assert {name for element in elements for name in element.attrs} <= {
        "href",
        "title",
        "rel",
        "target",
        "class",
        "tabindex",
    }
    assert all(
        element.attrs["href"].startswith("https://example.org") for element in elements if "href" in element.attrs
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("One\nTwo", "<p>One<br />\nTwo</p>"),
        ("    Indented", "<p>Indented</p>"),
        ("## A\n#### B", "<h3>A</h3>\n<h4>B</h4>"),
        ("- [x] Done", "<ul>\n<li>☑ Done</li>\n</ul>"),
        ("[Odo]: innkeeper", "<p>[Odo]: innkeeper</p>"),
        ("> [!note] Hark", "<blockquote>\n<p>Hark</p>\n</blockquote>"),
        ("Ask Mr.Bob", "<p>Ask Mr.Bob</p>"),
        ("#\n\n>", "<h3></h3>\n<blockquote></blockquote>"),
    ],
)
def test_what_people_type_reads_as_they_meant(text, html):
    assert Prose().html(text).strip() == html


def test_a_pasted_address_is_a_link():
    assert 'href="https://example.org/d20"' in Prose().html("See https://example.org/d20.")


def test_dice_are_buttons_except_in_code_and_links():
    class Rolling(Prose):
        def roll(self, dice):
            return {"value": dice}

    html = Rolling().html("2d6 + 1, [[d20]], `d4` or [d8](https://example.org)")

    assert [button.attrs["value"] for button in LexborHTMLParser(html).css("button")] == ["2d6+1", "d20"]


def test_on_paper_it_loses_its_marks():
    text = "# Youth\nShe **fled** to [[York|the city]].\n\n- one\n- two\n\n1. first\n\n2 * 3"

    assert Prose().plain(text) == "Youth\n\nShe fled to the city.\n\n• one\n• two\n\n1. first\n\n2 * 3"
