"""Building a sheet by forms, from an empty game or in any game that is written in a file."""

import pytest

from campaigns.models import Campaign, GameDraft
from tests.cases import replayed
from tests.characters.exchange.helpers import download_file, download_pdf
from tests.factories import act, approve, build, move, values
from tests.pdfs import text_of

from .helpers import changing, outlined, saved


@pytest.fixture
def game():
    return "empty"


@pytest.fixture
def add(gm, campaign):
    """Scores are named by their keys, and a section by its title."""

    def add_part(kind, label, section=None, **fields):
        page = gm.open("edit-sheet", campaign, kind=kind)
        if section:
            (option,) = [each for each in page.select("[name=section] option") if each.text() == section]
            fields["section"] = option.attrs["value"]
        return page.press("Add it", {"label": label, **fields})

    return add_part


def draft():
    return GameDraft.objects.get().text


def roll(player, character, key):
    rolls = character.campaign.game.play.rolls
    act(player, character, rolls.key, **{rolls.question: key})
    return player.open("character", character).text("#latest")


def test_the_gallerys_empty_game_leads_to_the_forms(gm):
    page = gm.open("new-campaign").press("Create campaign", {"q.name": "Yes: #1", "q.game": "empty"})

    page = page.follow("Add: Score").press("Add it", {"label": "Grit", "way": "fixed", "start": 7})

    assert Campaign.objects.get().game.title == "Yes: #1"
    assert "Grit 7" in page.text("#sheet")


def test_a_whole_sheet_is_built_filled_in_and_played(campaign, gm, player, add, dice):
    add("score", "Strength\nWits", way="rolled", dice="3d6")
    add("score", "Skills:\n• Climb ..... 20\nSneak\t35%\n\nFirst aid (5)", "Skills", least=0, most=99)
    add("sum", "Defence", lines=["strength", "wits"], divided_by=2, plus=1)
    add("tracker", "Health", most_from="strength")
    add("boxes", "Wounds", most=3)
    add("text", "Motto")
    add("list", "Spells", most=2)
    saved(add("roll", "check", dice="d100", lines="all of Skills", way="under"), campaign)

    dice += [4, 4, 4, 3, 3, 3]
    page = player.open(campaign.get_absolute_url()).press("Create your character").press("Roll the dice")
    page = page.follow("Skills").press("Continue", {"q.climb": 60}).press("Continue", {"q.motto": "Up"})
    page.press("Continue", {"q.name": "Wat"}).press("Continue")
    wat = approve(campaign.characters.get())
    act(player, wat, "change-score", score="strength", to=15)
    act(player, wat, "rewrite-motto", motto="Down")
    act(player, wat, "track", tracker="wounds", way="gain", amount=9, why="")
    dice.append(60)

    assert "Success" in roll(player, wat, "check.climb")
    expected = {"strength": 15, "climb": 60, "sneak": 35, "first_aid": 5, "defence": 13, "health": 15, "wounds": 3}
    assert {key: values(wat)[key] for key in expected} == expected
    assert replayed(download_file(player, wat)).sheet.values["motto"] == "Down"
    assert "First aid" in text_of(download_pdf(player, wat).content)


@pytest.mark.parametrize(
    ("fields", "faces", "told"),
    [
        ({"dice": "2d6", "target": 10, "partial": 7}, [3, 2], "Partial success"),
        ({"dice": "d20", "target": 12}, [9], "Success"),
        ({"dice": "d6", "way": "pool", "hits": 5, "target": 2}, [5, 1, 2], "Failure"),
        ({"dice": "d6", "way": "pool", "target": 6, "partial": 4}, [1, 4, 2], "Partial success"),
    ],
)
def test_each_way_to_roll_works_and_is_shown_again(campaign, player, add, dice, fields, faces, told):
    add("score", "Grit", way="fixed", start=3)
    page = add("roll", "Dare", lines="grit", **fields)
    shown = changing(page, "Dare").form("Change it").data
    saved(page, campaign)
    character = approve(build(campaign, player.user))
    dice += faces

    assert told in roll(player, character, "dare.grit")
    assert all(shown[name][0].endswith(str(value)) for name, value in fields.items())


