"""Making a Lost Songs character: heritage, ties, and the ties that are suggested to a party."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rulesets.engine.dice import Dice
from rulesets.engine.kinship import best_ties
from rulesets.games.lost_songs import GAME
from rulesets.games.lost_songs.ties import bonds
from tests.cases import clansman, replayed


def purchase(pool, entry, **details):
    return {"pool": pool, "entry": entry, **details}


def buying(bloodline, *purchases):
    return replayed(clansman("A", bloodline, purchases=list(purchases)))


def tie(name, bloodline=(1, 2, 3), face=1, **details):
    return {"name": name, "bloodline": list(bloodline), "face": face, **details}


def tied(*ties):
    """A character of bloodline 1, 1, 4 who has these ties."""
    return replayed({**clansman("A", [1, 1, 4]), "ties": list(ties)})


def test_a_skill_from_two_pools_adds_up():
    character = buying([1, 1, 4], purchase("noble", "riding", count=2), purchase("artistic", "riding"))
    assert character.sheet.values["skill.riding"] == 3


def test_the_skill_in_two_crafts_is_summed():
    character = buying(
        [2, 2, 2],
        purchase("artisan", "craft_knowledge", note="Forging"),
        purchase("artisan", "craft_knowledge", note="Mining"),
        purchase("artisan", "specific_craft", count=1, note="forging"),
        purchase("artisan", "specific_craft", count=2, note="Mining"),
    )
    assert character.sheet.values["skill.specific_craft"] == 6


def test_knowledge_of_one_craft_is_bought_only_once():
    forging = purchase("artisan", "craft_knowledge", note="Forging")
    character = buying([2, 2, 2], forging, forging)
    assert "only once" in character.problems[0].message


@pytest.mark.parametrize(("power", "legal"), [(3, True), (4, False)])
def test_a_fairy_abilitys_count_is_its_power(power, legal):
    character = buying([6, 6, 6], purchase("fairy", "fairy_heritage", count=power, note="Night sight"))
    assert character.complete is legal


@pytest.mark.parametrize(("bloodline", "legal"), [([4, 4, 4], True), ([4, 4, 5], False)])
def test_only_a_true_artist_learns_acrobatics(bloodline, legal):
    character = buying(bloodline, purchase("artistic", "acrobatics"))
    assert character.complete is legal


def test_training_covers_lesser_gear_and_its_lack_is_a_warning():
    character = buying(
        [1, 1, 4],
        purchase("noble", "heavy_armor_use"),
        purchase("artistic", "light_armor"),
        purchase("artistic", "staff"),
    )
    assert [warning.message for warning in character.warnings] == [
        "Staff: owned without the training to use it.",
        "3 noble points unspent, and kept.",
    ]


def test_allowed_and_ended_ties_give_points_beyond_the_limit():
    character = tied(tie("B"), tie("C"), tie("D", allowed=True), tie("B", ended=True))
    assert character.sheet.values["points.noble"] == 9


def test_a_pair_has_only_one_tie():
    character = tied(tie("B", [1, 4, 3], face=1), tie("B", [1, 4, 3], face=4))
    assert character.problems[0].key == "ties"


def test_two_relatives_of_one_name_have_a_tie_each():
    character = tied(tie("B", [1, 4, 3], id="elder"), tie("B", [1, 4, 3], id="younger"))
    assert character.complete


@pytest.mark.parametrize("malformed", [7, {}, {"bloodline": [1, 1], "face": 1}, {"bloodline": [1, 1, 9], "face": 1}])
def test_a_malformed_tie_is_reported_under_ties(malformed):
    assert tied(malformed).problems[0].key == "ties"


def every_set_of_ties(pairs, room):
    """Every set of these pairs that keeps within each character's room for ties."""
    if not pairs:
        yield []
        return
    pair, *other_pairs = pairs
    yield from every_set_of_ties(other_pairs, room)
    first, second = pair
    if room[first] > 0 and room[second] > 0:
        room_left = {**room, first: room[first] - 1, second: room[second] - 1}
        for other_ties in every_set_of_ties(other_pairs, room_left):
            yield [pair, *other_ties]


def points_by_pair(bloodlines):
    """The most points that a tie could give, for each pair of characters who could be kin."""
    points = {}
    for first, second in combinations(bloodlines, 2):
        possible = bonds(bloodlines[first], bloodlines[second], GAME.rulebook)
        if possible:
            points[first, second] = max(bond.points for bond in possible)
    return points


def ties_by_character(pairs):
    return Counter(character for pair in pairs for character in pair)


@pytest.mark.parametrize("seed", range(60))
def test_the_suggested_ties_are_as_good_as_any_other_set(seed):
    rng = Random(seed)
    characters = range(2 + seed % 6)
    bloodlines = {character: Dice(3, 6).roll(rng) for character in characters}
    room = {character: rng.choice([0, 1, 1, 2, 2, 2, 3]) for character in characters}
    lonely = {character for character in characters if rng.random() < 0.7}
    points = points_by_pair(bloodlines)

    def worth(pairs):
        """Giving kin to the lonely counts first, and then the points."""
        no_longer_lonely = lonely.intersection(ties_by_character(pairs))
        return len(no_longer_lonely), sum(points[pair] for pair in pairs)

    suggested = best_ties(points, room, lonely)
    for character, count in ties_by_character(suggested).items():
        assert count <= room[character]
    assert worth(suggested) == max(worth(pairs) for pairs in every_set_of_ties(list(points), room))
