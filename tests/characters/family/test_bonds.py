"""Adding to the tree, consent, secret parentage, and taking bonds away."""

import pytest

from characters.family import writes
from tests.characters.journal.helpers import edit, editor, read, titles, write

from .helpers import add, around, bonds, leave, moves, named, open_bond, page_of, relatives, try_to_add


def test_a_new_relative_is_a_person_in_the_journal_with_their_years(campaign, aldric, player):
    father = add(player, aldric, "parent", "Osric", sex="male", born=230, died=271)
    assert relatives(player, aldric) == ["Father Osric"]
    assert around(player, father).text("#person h3") == "Osric , 230–271, aged 41"
    assert "Osric" in titles(player, campaign, kind="person")
    assert read(player, father).follow("Their family").text("#person .relatives p") == "Son Aldric"


def test_a_second_parent_is_wed_to_the_first_and_a_child_has_both_of_a_couple(campaign, aldric, player):
    add(player, aldric, "parent", "Osric")
    add(player, aldric, "parent", "Maud")
    add(player, aldric, "partner", "Elin")
    add(player, aldric, "child", "Wat")
    assert bonds(campaign, player) == [
        ("Aldric", "parent", "Maud"),
        ("Aldric", "parent", "Osric"),
        ("Aldric", "partner", "Elin"),
        ("Maud", "partner", "Osric"),
        ("Wat", "parent", "Aldric"),
        ("Wat", "parent", "Elin"),
    ]


def test_remarriages_half_siblings_bastards_and_fosterlings_are_told_apart(aldric, player):
    first = add(player, aldric, "partner", "Elin", sex="female", died=284, year=281)
    wat = add(player, aldric, "child", "Wat", sex="male", born=282, together_with=first)
    add(player, aldric, "child", "Ada", sex="female", born=283, together_with=first)
    add(player, aldric, "partner", "Joan", sex="female")
    add(player, aldric, "child", "Hal", sex="male", born=287)
    add(player, aldric, "child", "Jon", sex="male", born=285, together_with="", bastard="on")
    add(player, wat, "fosterer", "Old Tom")
    assert relatives(player, aldric) == [
        "Wife Elin wed in 281",
        "Wife Joan",
        "Son Wat with Elin",
        "Daughter Ada with Elin",
        "Son Jon a bastard",
        "Son Hal with Joan",
    ]
    assert relatives(player, wat)[2:] == ["Fosterer Old Tom", "Sister Ada", "Half-brother Jon", "Half-brother Hal"]


