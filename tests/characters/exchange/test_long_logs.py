"""Whatever is exported can be imported, however long its log or large its campaign's tables."""

from uuid import uuid4

import pytest

from campaigns.rules import writes as rule_writes
from characters.desk.tools import writes as tool_writes
from characters.models import Entry
from characters.play import writes as play_writes
from rulesets.files import open_file, shortening
from rulesets.files.weight import Weight
from rulesets.games import GAMES
from tests.cases import replayed
from tests.factories import act, approve, build, paste_table, track, values

from .helpers import download_file


@pytest.mark.parametrize("game", GAMES)
def test_a_log_too_long_for_a_file_keeps_its_effect_and_its_latest_words(campaign, gm, player, monkeypatch):
    character = approve(build(campaign, player.user, seed=3))
    for note in ("First", "Second", "Third"):
        act(player, character, "note", note=note)
    monkeypatch.setattr(shortening, "_MOST_KEPT", 1)

    file = download_file(gm, character)

    assert replayed(file).sheet.values == values(character)
    assert file["log"][0]["text"] == "The 2 earliest entries did not fit in the file. What they changed is kept."
    assert file["log"][-1]["text"] == "Wrote a note."


def test_summed_up_entries_keep_scores_and_money(wulfric, gm, monkeypatch):
    approve(wulfric)
    before = values(wulfric)
    track(gm, wulfric, "piety", -7, why="Blasphemy")
    track(gm, wulfric, "piety", 3, why="Alms")
    monkeypatch.setattr(shortening, "_MOST_KEPT", 0)

    file = download_file(gm, wulfric)

    assert replayed(file).sheet.values["piety"] == before["piety"] - 4


def test_a_full_log_of_long_entries_is_exported_as_a_file_that_opens(wulfric, gm):
    track(gm, approve(wulfric), "piety", -1, why="Blasphemy")
    entry = Entry.objects.filter(character=wulfric).values().get()
    del entry["id"]
    copies = [Entry(**entry | {"action": uuid4(), "text": "A long story. " * 700}) for _ in range(2_000)]
    Entry.objects.bulk_create(copies)
    piety = values(wulfric)["piety"]

    content = gm.open("character-file", wulfric).response.content

    opened = open_file(content, GAMES)
    assert "did not fit in the file" in opened.log[0]["text"]
    assert opened.character.sheet.values["piety"] == piety - 2_000


def test_a_full_log_takes_a_retirement_and_nothing_else(wulfric, gm, monkeypatch):
    approve(wulfric)
    monkeypatch.setattr(play_writes, "MOST_ENTRIES", 0)

    refusal = act(gm, wulfric, "note", note="One more")
    act(gm, wulfric, "leave", fate="retired", why="")

    wulfric.refresh_from_db()
    assert refusal.status == 409
    assert wulfric.fate == "retired"


def test_a_character_takes_no_more_exceptions_than_its_file_can_hold(wulfric, gm, monkeypatch):
    monkeypatch.setattr(tool_writes, "MOST_GRANTS", 1)
    gm.open("tools", wulfric).press("Adjust", {"amount": -1, "reason": "A curse"})

    page = gm.open("tools", wulfric).press("Adjust", {"amount": -1, "reason": "Another"})

    assert "exceptions at most" in page.html
    assert wulfric.grants.count() == 1


def test_house_tables_that_no_file_could_hold_are_refused_but_may_be_made_smaller(campaign, gm, monkeypatch):
    paste_table(gm, campaign, "names", "Name,Note\nAda,A note that is far too long\nBede,")
    monkeypatch.setattr(rule_writes, "HEAVIEST_TABLES", Weight(size=10, values=10))

    larger = paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    smaller = paste_table(gm, campaign, "names", "Name,Note\nAda,Short\nBede,")

    assert "fit in a character’s file" in larger.html
    assert smaller.status == 200


def test_a_table_whose_download_would_be_too_large_to_import_is_refused(campaign, gm, monkeypatch):
    monkeypatch.setattr(rule_writes, "MOST_BYTES", 100)

    page = paste_table(gm, campaign, "bogeys", "\n".join(f"{number} {'Eels ' * 90}" for number in range(1, 101)))

    assert "that a table can be" in page.text(".notice")
