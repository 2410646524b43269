"""Lost Songs' ties, as the tree shows them."""

from uuid import uuid4

import pytest

from characters.family.tree import Tree
from characters.kin.writes import end, propose
from tests.cases import clansman
from tests.characters.journal.helpers import edit, titles
from tests.factories import approve, build, newcomer, values

from .helpers import add, around, bonds, relatives


@pytest.fixture
def game():
    return "lost-songs"


def tie(gm, first, second, face):
    propose(first, second.pk, face, gm.user, uuid4(), as_gm=True)
    return first.campaign.ties.latest("at")


def ancestors(campaign, character):
    """Each by their id, with how many generations back they are."""
    tree = Tree(campaign)
    found = [(tree.person_of(character), 0)]
    for person, remove in found:
        found += [(edge.other, remove + 1) for edge in tree.edges_of[person] if edge.person is person]
    return {person.id: remove for person, remove in found[1:]}


@pytest.mark.parametrize(
    ("mine", "theirs", "remove"), [([1, 2, 3], [1, 5, 6], 3), ([1, 1, 3], [1, 5, 6], 2), ([1, 1, 3], [1, 1, 6], 1)]
)
def test_a_tie_gives_the_pair_one_ancestor_at_the_right_remove(campaign, gm, player, fellow, mine, theirs, remove):
    pair = (
        build(campaign, player.user, clansman("Adalbert", mine)),
        build(campaign, fellow.user, clansman("Cunrad", theirs)),
    )
    made = tie(gm, *pair, 1)
    his, hers = (ancestors(campaign, each) for each in pair)
    assert {pk: his[pk] for pk in his if pk in hers} == {made.ancestor_id: remove}
    assert hers[made.ancestor_id] == remove


def test_the_pair_can_name_their_ancestor_and_write_about_them(campaign, gm, player, fellow):
    adalbert = build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))
    ancestor = tie(gm, adalbert, build(campaign, fellow.user, clansman("Cunrad", [1, 5, 6])), 1).ancestor
    points = values(adalbert)["points_total"]
    assert relatives(player, adalbert)[1] == "Ancestor Noble ancestor shared with Cunrad"
    assert sorted(titles(player, campaign)) == ["Adalbert", "Cunrad"]
    around(player, ancestor).follow("Name them").press("Save", {"name": "Gibica"})
    edit(fellow, ancestor, text="He ruled at Worms.")
    assert sorted(relatives(fellow, ancestor)) == ["Descendant Adalbert noble line", "Descendant Cunrad noble line"]
    assert "Gibica" in titles(player, campaign)
    assert values(adalbert)["points_total"] == points


def test_kin_of_kin_share_no_ancestor_and_no_line(campaign, gm, player, fellow):
    middle = build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))
    one = build(campaign, fellow.user, clansman("Cunrad", [1, 1, 6]))
    other = build(campaign, newcomer(campaign, "third").user, clansman("Dagmar", [1, 1, 5]))
    tie(gm, middle, one, 1)
    tie(gm, middle, other, 1)
    assert not ancestors(campaign, one).keys() & ancestors(campaign, other).keys()
    assert "Dagmar" not in around(player, one).text("#tree, #person")
    whole = player.open("whole-tree", campaign)
    assert len(whole.select("#tree path.thread")) == 2
    assert not whole.select("#tree .unwed, #tree .wed, #tree .birth")
    assert "kin of kin are not kin" in whole.text(".tree-key")


def test_a_proposal_has_no_ancestor_and_an_ended_tie_leaves_none(campaign, gm, player, fellow):
    adalbert = build(campaign, player.user, clansman("Adalbert", [1, 1, 4]))
    cunrad = build(campaign, fellow.user, clansman("Cunrad", [1, 1, 6]))
    propose(adalbert, cunrad.pk, 1, player.user, uuid4())
    assert bonds(campaign, player) == []
    made = tie(gm, adalbert, cunrad, 1)
    assert len(bonds(campaign, player)) == 2
    end(adalbert, made.pk, player.user)
    assert bonds(campaign, player) == []


def test_no_tie_is_offered_between_a_parent_and_their_own_child(campaign, gm, player, fellow):
    father = approve(build(campaign, player.user, clansman("Adalbert", [1, 1, 4])))
    son = build(campaign, fellow.user, clansman("Cunrad", [1, 1, 6]))
    assert fellow.open("ties", son).select("[name=propose]")
    add(gm, son, "parent", existing=father)
    assert not fellow.open("ties", son).select("[name=propose]")
    assert not fellow.open("suggest-ties", campaign).select("[name=offer]")
