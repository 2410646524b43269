"""Whatever is exported can be imported, however long its log or large its campaign's tables."""

import pytest

from campaigns.rules import writes as rule_writes
from characters.desk.tools import writes as tool_writes
from characters.exchange import exporting
from characters.play import writes as play_writes
from common import limits
from rulesets.files import parsing, schema
from rulesets.files.writing import encoded
from tests.cases import knight
from tests.factories import act, approve, paste_table, values

from .helpers import accept_a_claim, download_file, import_file


def test_a_file_has_room_for_a_full_log_beside_the_largest_tables_and_fits_in_a_request(wulfric, gm):
    act(gm, approve(wulfric), "note", note="Owes the ferryman a favour, and means to pay it. " * 10)

    (entry,) = download_file(gm, wulfric)["log"]

    full_log = len(encoded(entry)) * play_writes.MOST_ENTRIES
    assert full_log + schema.MOST_TABLE_BYTES < schema.MOST_BYTES < limits.MOST_BYTES
    assert play_writes.MOST_ENTRIES < schema.MOST_ENTRIES


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 100), ("MOST_VALUES", 10), ("MOST_ENTRIES", 0)])
def test_a_file_that_could_not_be_imported_is_not_given_out(wulfric, gm, monkeypatch, limit, most):
    act(gm, approve(wulfric), "note", note="One too many")
    monkeypatch.setattr(exporting if limit == "MOST_ENTRIES" else parsing, limit, most)

    assert "too large for a file" in gm.open("character-file", wulfric).text("main")


def test_a_small_file_of_millions_of_values_is_refused_before_it_is_parsed():
    with pytest.raises(parsing.Unreadable, match="3,000,000 values"):
        parsing.parse(b'{"choices": [' + b"[]," * 2_000_000)


def test_a_file_whose_earliest_entries_were_summed_up_keeps_their_effect(campaign, gm, player):
    term = {"label": "Blasphemy", "amount": -7, "origin": "in play"}
    log = [
        {"text": "The 2 earliest entries did not fit in the file. What they changed is kept.", "changes": []},
        {"changes": [{"do": "reset", "field": "scores", "key": "piety", "value": None}]},
        {"changes": [{"do": "add", "field": "scores", "key": "piety", "value": [term]}]},
        {"text": "Wrote a note.", "changes": [{"do": "put", "field": "notes", "value": "Owes me"}]},
    ]
    import_file(player, campaign, {**knight(), "version": 2, "log": log})
    character = campaign.characters.get()

    accept_a_claim(gm, character)

    assert (values(character)["piety"], values(character)["notes"]) == (-7, ["Owes me"])


def test_a_full_log_takes_a_retirement_and_nothing_else(wulfric, gm, monkeypatch):
    approve(wulfric)
    monkeypatch.setattr(play_writes, "MOST_ENTRIES", 0)

    refusal = act(gm, wulfric, "note", note="One more").status
    act(gm, wulfric, "leave", fate="retired", why="")

    wulfric.refresh_from_db()
    assert refusal == 409
    assert wulfric.fate == "retired"


def test_a_character_takes_no_more_exceptions_than_its_file_can_hold(wulfric, gm, monkeypatch):
    monkeypatch.setattr(tool_writes, "MOST_GRANTS", 1)
    gm.open("tools", wulfric).press("Adjust", {"amount": -1, "reason": "A curse"})

    page = gm.open("tools", wulfric).press("Adjust", {"amount": -1, "reason": "Another"})

    assert "exceptions at most" in page.html
    assert wulfric.grants.count() == 1


def test_house_tables_that_no_file_could_hold_are_refused_but_may_be_made_smaller(campaign, gm, monkeypatch):
    paste_table(gm, campaign, "names", "Name,Note\nAda,A note that is far too long\nBede,")
    monkeypatch.setattr(rule_writes, "MOST_TABLE_BYTES", 10)

    larger = paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    smaller = paste_table(gm, campaign, "names", "Name,Note\nAda,Short\nBede,")

    assert "fit in a character’s file" in larger.html
    assert smaller.status == 200


def test_a_table_whose_download_would_be_too_large_to_import_is_refused(campaign, gm, monkeypatch):
    monkeypatch.setattr(rule_writes, "MOST_BYTES", 100)

    page = paste_table(gm, campaign, "bogeys", "\n".join(f"{number} {'Eels ' * 90}" for number in range(1, 101)))

    assert "that a table can be" in page.text(".notice")
