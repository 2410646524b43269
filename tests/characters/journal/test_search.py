"""The one search, the log's filter and its written lines, and the journal's API."""

from uuid import uuid4

import pytest

from characters.play import log_filter
from characters.play.nights import open_night
from tests.api import Caller
from tests.cases import knight, thief
from tests.factories import act, approve, build

from .helpers import write


@pytest.fixture
def wulfric(campaign, player):
    return approve(build(campaign, player.user, knight()))


def found(person, campaign, words, part="b"):
    return [each.text().strip() for each in person.open("search", campaign, q=words).select(f".found {part}")]


def logged(person, campaign, **query):
    return [entry.text() for entry in person.open("log", campaign, **query).select("#log .entry span[dir]")]


def write_line(person, campaign, text, button="Write"):
    return person.open("log", campaign).press(button, {"text": text})


def test_one_search_finds_pages_things_notes_and_the_log(campaign, wulfric, player, fellow):
    write(fellow, campaign, "Odo", "Rain.\n\nHe sold us a **lantern**.")
    act(player, wulfric, "make-thing", name="Lantern")
    act(player, wulfric, "note", note="The lantern is cursed.")

    assert found(player, campaign, "LANTERN") == ["Odo", "Lantern", "A note", wulfric.name]
    assert found(player, campaign, "lantern", "small")[0] == "He sold us a lantern."
    assert "A note" not in found(fellow, campaign, "lantern")


@pytest.mark.parametrize("words", ["ÆLFRIC", "ælfric cafe", "CAFÉ", "keeper inn", '"inn"', "o'neil", "100%"])
def test_case_accents_and_order_do_not_matter(campaign, player, words):
    write(player, campaign, "Ælfric", "O’Neil’s innkeeper at the café, 100% sure.")
    write(player, campaign, "Another", "100 others.")

    assert found(player, campaign, words) == ["Ælfric"]


def test_a_title_comes_before_the_pages_that_link_to_it_or_only_name_it(campaign, player):
    write(player, campaign, "Odo")
    write(player, campaign, "Odo’s inn")
    write(player, campaign, "Debts", "We owe [[Odo]].")

    assert found(player, campaign, "odo") == ["Odo", "Odo’s inn", "Debts"]
    assert found(player, campaign, "owe odo") == ["Debts"]


@pytest.mark.parametrize("words", ["", " ", "\0", "x" * 5_000, "%", "a " * 500])
def test_odd_words_find_nothing(campaign, player, words):
    write(player, campaign, "Odo")

    assert found(player, campaign, words) == []


def test_the_log_is_filtered_by_character_night_kind_and_words(campaign, wulfric, gm, player, fellow, dice):
    other = approve(build(campaign, fellow.user, thief()))
    dice += [1, 2]
    act(player, wulfric, "throw", dice="d6")
    open_night(campaign.members.get(is_gm=True), [], uuid4())
    act(fellow, other, "throw", dice="d8")
    act(player, wulfric, "make-thing", name="Rope")
    write_line(fellow, campaign, "We reach [[Évreux]].")

    assert logged(gm, campaign, character=other.pk) == ["Rolled 2 on d8."]
    assert logged(gm, campaign, night=0, kind="rolls") == ["Rolled 1 on d6."]
    assert logged(gm, campaign, kind="lines") == logged(gm, campaign, q="evreux") == ["We reach Évreux."]
    assert ["Rope" in text for text in logged(gm, campaign, kind="things")] == [True]
    assert logged(gm, campaign, night="x") == []


def test_older_entries_keep_the_filter(campaign, player, monkeypatch):
    monkeypatch.setattr(log_filter, "ENTRIES_A_PAGE", 1)
    for text in ("Rain one", "Sun", "Rain two"):
        write_line(player, campaign, text)

    older = player.open("log", campaign, q="rain").follow("Older")

    assert older.text("#log .entry span[dir]") == "Rain one"


def test_a_line_can_be_secret_and_only_its_writer_or_a_gm_takes_it_back(campaign, gm, player, fellow):
    write_line(gm, campaign, "They are followed.", "In secret")
    log = write_line(player, campaign, "We sleep.")
    assert logged(fellow, campaign) == ["We sleep."]
    assert not fellow.open("log", campaign).select(".undo")

    log.follow("Undo").press("Undo")

    assert logged(fellow, campaign)[0] == "Undid: We sleep."


def test_the_api_writes_reads_and_searches_pages(campaign, gm, player):
    as_gm, as_player = Caller.of(campaign, gm.user, sees_secrets=True), Caller.of(campaign, player.user)

    made = as_gm.post("/pages", kind="person", title="Odo", text="Of [[York]].", secret_text="A spy.").json()

    expected = {"kind": "person", "title": "Odo", "text": "Of [[York]].", "secret_text": "A spy.", "audience": "party"}
    assert made.items() >= expected.items()
    assert as_player.get(f"/pages/{made['id']}").json() == made | {"secret_text": ""}
    assert [page["title"] for page in as_player.get("/pages?q=york").json()["items"]] == ["York", "Odo"]
    assert [len(caller.get("/pages?q=spy").json()["items"]) for caller in (as_gm, as_player)] == [1, 0]
    assert as_player.post("/pages", title="Plot", audience="gm").status_code == 403
    assert as_player.post("/pages", title=" ").status_code == 422
