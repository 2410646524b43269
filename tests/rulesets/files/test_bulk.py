"""Small files that would unpack to a great many objects."""

import io
import json
import zipfile

import openpyxl
import pytest

from rulesets.tables.grid import Unusable
from rulesets.tables.reading import read_table


def workbook_with(extra, before):
    """A list of one name, with more XML put in before a closing tag."""
    book = openpyxl.Workbook()
    book.active.append(["Wulfric"])
    plain = io.BytesIO()
    book.save(plain)
    altered = io.BytesIO()
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(altered, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(before, extra + before))
        target.writestr("xl/media/image1.png", b"\x89PNG")
    return altered.getvalue()


@pytest.mark.parametrize(("element", "before"), [(b"<xf/>", b"</cellXfs>"), (b"<c/>", b"</row>")])
def test_a_workbook_with_endless_styles_or_one_endless_row_is_refused(element, before):
    workbook = workbook_with(element * 60_000, before)

    with pytest.raises(Unusable, match="holds too much besides its table"):
        read_table(workbook, None, ranged=False)


@pytest.mark.parametrize("length", [600, 600_000])
def test_a_workbook_with_an_endless_namespace_is_refused(length):
    workbook = workbook_with(b'<row xmlns="' + b"x" * length + b'"/>', b"</sheetData>")

    with pytest.raises(Unusable, match="holds too much besides its table"):
        read_table(workbook, None, ranged=False)


def test_a_workbook_with_a_picture_and_many_blank_cells_is_read():
    blank_row = b"<row>" + b"<c/>" * 50 + b"</row>"
    workbook = workbook_with(blank_row * 1_200, b"</sheetData>")

    reading = read_table(workbook, None, ranged=False)

    assert [entry.text for entry in reading.entries] == ["Wulfric"]


def test_one_endless_line_is_refused_before_it_is_split():
    with pytest.raises(Unusable, match="Row 2 has 200,000 characters"):
        read_table("Name\n" + "ab," * 66_666 + "ab", None, ranged=False)


def test_endless_markdown_is_left_as_it_is_with_a_note():
    reading = read_table("|Name|\n|-|\n" + f"|{'[' * 400}|\n" * 130, None, ranged=False)

    assert reading.notes == ["This has more than 50,000 of Markdown’s marks, so they were all left in."]


def test_a_foundry_result_of_unclosed_tags_is_refused_for_its_length():
    table = json.dumps({"results": [{"range": [1, 6], "text": "<a " * 20_000}]})

    with pytest.raises(Unusable, match="Row 1: Keep this to 500 characters"):
        read_table(table, None)
