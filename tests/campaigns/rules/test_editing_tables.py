"""A table's own page, and editing its rows there."""

from dataclasses import replace

import pytest

from campaigns.models import Unplayable
from campaigns.rules.writes import revise
from rulesets.games import GAMES
from tests.cases import knight
from tests.factories import build, paste_table, propose_row


@pytest.fixture
def bogeys_form(campaign, gm):
    return gm.open("edit-table", campaign, "bogeys").form("Preview changes")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("one_trial")
def test_every_table_can_be_edited_in_the_page(campaign, gm):
    for table in campaign.rules.tables.values():
        editor = gm.open("edit-table", campaign, table.key)

        preview = editor.press("Preview changes", {"form-0-label": "Reworded"})

        assert "Reworded house rule" in preview.text("table"), f"{table.key}: {preview.text('.notice')}"


def test_an_edited_row_is_marked_as_a_house_rule(bogeys_form):
    preview = bogeys_form.send({"form-0-label": "Eels"})

    assert "Eels house rule" in preview.text("table")


def test_an_edit_of_a_table_that_has_since_changed_is_refused_and_keeps_what_was_typed(bogeys_form):
    bogeys_form.send({"form-0-label": "Eels"}).press("Save these rules")

    page = bogeys_form.send({"form-0-label": "Toads"})

    assert page.status == 409
    assert "Toads" in page.html


def test_a_table_with_a_gap_is_refused_with_its_numbers(campaign, bogeys_form):
    first_row = campaign.rules.tables["bogeys"].rows[0]

    page = bogeys_form.send({"form-0-DELETE": "on"})

    assert f"No row covers {first_row.span}." in page.text()
    assert campaign.revisions.count() == 1


def test_a_table_with_an_overlap_is_refused_with_its_numbers(campaign, bogeys_form):
    second_row = campaign.rules.tables["bogeys"].rows[1]

    page = bogeys_form.send({"form-0-numbers": f"1-{second_row.high}"})

    assert f"More than one row covers {second_row.span}." in page.text()
    assert campaign.revisions.count() == 1


def test_a_gms_own_column_prints_on_the_sheet(campaign, gm, player):
    editor_url = gm.open("edit-table", campaign, "warrior_types").url
    url_with_column = f"{editor_url}?column=Combat+factor"
    editor = gm.open(url_with_column)
    knights_row = list(campaign.rules["warrior_types"].by_key).index("ad_1100.knight")
    knights_cell = editor.attribute(f"input[name^='form-{knights_row}-cell_own_']", "name")
    fields = editor.form("Preview changes").data | {knights_cell: "+6"}

    gm.post(url_with_column, fields).press("Save these rules")

    wulfric = build(campaign, player.user, knight())
    assert "Combat factor +6" in player.open("character", wulfric, tab="full").text("#sheet")


def test_a_row_named_like_a_tables_own_field_is_only_a_row(campaign, gm):
    signs = campaign.rules["signs"]
    rows = list(signs.rows)
    for place, field_name in enumerate(["key", "title", "secret"]):
        rows[place] = replace(rows[place], key=field_name)
    rules = campaign.rules.with_tables([replace(signs, rows=tuple(rows))])
    revise(campaign, gm.user, rules, "Keys")

    page = gm.open("table", campaign, "signs")

    assert page.text("h2").startswith("Birth signs")


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_table_at_odds_with_itself_is_refused_and_logged(campaign, caplog):
    first, second, *_ = (row for row in campaign.rules["traits"] if row.get("opposite"))

    with pytest.raises(Unplayable, match="at odds with itself"):
        propose_row(campaign, "traits", first.key, opposite=second.key)

    assert "KeyError" in caplog.text


def test_a_type_of_mage_can_go_though_the_openings_for_it_stay(campaign, gm):
    types = campaign.rules["mage_types"]
    promoted_to = {row.get("becomes") for row in types}
    gone = next(row for row in types if row.key not in promoted_to)

    paste_table(gm, campaign, "mage_types", "\n".join(row.label for row in types if row is not gone))

    assert campaign.rules["mage_types"][gone.key].retired
