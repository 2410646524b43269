from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rulesets.engine.kinship import best_ties
from rulesets.games.lost_songs import GAME
from rulesets.games.lost_songs.ties import bonds
from tests.cases import clansman, replayed


def buying(bloodline, *purchases):
    items = [dict(zip(("pool", "entry", "count", "note"), purchase, strict=False)) for purchase in purchases]
    return replayed(clansman("A", bloodline, purchases=items))


def tied(*ties):
    return replayed({**clansman("A", [1, 1, 4]), "ties": list(ties)})


def test_a_skill_from_two_pools_adds_up():
    assert buying([1, 1, 4], ("noble", "riding", 2), ("artistic", "riding")).sheet.values["skill.riding"] == 3


def test_crafts_are_bought_once_for_each_note_and_their_skill_is_summed():
    crafts = [("artisan", "craft_knowledge", 1, craft) for craft in ("Forging", "Mining")]
    skills = [("artisan", "specific_craft", 1, "forging"), ("artisan", "specific_craft", 2, "Mining")]
    assert buying([2, 2, 2], *crafts, *skills).sheet.values["skill.specific_craft"] == 6
    assert "only once" in buying([2, 2, 2], crafts[0], crafts[0]).problems[0].message


@pytest.mark.parametrize(("power", "legal"), [(3, True), (4, False)])
def test_a_fairy_abilitys_count_is_its_power(power, legal):
    assert buying([6, 6, 6], ("fairy", "fairy_heritage", power, "Night sight")).complete is legal


@pytest.mark.parametrize(("bloodline", "legal"), [([4, 4, 4], True), ([4, 4, 5], False)])
def test_only_a_true_artist_learns_acrobatics(bloodline, legal):
    assert buying(bloodline, ("artistic", "acrobatics")).complete is legal


def test_training_covers_lesser_gear_and_its_lack_is_a_warning():
    gear = [("artistic", "light_armor"), ("artistic", "staff")]
    trained = buying([1, 1, 4], ("noble", "heavy_armor_use"), *gear)
    assert [warning.message for warning in trained.warnings] == [
        "Staff: owned without the training to use it.",
        "3 noble points unspent, and kept.",
    ]


def test_allowed_and_ended_ties_give_points_beyond_the_limit():
    tie = {"name": "B", "bloodline": [1, 2, 3], "face": 1}
    assert (
        tied(tie, {**tie, "name": "C"}, {**tie, "name": "D", "allowed": True}, {**tie, "ended": True}).sheet.values[
            "points.noble"
        ]
        == 9
    )


def test_a_pair_has_one_tie_but_namesakes_have_one_each():
    tie = {"name": "B", "bloodline": [1, 4, 3], "face": 1}
    assert tied(tie, {**tie, "face": 4}).problems[0].key == "ties"
    assert tied({**tie, "id": "one"}, {**tie, "id": "other"}).complete


@pytest.mark.parametrize("tie", [7, {}, {"bloodline": [1, 1], "face": 1}, {"bloodline": [1, 1, 9], "face": 1}])
def test_a_malformed_tie_is_reported_under_ties(tie):
    assert tied(tie).problems[0].key == "ties"


def by_enumeration(pairs, room):
    """Every set of ties that keeps within each character's room."""
    if not pairs:
        yield []
        return
    pair, *rest = pairs
    yield from by_enumeration(rest, room)
    if all(room[one] > 0 for one in pair):
        for more in by_enumeration(rest, {one: left - (one in pair) for one, left in room.items()}):
            yield [pair, *more]


@pytest.mark.parametrize("seed", range(60))
def test_the_suggestion_is_as_good_as_any_set(seed):
    rng = Random(seed)
    rolls = [tuple(rng.randint(1, 6) for _ in range(3)) for _ in range(2 + seed % 6)]
    room = {one: rng.choice([0, 1, 1, 2, 2, 2, 3]) for one in range(len(rolls))}
    lonely = {one for one in room if rng.random() < 0.7}
    points = {
        (one, other): max(bond.points for bond in found)
        for one, other in combinations(room, 2)
        if (found := bonds(rolls[one], rolls[other], GAME.rulebook))
    }

    def worth(pairs):
        return len(lonely & {one for pair in pairs for one in pair}), sum(points[pair] for pair in pairs)

    best = best_ties(points, room, lonely)
    assert all(count <= room[one] for one, count in Counter(one for pair in best for one in pair).items())
    assert worth(best) == max(map(worth, by_enumeration(list(points), room)))
