"""Seeing how a table's file was read, and having it read in another way."""

import io
from datetime import timedelta

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from campaigns.models import TableUpload
from campaigns.rules.importing import forget_old_uploads
from tests.cases import DATA
from tests.factories import CampaignFactory, paste_table

pytestmark = pytest.mark.usefixtures("one_trial")


def paste(gm, campaign, key, text):
    return gm.open("import-table", campaign, key).press("Preview", {"text": text})


def upload(gm, campaign, key, content):
    return gm.open("import-table", campaign, key).press("Preview", {"file": SimpleUploadedFile("table", content)})


def taken(page, kind):
    """What each line or column is shown to have been taken for."""
    return [option.text() for option in page.select(f"#reading select[name^={kind}] option[selected]")]


def choose(page, **words_by_list):
    """Pick options by their words, such as `column_1="Price"`, and have the file read again."""
    fields = {}
    for name, words in words_by_list.items():
        select = page.find(f"select[name='{name.replace('_', '.')}']")
        option = next(option for option in select.css("option") if option.text() == words)
        fields[select.attrs["name"]] = option.attrs["value"] or ""
    return page.press("Read it again", fields)


def saved(page, campaign, key):
    page.press("Save these rules")
    campaign.refresh_from_db()
    return campaign.rules.tables[key]


def test_the_preview_shows_each_line_and_column_with_its_use(campaign, gm):
    page = paste(gm, campaign, "bogeys", "Our bogeys\nd100\tBogey\tChange\n1-50\tLame\t-1\n\tand slow\n51+\tLucky")

    assert taken(page, "line") == ["Left out", "Headings", "Row", "Joins above", "Row"]
    assert taken(page, "column") == ["d100", "Result", "Change"]
    assert "Row 1 was left out: “Our bogeys”." in page.text(".notice")


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_list_under_headings_of_its_own_is_split_into_columns(campaign, gm):
    page = paste(gm, campaign, "impediments", "Impediment,Description\nLame,You limp")
    assert taken(page, "column") == ["Name", "New: Description"]

    table = saved(choose(page, column_1="Hint"), campaign, "impediments")

    assert [(row.label, row["hint"]) for row in table] == [("Lame", "You limp")]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_a_refused_file_is_shown_too_and_its_columns_can_be_named(campaign, gm):
    refusal = paste(gm, campaign, "advantages", "Advantage,Cost\nKeen eyes,2\nTall,1")
    assert "“Price” must be filled in for each new row. Say which column that is" in refusal.text(".notice")

    table = saved(choose(refusal, column_1="Price"), campaign, "advantages")

    assert [(row.label, row["price"]) for row in table] == [("Keen eyes", 2), ("Tall", 1)]


def test_each_correction_stands_through_the_next(campaign, gm):
    page = paste(gm, campaign, "names", "Saxons\nAda\nBede\nSee page 4")

    page = choose(choose(page, line_0="Left out"), line_3="Left out")

    assert [row.label for row in saved(page, campaign, "names")] == ["Ada", "Bede"]


def test_a_line_that_was_taken_for_headings_can_be_a_row(campaign, gm):
    page = choose(paste(gm, campaign, "names", "Item\nAda"), line_0="Row")

    assert [row.label for row in saved(page, campaign, "names")] == ["Item", "Ada"]


def test_a_column_can_be_left_out(campaign, gm):
    page = choose(paste(gm, campaign, "names", "Name\tPage\nAda\t4"), column_1="Left out")

    assert "Left out: column 2." in page.text(".notice")
    assert [column.label for column in saved(page, campaign, "names").columns] == ["Sex"]


def test_another_sheet_can_be_picked_and_its_lines_are_guessed_afresh(campaign, gm):
    book = openpyxl.Workbook()
    for cells in (["Name"], ["Ada"], ["Bede"]):
        book.active.append(cells)
    danes = book.create_sheet("Danes")
    for cells in (["Name"], ["Orm"], ["Thyra"]):
        danes.append(cells)
    file = io.BytesIO()
    book.save(file)
    page = upload(gm, campaign, "names", file.getvalue())
    assert "The one that was read is “Sheet”" in page.text(".notice")

    page = choose(page, sheet="Danes", line_1="Left out")

    assert [row.label for row in saved(page, campaign, "names")] == ["Orm", "Thyra"]


def test_the_gm_picks_the_encoding_from_a_line_and_it_stands_through_a_correction(campaign, gm):
    page = upload(gm, campaign, "names", "Łucja Żak\nŻaneta\nStrona 4".encode("cp1250"))
    assert not campaign.proposals.exists()
    assert not page.select("#encodings [checked]")
    right = next(label for label in page.select("#encodings label") if "Łucja Żak" in label.text()).css_first("input")

    page = choose(page.press("Read it that way", {"encoding": right.attrs["value"]}), line_2="Left out")

    assert [row.label for row in saved(page, campaign, "names")] == ["Łucja Żak", "Żaneta"]


