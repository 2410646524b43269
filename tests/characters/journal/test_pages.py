"""Writing a page, who reads it, its versions and its deletion."""

from uuid import uuid4

import pytest

from characters.desk.members.writes import close_account
from characters.desk.npcs.writes import make_npcs
from characters.desk.writes import set_place
from characters.journal import storing
from characters.models import Page, Version
from tests.cases import knight
from tests.factories import approve, build

from .helpers import edit, editor, read, titles, typed, write


def test_a_page_is_read_by_those_it_was_written_for(campaign, gm, player, fellow):
    write(player, campaign, "Odo")
    write(player, campaign, "My doubts", audience="author")
    write(gm, campaign, "The plot", audience="gm")

    assert [set(titles(person, campaign)) for person in (gm, player, fellow)] == [
        {"Odo", "The plot"},
        {"Odo", "My doubts"},
        {"Odo"},
    ]


def test_a_gms_new_page_starts_as_secret_and_a_players_as_shared(campaign, gm, player):
    pressed = [person.open("new-page", campaign).press("Save", {"q.title": "A"}) for person in (gm, player)]

    assert [page.text("#page .badge") for page in pressed] == ["GMs only", ""]


def test_a_person_is_added_from_the_sheet_with_a_name_and_a_line(campaign, gm, player):
    sheet = player.open("character", approve(build(campaign, player.user, knight())))
    link = next(link for link in sheet.select("#actions a") if "Add a person" in link.text())
    form = player.open(link.attrs["href"], htmx=True).form("Add")

    for _ in range(2):
        assert form.send({"q.title": "Odo", "q.text": "The *innkeeper*."}, htmx=True).status == 204

    assert sheet.tab("journal").text("#journal .pages") == "Odo The innkeeper."
    assert Page.objects.get(title="Odo").kind == "person"


def test_a_players_edit_leaves_the_secret_part_alone(campaign, gm, player):
    odo = write(gm, campaign, "Odo", "A cook.", secret_text="A spy.")

    edit(player, odo, text="An innkeeper.", secret_text="")

    assert read(gm, odo).text(".written") == "An innkeeper. A spy."
    assert read(player, odo).text(".written") == "An innkeeper."


def test_two_people_edit_at_once_and_both_changes_are_kept(campaign, gm, player, fellow):
    odo = write(player, campaign, "Odo", "He keeps the inn. He is fat.\n\nHe owes us.")
    first, second = (editor(person, odo).form("Save") for person in (player, fellow))

    first.send({"q.title": "Old Odo", "q.text": "He keeps the Swan. He is fat.\n\nHe owes us."})
    told = second.send({"q.text": "He keeps the inn. He is thin.\n\nHe owes us.\n\nHe fled."})

    assert typed(gm, odo) == "He keeps the Swan. He is thin.\n\nHe owes us.\n\nHe fled."
    assert told.text("#page h2") == "Old Odo"
    assert "Both changes have been kept" in told.text("main")


def test_an_edit_that_is_sent_twice_is_saved_once(campaign, player):
    odo = write(player, campaign, "Odo", "A cook.")
    form = editor(player, odo).form("Save")

    for _ in range(2):
        saved = form.send({"q.text": "A cook. He knows [[Ada]]."})

    assert (typed(player, odo), odo.versions.count()) == ("A cook. He knows [[Ada]].", 2)
    assert "Both changes" not in saved.text("main")


def test_an_old_form_does_not_share_a_page_that_has_been_made_secret(campaign, gm, player):
    odo = write(gm, campaign, "Odo")
    old, players = editor(gm, odo).form("Save"), editor(player, odo).form("Save")
    edit(gm, odo, audience="gm")

    old.send({"q.text": "A spy."})
    refused = players.send({"q.text": "All that I know of him."})

    assert read(player, odo).status == 404
    assert (refused.status, "All that I know of him." in refused.html) == (404, True)


@pytest.mark.parametrize("to_one", [False, True])
def test_what_was_typed_in_secret_is_not_saved_unasked_on_a_page_that_has_since_been_shown(
    campaign, gm, player, to_one
):
    plot = write(gm, campaign, "Plot", audience="gm")
    old = editor(gm, plot).form("Save")
    gm.open("show-page", campaign, plot).press(
        "Show everyone", {"to": [campaign.members.get(user=player.user).pk] * to_one}
    )

    asked = old.send({"q.text": "The duke did it."})

    assert (asked.status, "duke" in read(player, plot).html) == (422, False)
    assert asked.press("Save").text(".written") == "The duke did it."
    assert read(player, plot).status == (200 if to_one else 404)


def test_what_a_gm_pastes_as_secret_goes_to_the_secret_part(campaign, gm, player):
    odo = write(gm, campaign, "Odo", "A cook. %%Of [[The cult]].%%\n## For GMs only\nA spy.", secret_text="Old.")

    assert (typed(player, odo), typed(gm, odo, "secret_text")) == ("A cook.", "Old.\n\nA spy.\n\nOf [[The cult]].")
    assert titles(player, campaign) == ["Odo"]


