"""The entries of release 0.1.0 mean what they meant."""

import pytest

from tests.cases import clansman, example, knight
from tests.factories import edit_row, move, values

from .older import added, log_as_before
from .undoing import post_undo

TENTS = [{"entry": "tent", "count": 3}]


def priest(**changes):
    return example("a priest of Delaquain", **changes)


def test_an_older_gift_is_read_by_the_things_identity(campaign, approved, gm):
    wulfric = approved(knight(gear=TENTS))
    tents = {"name": "Tent", "count": 3, "key": "tent", "origin": "stand-in", "details": {}}
    dropped = {"do": "drop", "field": "gear", "value": tents}
    log_as_before(wulfric, "Gave Tent.", dropped, {"do": "put", "field": "gear", "value": tents | {"count": 2}})

    edit_row(campaign, "equipment", "tent", price=80)
    move(gm, wulfric)

    assert values(wulfric)["gear"] == ["Tent × 2"]


@pytest.mark.parametrize("game", ["lost-songs"])
def test_an_older_recovery_is_read_as_a_reset(approved, gm):
    hagen = approved(clansman("Hagen", [1, 1, 4]))
    log_as_before(hagen, "Grit −2", added("current.grit", -2))
    log_as_before(hagen, "Recovered fully.", added("current.grit", 2))
    log_as_before(hagen, "Grit −3", added("current.grit", -3))

    post_undo(gm, "Grit −2")

    assert values(hagen)["current.grit"] == 18 - 3


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_an_older_spell_slot_is_read_as_one_more(approved):
    edric = approved(priest(divine_slots=[1]))
    three_slots = {"do": "set", "field": "slots", "key": "divine", "value": [3]}

    log_as_before(edric, "Divine slot of level 1 +1, for 1 point.", three_slots)

    assert values(edric)["divine_slots"] == [2]


@pytest.mark.parametrize("game", ["swift-swords"])
def test_an_older_roll_is_read_whole_from_its_words(approved):
    tamsin = approved(example("a plain build"))
    only_the_faces = {"do": "set", "field": "last_roll", "key": "faces", "value": [2, 4, 6, 1]}

    log_as_before(tamsin, "Mind: 2 4 6 1, 2 successes.", only_the_faces)

    assert values(tamsin)["last_roll"] == "Mind: 2 4 6 1, 2 successes"
