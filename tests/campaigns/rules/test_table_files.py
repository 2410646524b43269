"""Pasting, uploading and downloading a table."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cases import DATA
from tests.factories import paste_table

pytestmark = pytest.mark.usefixtures("one_trial")


def upload_bogeys(gm, campaign, file_name):
    content = (DATA / "tables" / file_name).read_bytes()
    file = SimpleUploadedFile(file_name, content)
    return gm.open("import-table", campaign, "bogeys").press("Preview", {"file": file})


def test_an_upload_is_previewed_before_it_is_saved(campaign, gm):
    page = upload_bogeys(gm, campaign, "workbook.xlsx")

    assert "Fiancé waiting in Köln" in page.text("table")
    assert campaign.revisions.count() == 1


def test_an_upload_with_a_gap_is_refused_whole(campaign, gm):
    page = upload_bogeys(gm, campaign, "refuse-gap.csv")

    assert "No row covers 51" in page.text(".notice")
    assert campaign.revisions.count() == 1


def test_a_row_that_the_formulas_name_cannot_be_removed(campaign, gm):
    page = paste_table(gm, campaign, "scores", "Physique\nLuck")

    assert "none can be added or removed" in page.text(".notice")


def test_a_player_cannot_download_a_secret_table(campaign, player):
    assert player.open("export-table", campaign, "bogeys").status == 404


def test_a_foundry_secret_is_in_nothing_that_is_saved_or_that_a_player_opens(campaign, gm, player):
    secret = '<section class="secret"><p>Poisoner</p></section>'
    results = [{"range": [1, 1], "name": f"Ada{secret}", "description": f"{secret}<p>A cook</p>"}]

    paste_table(gm, campaign, "names", json.dumps({"formula": "1d1", "results": results}))

    download = player.open("export-table", campaign, "names").html
    page = player.open("table", campaign, "names").html
    assert [row.label for row in campaign.rules["names"]] == ["Ada"]
    assert "A cook" in download
    assert "poisoner" not in f"{download} {page} {campaign.rules.to_json()}".lower()
