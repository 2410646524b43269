"""The drawing of any tree, and its downloads."""

import io
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from ged4py.parser import GedcomReader

from characters.exchange.writes import set_portrait
from characters.family.drawing import Drawing
from characters.family.layout import CARD_WIDTH
from characters.family.tree import Edge, Tree
from characters.models import Bond
from rulesets.engine.family import Person
from tests.access.world import picture
from tests.characters.journal.helpers import add_picture
from tests.pdfs import pages_of, text_of

from .helpers import add, around, grow, member_of, open_bond


def tangle(campaign, seed):
    """Thirty people, with whichever of sixty bonds at random can stand."""
    rng, tree = Random(seed), Tree(campaign)
    people = [Person(f"No. {number}") for number in range(30)]
    for _ in range(60):
        bond = Bond(kind=rng.choice(["parent", "parent", "partner", "fosterer"]), audience=rng.choice(["party", "gm"]))
        edge = Edge(bond, *rng.sample(people, 2))
        if not tree.why_not(edge):
            tree.add(edge)
    return SimpleNamespace(tree=tree, people=people)


def test_in_any_tangle_everyone_has_one_card_of_their_own_below_their_parents(campaign):
    for seed in range(25):
        made = tangle(campaign, seed)
        drawing = Drawing(made.tree, made.people, {})
        cards = {card.person: card for card in drawing.cards}
        assert len(drawing.cards) == len(cards) == 30
        assert all(
            one.y != other.y or abs(one.x - other.x) > CARD_WIDTH for one, other in combinations(drawing.cards, 2)
        )
        assert all(cards[edge.other].y < cards[edge.person].y for edge in made.tree.edges if not edge.is_partner)
        assert all(0 < card.x < drawing.width and 0 < card.y < drawing.height for card in drawing.cards)


def test_someone_who_wed_twice_stands_between_the_two_over_each_ones_children(campaign, aldric, player):
    for wife, children in (("Elin", ["Wat", "Ada"]), ("Joan", ["Hal"])):
        partner = add(player, aldric, "partner", wife)
        for born, child in enumerate(children, 280):
            add(player, aldric, "child", child, together_with=partner, born=born)
    names = [name.text() for name in player.open("whole-tree", campaign).select("#tree .name")]
    assert names == ["Elin", "Aldric", "Joan", "Wat", "Ada", "Hal"]


def test_around_one_person_it_goes_two_generations_each_way_and_marks_where_it_goes_on(aldric, player):
    for role in ("parent", "child"):
        person = aldric
        for remove in (1, 2, 3):
            person = add(player, person, role, f"{role} {remove}")
    page = around(player, aldric)
    assert page.text("#tree .name") == "parent 2 parent 1 Aldric child 1 child 2"
    assert page.text("#tree").count("•••") == 2


def test_a_face_is_a_portrait_or_the_first_picture_of_a_page(campaign, aldric, player):
    set_portrait(aldric, picture(), player.user)
    add_picture(player, add(player, aldric, "parent", "Osric"), "osric.png")
    faces = [image.attrs["href"] for image in player.open("whole-tree", campaign).select("#tree image")]
    assert [player.open(face).response["Content-Type"] for face in faces] == ["image/jpeg"] * 2
    assert len(pages_of(player.open("tree-pdf", campaign).response.content)[0].images) == 2


def test_more_people_cost_no_more_queries(campaign, aldric, gm):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert [gm.open(view, campaign).status for view in ("whole-tree", "chronicle")] == [200, 200]
        return len(made)

    grow(member_of(campaign, gm), 4)
    queries()
    few = queries()
    grow(member_of(campaign, gm), 20, seed=1)
    assert queries() == few


def test_a_poster_that_is_too_small_to_read_comes_again_on_several_sheets(campaign, gm):
    grow(member_of(campaign, gm), 40, seed=5)
    small, large = (gm.open("tree-pdf", campaign, paper=paper).response.content for paper in ("a4", "a2"))
    assert "sheet 1 of" in text_of(small)
    assert len(pages_of(large)) == 1
    assert all(person.name in text_of(large) for person in Tree(campaign).shown)


@pytest.mark.parametrize("name", ["Wat", "Wat /the/ Bold @ home", "وات", "W" * 200])
def test_a_public_reader_of_gedcom_finds_the_family(campaign, aldric, player, name):
    wife = add(player, aldric, "partner", "Elin", sex="female", born=-3, died=284, year=281)
    child = add(player, aldric, "child", name, born=60, together_with=wife)
    add(player, child, "fosterer", "Old Tom")
    open_bond(player, aldric, wife).press("Save", {"parted": "on"})
    content = player.open("gedcom", campaign).response.content
    assert max(map(len, content.splitlines())) <= 255
    with GedcomReader(io.BytesIO(content)) as reader:
        father, mother, wat, _ = reader.records0("INDI")
        marriage, fostering = reader.records0("FAM")
        assert (wat.father.name.format(), wat.mother.name.format()) == ("Aldric", "Elin")
        assert wat.name.format()[:3] == name[:3]
        assert (father.sex, str(mother.sub_tag_value("BIRT/DATE")), str(mother.sub_tag_value("DEAT/DATE"))) == (
            "M",
            "(-3)",
            "284",
        )
        assert (str(marriage.sub_tag_value("MARR/DATE")), marriage.sub_tag_value("DIV")) == ("281", "Y")
        assert fostering.sub_tag("HUSB").name.format() == "Old Tom"
        assert [each.sub_tag_value("PEDI") for each in wat.sub_tags("FAMC", follow=False)] == ["birth", "foster"]