def test_a_form_that_is_sent_twice_adds_one_person(campaign, aldric, player):
    form = player.open("add-relative", campaign, page_of(aldric), "child").form("Add")
    form.send({"name": "Wat"})
    form.send({"name": "Wat"})
    assert bonds(campaign, player) == [("Wat", "parent", "Aldric")]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({}, "Give a name."),
        ({"name": "Wat", "born": 280, "died": 279}, "Wat cannot die in 279, before their birth in 280."),
        ({"name": "Wat", "born": "long ago"}, "Enter a whole number."),
        ({"name": "Wat", "born": 10**12}, "less than or equal to 99999"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_is_kept(campaign, aldric, player, fields, fault):
    page = try_to_add(player, aldric, "child", **fields)
    assert fault in page.text(".fault, .notice.error")
    assert page.find("[name=name]").attrs.get("value") in (fields.get("name"), None, "")
    assert bonds(campaign, player) == []


def test_a_bond_to_anothers_character_waits_for_their_consent(campaign, aldric, brenna, player, fellow):
    add(player, aldric, "partner", existing=brenna)
    assert bonds(campaign, player) == []
    assert relatives(player, aldric) == ["Wife Brenna Proposed"]
    page = open_bond(player, aldric, brenna)
    assert "Accept" not in page.text("main")
    assert "It is for the other player" in player.post(page.url, {"accept": ""}).text()
    assert moves(fellow) == ["Answer a proposal for the family tree"]
    fellow.open("home").press("Accept")
    assert bonds(campaign, player) == [("Aldric", "partner", "Brenna")]
    assert moves(fellow) == []


def test_a_declined_bond_is_gone_and_its_proposer_is_told(campaign, aldric, brenna, player, fellow):
    add(player, aldric, "partner", existing=brenna)
    fellow.open("character", brenna).press("Decline")
    assert not campaign.bonds.exists()
    assert "Brenna is turned down as Aldric’s partner." in player.open("home").text("#news")


def test_a_child_of_two_players_characters_needs_the_others_consent_too(campaign, aldric, brenna, player, fellow, gm):
    add(gm, aldric, "partner", existing=brenna)
    add(player, aldric, "child", "Wat")
    assert ("Wat", "parent", "Brenna") not in bonds(campaign, player)
    fellow.open("home").press("Accept")
    assert ("Wat", "parent", "Brenna") in bonds(campaign, player)


def test_nobody_can_be_their_own_ancestor(campaign, aldric, player):
    grandchild = add(player, add(player, aldric, "child", "Wat"), "child", "Wim")
    for role in ("parent", "fosterer"):
        refused = try_to_add(player, aldric, role, existing=grandchild)
        assert "Wim descends from Aldric, and nobody can be their own ancestor." in refused.text(".error")
    assert len(bonds(campaign, player)) == 2


def test_two_proposals_cannot_make_a_ring_between_them(campaign, aldric, brenna, player, fellow):
    wat = add(player, aldric, "child", "Wat")
    add(player, wat, "child", existing=brenna)
    add(fellow, brenna, "child", existing=aldric)
    open_bond(fellow, wat, brenna).press("Accept")
    assert "own ancestor" in open_bond(player, aldric, brenna).press("Accept").text()
    assert len(bonds(campaign, player)) == 2


def test_a_third_parent_is_refused(aldric, player):
    add(player, aldric, "parent", "Osric")
    add(player, aldric, "parent", "Maud")
    assert "Aldric has two parents already." in try_to_add(player, aldric, "parent", "Tom").text(".error")
    assert not aldric.campaign.pages.filter(title="Tom").exists()


def test_cousins_can_marry(campaign, aldric, player):
    cousins = [add(player, add(player, aldric, "child", name), "child", f"{name}’s child") for name in ("Wat", "Ada")]
    add(player, cousins[0], "partner", existing=cousins[1])
    add(player, cousins[0], "child", "Wim")
    page = player.open("whole-tree", campaign)
    assert len(page.select("#tree .person")) == 6
    assert "Parent Wat’s child; parent Ada’s child." in page.text("#tree-words")


def test_removing_a_bond_removes_only_that_bond(campaign, aldric, player):
    wife = add(player, aldric, "partner", "Elin")
    add(player, aldric, "child", "Wat")
    open_bond(player, aldric, wife).press("Remove this bond")
    assert bonds(campaign, player) == [("Wat", "parent", "Aldric"), ("Wat", "parent", "Elin")]
    assert "Not wed" in around(player, aldric).text(".tree-key")


def test_only_its_own_player_or_a_gm_can_remove_a_characters_bond(campaign, aldric, player, fellow):
    father = add(player, aldric, "parent", "Osric")
    page = open_bond(fellow, aldric, father)
    assert "Remove this bond" not in page.text()
    assert "Only that character’s player" in fellow.post(page.url, {"remove": ""}).text()
    assert len(bonds(campaign, player)) == 1


def test_a_marriage_can_end_and_a_child_be_found_a_bastard(aldric, player):
    wife = add(player, aldric, "partner", "Elin")
    wat = add(player, aldric, "child", "Wat")
    open_bond(player, aldric, wife).press("Save", {"parted": "on", "year": "−12"})
    open_bond(player, aldric, wat).press("Save", {"bastard": "on"})
    assert relatives(player, aldric) == ["Partner Elin wed in −12, parted", "Child Wat a bastard, with Elin"]
    open_bond(player, wife, wat).press("Save", {"bastard": []})
    assert around(player, wat).text("#person h3") == "Wat"


def test_a_secret_parent_is_the_gms_alone_until_it_is_revealed(campaign, aldric, player, gm):
    add(player, aldric, "parent", "Osric", sex="male")
    add(player, aldric, "parent", "Maud", sex="female")
    king = add(gm, aldric, "parent", "The King", sex="male", secret="on", bastard="on")
    edit(gm, king, text="He will be poisoned.")
    assert "Father The King secret" in relatives(gm, aldric)
    assert relatives(player, aldric) == ["Father Osric", "Mother Maud"]
    open_bond(gm, aldric, king).press("Reveal it, in place of Osric")
    assert relatives(player, aldric) == ["Mother Maud", "Father The King", "Fosterer Osric"]
    assert "a bastard" in around(player, aldric).text("#person h3")
    assert "poisoned" not in read(player, king).html
    assert "poisoned" in read(gm, king).text(".secret-part")
    assert "The King is revealed as Aldric’s parent." in player.open("home").text("#news")


def test_a_player_is_not_refused_on_account_of_a_secret_bond(campaign, aldric, player, gm):
    tom = write(player, campaign, "Tom", kind="person")
    add(gm, aldric, "parent", existing=tom, secret="on")
    add(player, aldric, "child", existing=tom)
    assert bonds(campaign, gm) == bonds(campaign, player) == [("Tom", "parent", "Aldric")]
    assert "Not drawn. Tom descends from Aldric" in around(gm, aldric).text("#person")


def test_a_bond_to_a_secret_page_is_secret_even_once_that_page_is_shared(campaign, aldric, player, gm):
    reeve = write(gm, campaign, "The Reeve", kind="person", audience="gm")
    add(gm, aldric, "parent", existing=reeve)
    edit(gm, reeve, audience="party")
    assert bonds(campaign, player) == []


def test_a_deleted_person_leaves_the_tree_and_comes_back_with_their_bonds(campaign, aldric, player, gm):
    father = add(player, aldric, "parent", "Osric")
    assert not editor(player, father).select("[value=author]")
    read(gm, father).press("Delete")
    assert bonds(campaign, player) == []
    read(player, father).press("Bring it back")
    assert bonds(campaign, player) == [("Aldric", "parent", "Osric")]


def test_a_person_can_be_deleted_for_good(campaign, aldric, gm):
    father = add(gm, aldric, "parent", "Osric")
    read(gm, father).press("Delete").press("Delete for good")
    assert not campaign.bonds.exists()


def test_a_characters_years_follow_its_sheet(campaign, in_280, aldric, player):
    assert around(player, aldric).text("#person h3") == "Aldric , born 259, aged 21"
    leave(player, aldric)
    assert around(player, aldric).text("#person h3") == "Aldric , 259–280, aged 21"
    assert around(player, aldric).select("#tree .dead")


def test_a_person_is_renamed_and_dated_in_the_tree(campaign, aldric, player):
    father = add(player, aldric, "parent", "Osric")
    player.open("edit-person", campaign, father).press("Save", {"name": "Osric the Bald", "dead": "on"})
    assert around(player, named(campaign, "Osric the Bald")).text("#person h3") == "Osric the Bald , dead"


def test_a_tree_has_a_stated_limit(aldric, player, monkeypatch):
    monkeypatch.setattr(writes, "MOST_BONDS", 1)
    add(player, aldric, "parent", "Osric")
    assert "A tree holds 1 bonds." in try_to_add(player, aldric, "child", "Wat").text(".error")


def test_a_name_stays_text(campaign, aldric, player):
    add(player, aldric, "parent", "<script>&</text>")
    assert "<script>&" not in player.open("whole-tree", campaign).html


def test_a_parent_for_anothers_child_waits_for_their_consent(campaign, aldric, brenna, player, fellow):
    hal = add(fellow, brenna, "child", "Hal")
    add(player, hal, "parent", existing=aldric, together_with="")
    assert bonds(campaign, player) == [("Hal", "parent", "Brenna")]
    assert "Play Hal" not in player.open("heirs", aldric).text()
    fellow.open("home").press("Accept")
    assert ("Hal", "parent", "Aldric") in bonds(campaign, player)


def test_nobody_takes_anothers_child_out_of_the_tree_by_its_page(campaign, aldric, player, fellow):
    wat = add(player, aldric, "child", "Wat")
    assert "Wat is in the family tree" in read(fellow, wat).press("Delete").text()
    edit(fellow, wat, kind="place")
    assert "Only a GM, or the player" in fellow.open("edit-person", campaign, wat).press("Save", {"died": 3}).text()
    assert "Play Wat" in player.open("heirs", aldric).text()


def test_an_old_form_changes_only_what_was_changed_in_it(campaign, aldric, player, gm):
    father = add(player, aldric, "parent", "Osric")
    stale = player.open("edit-person", campaign, father).form("Save")
    gm.open("edit-person", campaign, father).press("Save", {"name": "Osric the Bald", "died": 279})
    stale.send({"born": 230})
    father.refresh_from_db()
    assert (father.title, father.born, father.died, father.dead) == ("Osric the Bald", 230, 279, True)


@pytest.mark.parametrize(
    ("role", "fields", "fault"),
    [
        ("parent", {"born": 279}, "Wat, born in 279, cannot be a parent in 259."),
        ("partner", {"born": 270, "year": 265}, "Wat was not living in 265, to be wed."),
        ("child", {"born": 400}, "It is only 280, so 400 is still to come."),
        ("child", {"name": "\u200b"}, "Give a name."),
    ],
)
def test_what_cannot_be_is_refused(campaign, in_280, aldric, player, role, fields, fault):
    assert fault in try_to_add(player, aldric, role, **{"name": "Wat", **fields}).text("main")
    assert not campaign.pages.filter(title="Wat").exists()