def test_an_earlier_version_is_restored(campaign, player, fellow):
    odo = write(player, campaign, "Odo", "A cook.")
    edit(fellow, odo, title="Nobody", text="Gone.")

    restored = player.open("page-history", campaign, odo).press("Restore this")

    assert restored.text("#page h2, .written") == "Odo A cook."
    assert "Gone." in player.open("page-history", campaign, odo).text("main")


def test_only_the_latest_versions_are_kept(campaign, player, monkeypatch):
    monkeypatch.setattr(storing, "VERSIONS_KEPT", 2)
    odo = write(player, campaign, "Odo", "One")
    for text in ("Two", "Three"):
        edit(player, odo, text=text)

    assert [version.text for version in odo.versions.all()] == ["Three", "Two"]


def test_a_deleted_page_is_brought_back_with_its_links(campaign, player, fellow):
    odo = write(player, campaign, "Odo", "A cook.")
    inn = write(player, campaign, "The inn", "Ask [[Odo]].")
    read(fellow, odo).press("Delete")
    assert (titles(player, campaign), titles(player, campaign, kind="deleted")) == (["The inn"], ["Odo"])

    read(player, odo).press("Bring it back")

    assert read(player, inn).follow("Odo").text(".written") == "A cook."


def test_a_page_that_is_deleted_for_good_leaves_nothing(campaign, gm, player):
    odo = write(player, campaign, "Odo", "A cook.")
    inn = write(player, campaign, "The inn", "Ask [[Odo|the cook]].")

    read(gm, odo).press("Delete").press("Delete for good")

    assert not Version.objects.filter(text="A cook.").exists()
    assert read(gm, inn).find(".written").html.count("<a") == 0
    assert read(gm, inn).text(".written") == "Ask the cook."


def test_a_player_takes_their_page_back_and_the_gm_keeps_its_secret_part(campaign, gm, player):
    diary = write(player, campaign, "Diary", "I did it.")
    edit(gm, diary, secret_text="So he thinks.")

    edit(player, diary, audience="author")

    assert read(gm, diary).status == 404
    assert gm.open("journal", campaign).follow("Diary").text(".written") == "So he thinks."
    assert read(player, diary).text(".written") == "I did it."


def test_a_page_that_others_have_written_on_cannot_be_taken_back(campaign, player, fellow):
    odo = write(player, campaign, "Odo")
    form = editor(player, odo).form("Save")
    edit(fellow, odo, text="A cook.")

    form.send({"q.audience": "author"})

    assert read(fellow, odo).status == 200


def test_a_closed_account_takes_its_own_pages_and_leaves_the_partys(campaign, gm, player):
    write(player, campaign, "Odo")
    write(player, campaign, "Diary", audience="author")

    close_account(player.user)

    assert list(Page.objects.values_list("title", flat=True)) == ["Odo"]


def test_a_characters_page_has_its_name_and_is_as_hidden_as_it_is(campaign, gm, player):
    make_npcs(campaign, gm.user, {}, 1, uuid4())
    npc = campaign.characters.get()
    assert (titles(gm, campaign), titles(player, campaign)) == ([npc.name], [])

    set_place(npc, gm.user, "show")

    assert titles(player, campaign) == [npc.name]
    assert not read(gm, npc.page).select("[value=delete]")


def test_a_gms_notes_on_a_character_are_its_pages_secret_part(campaign, gm, player):
    character = build(campaign, player.user, knight())

    back = gm.open("tools", character).follow("Write notes").form("Save")
    back.send({"q.secret_text": "**Doomed**"})

    assert gm.open("tools", character).text("#notes strong") == "Doomed"
    assert "Doomed" not in read(player, character.page).html


def test_a_quest_that_is_finished_goes_to_the_end_of_its_list(campaign, player):
    first, _ = (write(player, campaign, title, kind="quest") for title in ("Find Ada", "Slay Grendel"))

    read(player, first).press("Finish it")

    assert titles(player, campaign, kind="quest") == ["Slay Grendel", "Find Ada"]


@pytest.mark.parametrize(
    "fields", [{"q.title": " "}, {"q.text": "x" * 100_001}, {"q.kind": "night"}, {"q.audience": "gm"}]
)
def test_a_page_that_does_not_fit_is_shown_again(campaign, player, fields):
    refused = player.open("new-page", campaign).press("Save", {"q.title": "Odo", "q.text": "My words"} | fields)

    assert (refused.status, Page.objects.count()) == (422, 0)
    assert refused.find("textarea").text().strip() == fields.get("q.text", "My words")


def test_a_pinned_page_stands_on_the_table_with_its_dice(campaign, gm, player, dice):
    read(gm, write(gm, campaign, "The ford", "They find 2d6 stags.", audience="gm")).press("Pin")
    dice += [3, 4]

    gm.open("screen", campaign).press("2d6")

    assert "Rolled 7 on 2d6. GM only" in gm.open("screen", campaign).text("#log")
    assert "Rolled" not in player.open("log", campaign).text("#log")


def test_a_player_taps_a_pages_dice_for_their_character(campaign, gm, player, fellow, dice):
    character = approve(build(campaign, player.user, knight()))
    page = write(gm, campaign, "Falling", "Take d6+1.")
    dice.append(3)

    read(player, page).press("d6+1")

    assert character.entries.last().text == "Rolled 4 on d6+1."
    assert not read(fellow, page).select("button.roll")