def test_a_wrong_pick_of_encoding_can_be_changed(campaign, gm):
    page = upload(gm, campaign, "names", "Łucja\nŻaneta".encode("cp1250"))
    page = page.press("Read it that way", {"encoding": "cp1252"})

    page = choose(page, encoding="Windows-1250 (Central European)")

    assert [row.label for row in saved(page, campaign, "names")] == ["Łucja", "Żaneta"]


def test_a_stray_byte_is_named_by_its_line_and_nothing_is_offered_for_saving(campaign, gm):
    page = upload(gm, campaign, "names", "Łucja\nŻaneta\n".encode() + b"O\x92Neill")

    assert "Line 3 has a stray byte" in page.text(".notice")
    assert not page.select("#encodings, #reading")
    assert not campaign.proposals.exists()


def test_a_list_can_be_turned_and_a_text_left_whole(campaign, gm):
    turned = choose(paste(gm, campaign, "names", "Ada\tBede\tCuthbert"), turned="Across the page")
    whole = choose(paste(gm, campaign, "names", "Ada,senior\nBede,junior"), split="Not at all")

    assert [row.label for row in saved(turned, campaign, "names")] == ["Ada", "Bede", "Cuthbert"]
    assert "Adds 2 rows Ada,senior; Bede,junior" in whole.text(".differences")


def test_the_preview_lists_what_is_added_changed_and_removed(campaign, gm):
    paste_table(gm, campaign, "equipment", "Name,Price\nOar,4\nNet,9\nCreel,2")

    page = paste(gm, campaign, "equipment", "Name,Price,Weight\nOar,6,1\nNet,9,2\nCoracle,90,30")

    assert page.text(".differences > p") == "Adds the column Weight"
    assert page.text(".differences details") == (
        "Adds 1 row Coracle Changes 1 row Oar: Price in pence 4 → 6 Removes 1 row Creel"
    )


def test_a_column_that_the_file_lacks_is_kept_unless_the_gm_removes_it(campaign, gm):
    paste_table(gm, campaign, "names", "Name,Meaning\nAda,Noble")

    kept = saved(paste(gm, campaign, "names", "Ada\nBede"), campaign, "names")
    meaning = kept.columns[-1]
    page = paste(gm, campaign, "names", "Ada\nBede").press("Read it again", {"dropped": meaning.key})

    assert [row.get(meaning.key) for row in kept] == ["Noble", None]
    assert "Removes the column Meaning" in page.text(".differences")
    assert meaning not in saved(page, campaign, "names").columns


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_a_row_that_another_table_names_cannot_be_removed(campaign, gm):
    weapon = campaign.rules.tables["weapons"].live[0]
    skills = campaign.rules.tables["skills"]
    others = "\n".join(row.label for row in skills if row.key != weapon["skill"])

    refusal = paste(gm, campaign, "skills", others).text(".notice")

    assert f"“{skills[weapon['skill']].label}” would be gone from Skills, but “{weapon.label}”" in refusal
    assert "in Weapons would still name it" in refusal


def test_a_nul_in_a_heading_is_cleaned(campaign, gm):
    page = upload(gm, campaign, "names", b"Name,Mean\x00ing\nAda,No\x00ble")

    assert saved(page, campaign, "names").columns[-1].label == "Meaning"


def test_a_fault_far_down_a_long_table_is_in_the_grid(campaign, gm):
    lines = [f"Thing {number},{'dear' if number == 400 else 1}" for number in range(2, 900)]

    page = paste(gm, campaign, "equipment", "\n".join(["Name,Price", *lines]))

    assert page.text("#reading .at-fault td[dir]") == "Thing 400 dear"
    assert len(page.select("#reading tbody tr")) < 130


def test_a_secret_upload_cannot_be_read_again_in_another_campaign(campaign, gm, outsider):
    upload(gm, campaign, "bogeys", (DATA / "tables" / "clean.csv").read_bytes())
    elsewhere = CampaignFactory(owner=outsider.user)
    url = outsider.open("import-table", elsewhere, "bogeys").url

    page = outsider.post(url, {"upload": TableUpload.objects.get().pk})

    assert "no longer kept" in page.text(".notice")
    assert "Köln" not in page.html


def test_an_upload_is_forgotten_after_a_day(campaign, gm):
    page = paste(gm, campaign, "names", "Ada\nBede")
    TableUpload.objects.update(at=F("at") - timedelta(hours=25))

    forget_old_uploads()

    assert "no longer kept" in page.press("Read it again").text(".notice")