def test_an_approved_character_keeps_its_values_and_gains_new_parts(campaign, gm, player, add, dice):
    saved(add("score", "Strength"), campaign)
    veteran = approve(build(campaign, player.user))
    act(player, veteran, "change-score", score="strength", to=17)
    changing(gm.open("edit-sheet", campaign), "Strength").press("Change it", {"label": "Might"})
    add("score", "Strength 4")
    add("score", "Luck", way="rolled", dice="d6")
    saved(add("text", "Motto"), campaign)

    move(gm, veteran)
    assert values(veteran)["luck"] == 0
    dice.append(5)
    act(player, veteran, veteran.urgent[0]["key"])

    assert "Might 17 Strength 4 Luck 5" in player.open("character", veteran, tab="full").text("#sheet")
    assert replayed(download_file(player, veteran)).sheet.values["luck"] == 5
    assert values(veteran)["luck"] == 5
    assert not veteran.urgent


def test_parts_and_sections_are_moved_renamed_and_removed(campaign, add):
    add("score", "Climb\nSneak", "Skills")
    add("roll", "check", dice="d20", lines=["climb", "sneak"])
    add("score", "Swim", "Skills")
    page = add("score", "Grit", "Scores").press("Move Swim up").press("Move Skills up").press("Move Climb down")
    page = changing(page, "Skills").press("Change it", {"label": "Crafts"})
    page = changing(page, "Sneak").press("Remove it")
    assert outlined(page) == {"Crafts": ["Swim", "Climb"], "Scores": ["Grit"], "Rolls": ["check"]}

    saved(changing(page, "Scores").press("Remove it"), campaign)

    file = campaign.game.public_form
    assert [(step["title"], [verb["number"] for verb in step["do"]]) for step in file["steps"]] == [
        ("Crafts", ["swim", "climb"])
    ]
    assert file["rolls"]["check"]["line"] == ["climb", "swim"]


def test_a_part_in_no_section_is_not_mixed_into_another(add):
    add("score", "Climb", "Skills", way="fixed", start=1)

    page = add("tracker", "Coins", "None: after the others", way="number")

    assert page.text("#sheet section") == "Skills Climb 1 In play Coins 0"


def test_a_score_that_a_sum_uses_stays(add):
    add("score", "Grit")
    page = changing(add("sum", "Guard", lines="grit"), "Grit").press("Remove it")

    assert page.text("#sheet-forms [role=alert]") == "Guard uses Grit. Change or remove Guard first."
    assert "grit:" in draft()


def test_any_label_will_do(campaign, add):
    labels = [
        "Сила",
        "力",
        "قوة",
        "Name",
        "If",
        "d6",
        "True",
        "007",
        "No: {way}, #1",
        "Élan",
        "Elan",
        "'",
        "~",
        "Class",
    ]

    page = add("score", "\n".join(labels), way="rolled", dice="d6")
    page = add("sum", "Max", lines="all of Scores")
    saved(page, campaign)

    assert outlined(page)["Scores"] == labels
    assert [score["label"] for score in campaign.game.public_form["scores"].values()] == labels


@pytest.mark.parametrize(
    ("kind", "label", "fields", "fault"),
    [
        ("tracker", "grit", {"most": 3}, "There is a “Grit” already"),
        ("score", "Climb 1\nClimb 2", {}, "“Climb” is in this list twice"),
        ("score", "Climb 30", {"most": 20}, "Climb must start between"),
        ("score", "\n".join(f"Skill no{number}" for number in range(101)), {}, "100 at a time"),
        ("score", "\n".join(f"Skill no{number}" for number in range(100)), {}, "100 things to fill in"),
        ("score", "Luck", {"way": "rolled"}, "Give the dice"),
        ("tracker", "Health", {}, "it needs a most"),
        ("sum", "Guard", {}, "Tick at least one"),
        ("roll", "Dare", {"dice": "2d6", "way": "pool", "lines": "grit"}, "Give one die"),
    ],
    ids=range(9),
)
def test_a_slip_is_named_and_loses_nothing(add, kind, label, fields, fault):
    add("score", "Grit")
    before = draft()

    page = add(kind, label, **fields)

    assert fault in page.text(".fault, [role=alert]")
    assert page.form("Add it").data["label"][0].strip() == label
    assert draft() == before


