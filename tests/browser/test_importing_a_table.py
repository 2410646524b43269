"""Correcting how a table was read."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

WARES = (
    "Wares of the fen\nWare\tCost\tHeft\nCoracle\t90\tHeavy\nEel trap\t4\tLight\nTent\t30\tHeavy\nPrices are in pence"
)


def test_a_gm_names_a_column_and_saves_without_pasting_again(seat, campaign, gm):
    desk = seat(gm.user)
    desk.open("import-table", campaign, "equipment")
    desk.fill("Paste it", WARES)
    desk.press("Preview")
    desk.sees("Say which column that is")
    desk.check("table-refused")
    (refusal,) = desk.take_errors()
    assert "422" in refusal

    desk.page.get_by_label("Column 2").select_option(label="Price in pence")
    desk.page.get_by_label("Row 6").select_option(label="Left out")
    desk.press("Read it again")
    desk.sees("Adds 2 rows")
    desk.check("table-preview")

    desk.page.get_by_label("Column 3").select_option(label="Left out")
    expect(desk.page.get_by_role("button", name="Save these rules")).to_be_disabled()
    desk.press("Read it again")
    desk.press("Save these rules")

    campaign.refresh_from_db()
    prices = {row.label: row["price"] for row in campaign.rules["equipment"]}
    assert prices == {"Coracle": 90, "Eel trap": 4, "Tent": 30}


@pytest.mark.parametrize("script", [True, False])
def test_a_gm_picks_the_encoding_that_reads_right(seat, campaign, gm, script):
    desk = seat(gm.user, script=script)
    desk.open("import-table", campaign, "names")
    content = "Name\nŁucja Gęsiówna\nŻaneta".encode("cp1250")
    desk.page.get_by_label("Or upload it").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    desk.press("Preview")
    desk.sees("Which of these reads right?")
    desk.check("table-encodings")
    assert all("422" in error for error in desk.take_errors())

    desk.page.get_by_label("Łucja Gęsiówna").check()
    desk.press("Read it that way")
    desk.press("Save these rules")

    campaign.refresh_from_db()
    assert [row.label for row in campaign.rules["names"]] == ["Łucja Gęsiówna", "Żaneta"]
