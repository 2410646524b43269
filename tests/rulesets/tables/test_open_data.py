"""Reading Datasworn's and Open5e's JSON as tables."""

import pytest

from rulesets.engine.notation import parse
from rulesets.tables.formats.opening import as_one_file
from rulesets.tables.grid import BadTable
from rulesets.tables.guessing import lay_out
from rulesets.tables.layout import Choices, Wanted
from rulesets.tables.reading import read_layout

from .open_data import creature, datasworn, open5e, oracle, record, spell

SWIM = {"name": "Swim", "text": "When __you swim__, [Dare](id:a/b_c):\n\n  * Float\n  * Sink\n\n{{table:a/b}}"}
OTTER = {
    "name": "Otter",
    "category": "Companion",
    "requirement": "If it likes you...",
    "controls": {"health": {"max": 4}, "wet": {"field_type": "checkbox"}},
    "abilities": [{"name": "Sleek", "text": "Pick:\n  * Dive\n  * Play"}, {"text": "It fishes."}],
}
TIDES = oracle("Tides", (1, 50, "Ebb"), (None, None, "A remark"), (51, 100, "[Flood](id:x)"))
WINDS = oracle("Winds", (1, 100, "North"))
PACKAGE = datasworn([SWIM], [OTTER], [WINDS], deeper=[TIDES])


def read(content, title, dice="", sheet=None):
    wanted = Wanted(parse(dice) if dice else None, ranged=bool(dice), title=title)
    return read_layout(lay_out(content, wanted, Choices(sheet=sheet)), wanted)


def test_a_move_has_its_words_without_their_marks():
    [move] = read(b"// Ours\n" + PACKAGE, "Moves").entries

    assert (move.text, move.cells) == ("Swim", {"full text": "When you swim, Dare: • Float • Sink"})


def test_an_asset_has_its_abilities_and_its_track():
    [asset] = read(PACKAGE, "Assets").entries

    assert asset.cells == {
        "category": "Companion",
        "track": "4",
        "full text": "If it likes you... • Sleek: Pick: – Dive – Play • It fishes.",
    }


def test_the_oracle_with_the_tables_name_is_read_however_deep_it_is():
    reading = read(PACKAGE, "Tide", "d100")

    assert [(row.low, row.high, row.text) for row in reading.entries] == [(1, 50, "Ebb"), (51, 100, "Flood")]
    assert "“Deep: Tides”" in reading.notes[0]


def test_another_oracle_can_be_chosen():
    assert [row.text for row in read(PACKAGE, "Tides", "d100", sheet=1).entries] == ["North"]


def test_a_long_spell_is_read_whole():
    words = "It glows. " * 700
    fields = {"casting_time": "10minutes", "ritual": True, "classes": ["ours_bard", "ours_druid"], "level": 0}

    [row] = read(open5e(spell("Glim", words, higher_level="More.", **fields)), "Spells").entries

    assert row.cells["full text"] == f"{words}• At higher levels: More."
    told = ("level", "classes", "casting time", "ritual", "concentration")
    assert [row.cells[heading] for heading in told] == ["0", "Bard, Druid", "10 minutes", "yes", ""]


def test_a_creature_gets_its_attacks_and_actions_from_their_files():
    dice = {"damage_die_count": 2, "damage_die_type": "D6", "extra_damage_die_count": 1, "extra_damage_die_type": "D4"}
    files = [
        open5e(
            record(
                "creatureactionattack",
                "a",
                parent="ours_bog-eel_nip",
                name="Nip attack",
                to_hit_mod=4,
                damage_bonus=-1,
                **dice,
            )
        ),
        open5e(creature("Bog Eel", swim=40, ability_score_constitution=0), creature("Moth")),
        open5e(record("creatureaction", "b", parent="ours_bog-eel", name="Nip", desc="It *nips*."))
        .decode()
        .encode("utf-16"),
    ]

    reading = read(as_one_file(files), "Foes")

    eel, moth = (row.cells for row in reading.entries)
    told = ("hp", "ac", "dex", "con", "cr", "speed", "attack", "notes")
    assert [eel[key] for key in told] == [
        "9",
        "13",
        "11",
        "0",
        "1/4",
        "30 ft, swim 40 ft",
        "Nip +4, 2d6+1d4-1",
        "Nip: It nips.",
    ]
    assert moth["attack"] == ""
    assert reading.notes[0] == "The file gives a score below 1, which is kept, to Bog Eel."


def test_creatures_alone_leave_the_column_of_attacks_out_and_say_where_it_is():
    reading = read(open5e(creature("Moth")), "Foes")

    assert "attack" not in reading.headings
    assert "CreatureActionAttack.json" in reading.notes[0]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (open5e(record("weapon", "a", name="Club")), "reads Spell.json and Creature.json"),
        (open5e(creature("Moth", hit_points="many")), "“ours_moth” has no usable “hit_points”"),
        (datasworn([{"text": "No name"}]), "cannot be read at “moves/all/contents/0/name”"),
        (datasworn(), "no moves, assets or oracles"),
        (PACKAGE[:-9], "not one whole"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(content, why):
    with pytest.raises(BadTable, match=why):
        read(content, "Spells")


def test_other_files_cannot_be_chosen_together():
    with pytest.raises(BadTable, match="Choose one file"):
        as_one_file([open5e(creature("Moth")), b"Name\nWolf"])