def test_each_form_sent_twice_acts_once(campaign, gm):
    def twice(form, fields=None):
        form.send(fields)
        return form.send(fields)

    page = twice(gm.open("edit-sheet", campaign, kind="score").form("Add it"), {"label": "A\nB\nC\nD"})
    page = twice(page.follow("Add: Roll").form("Add it"), {"label": "Dare", "dice": "d20", "lines": ["b", "c"]})
    page = twice(page.form("Move D up"))
    page = twice(changing(page, "A").form("Remove it"))
    page = twice(changing(page, "Scores").form("Change it"), {"label": "Stats"})

    assert outlined(page) == {"Stats": ["B", "D", "C"], "Rolls": ["Dare"]}


def test_the_sheet_follows_a_form_that_is_not_yet_sent(campaign, gm):
    form = gm.open("edit-sheet", campaign, kind="text").form("Add it")

    assert "Motto" in form.send({"label": "Motto", "try": "yes"}, htmx=True).text("#sheet")
    assert not GameDraft.objects.exists()


def test_the_forms_and_the_editor_share_a_draft(campaign, gm, add):
    editor = add("score", "Grit").follow("Edit the game’s file")
    text = editor.form("Check").data["text"][0].replace("scores:\n", "scores:\n  # Page 12\n")
    text = text.replace("by_hand: true}", 'by_hand: true, show: "{value}%"}  # as a chance')
    page = editor.press("Use the forms", {"text": text + "tables:\n  omens: {rows: [Crow]}\n"})

    page = changing(page, "Grit").press("Change it", {"label": "Nerve"})

    assert draft() == text.lstrip().replace("label: Grit", "label: Nerve") + "tables:\n  omens: {rows: [Crow]}\n"
    assert "also has 1 table" in page.text("#the-rest")


def test_a_draft_with_a_fault_waits_for_the_editor_or_is_discarded(campaign, gm):
    page = gm.open("edit-game", campaign).press("Use the forms", {"text": "title: ["})
    assert "Line 1" in page.text("#faults")

    assert page.press("Discard this draft").find("#outline")
    assert not GameDraft.objects.exists()


@pytest.mark.parametrize("game", ["underbough"])
def test_what_only_the_file_can_say_is_left_alone(campaign, gm):
    page = gm.open("house-rules", campaign).follow("Edit the sheet")
    label = next(row.css_first("a").text() for row in page.select("#outline li") if "A sum, as the game" in row.text())
    form = changing(page, label)
    assert "lines" not in form.html.partition("part-form")[2].partition("</form>")[0]

    form.press("Change it", {"label": "Reworded"})

    assert draft().replace("label: Reworded", f"label: {label}") == campaign.rules.definition


@pytest.mark.parametrize("game", ["mausritter"])
def test_a_change_that_the_rest_of_the_file_cannot_follow_is_refused(campaign, gm):
    page = changing(gm.open("edit-sheet", campaign), "STR").press("Change it", {"label": "Brawn"})

    assert "there is no row 'STR'" in page.text("#sheet-forms [role=alert]")
    assert not GameDraft.objects.exists()


def test_a_score_to_fill_in_names_only_the_ends_that_it_was_given(campaign, player, add):
    add("score", "Climb", way="typed", least=0, most=99)
    add("score", "Sneak", way="typed", least=1, most="")
    add("score", "Swim", way="typed", least="", most=20)
    saved(add("score", "Ride", way="typed", least="", most=""), campaign)

    page = player.open(campaign.get_absolute_url()).press("Create your character")

    labels = [" ".join(label.text().split()) for label in page.select(".question > label")]
    assert labels == ["Climb 0 to 99", "Sneak 1 or more", "Swim up to 20", "Ride"]


def test_a_list_that_is_still_empty_has_room_on_paper(campaign, gm, player, add):
    add("score", "Grit", way="fixed", start=7)
    saved(add("list", "Contacts"), campaign)
    wat = approve(build(campaign, player.user))

    for pdf in (download_pdf(player, wat).content, gm.open("blank-pdf", campaign).response.content):
        assert text_of(pdf).title().count("Contacts") == 1
