"""Foes as a GM types them."""

import pytest

from rulesets.engine.actions.stat_lines import read_foes
from rulesets.engine.fights import PLAIN_FOES
from rulesets.engine.questions import Unfit
from rulesets.gamefiles import game_in
from rulesets.games import GAMES
from tests.games import MARSH


def read(text):
    return [(foe.name, foe.count, foe.stats) for foe in read_foes(text, PLAIN_FOES, ["toughness"])]


@pytest.mark.parametrize("text", ["Wolf × 3", "wolf x3", "WOLF X 3", "Wolf*3", "3 wolves", "3x Wolf", " Wolf (3)\r\n"])
def test_a_count_is_read_however_it_is_written(text):
    assert read(text) == [("Wolf", 3, {"toughness": 6})]


@pytest.mark.parametrize("text", ["Wolf\nRuffian × 2", "Wolf; Ruffian × 2", "Wolf, 2 ruffians", "Wolf\n\nRuffian x2\n"])
def test_foes_are_parted_by_lines_semicolons_or_commas(text):
    assert [(name, count) for name, count, _ in read(text)] == [("Wolf", 1), ("Ruffian", 2)]


def test_a_foe_can_bring_numbers_of_its_own():
    assert read("Troll × 2: toughness 20, Notes Hates fire") == [("Troll", 2, {"toughness": 20, "notes": "Hates fire"})]
    assert read("Wolf: Toughness 9") == [("Wolf", 1, {"toughness": 9})]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wolff", "Did you mean Wolf"),
        ("Wolf × 0", "at least one Wolf"),
        ("Troll: Notes Big", "Troll needs its Toughness"),
        ("Troll: Toughness lots", "whole number"),
        ("Troll: Speed 3", "Troll needs its Toughness"),
        ("Wolf\nRufian", "Did you mean Ruffian"),
        ("Wolf, Rufian", "Did you mean Ruffian"),
        (": Toughness 3", "needs a name"),
    ],
)
def test_a_foe_that_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unfit, match=cause):
        read(text)


def test_a_semicolon_before_a_stat_parts_no_foes_and_notes_keep_their_commas():
    assert read("Troll: Notes big, mean; Toughness: 5; Wolf") == [
        ("Troll", 1, {"notes": "big, mean", "toughness": 5}),
        ("Wolf", 1, {"toughness": 6}),
    ]


def read_in(game, text, *keys):
    foes = read_foes(text, game.rulebook.tables["foes"], game.play.fight.needed_stats)
    return [(str(foe), *(foe.stats.get(key) for key in keys)) for foe in foes]


@pytest.mark.parametrize(
    ("text", "foe"),
    [
        ("Brigand\n4 HP, 1 Armor, 12 STR, short sword (d6)", ("Brigand", 4, None, 1, None)),
        ("Brigand 4 HP, 1 Armor", ("Brigand", 4, None, 1, None)),
        ("Brigand (HP 4, AC 11)", ("Brigand", 4, 11, None, None)),
        ("Imp: HP: 7 (2d6); AC: 15", ("Imp", 7, 15, None, None)),
        ("Imp: HP 7 AC 15", ("Imp", 7, 15, None, None)),
        (
            "Cat\nWarband scale\n8hp, STR 15, Armour 1\nAttacks: d6 swipe, d8 bite",
            ("Cat", 8, None, 1, "d6 swipe, d8 bite"),
        ),
        ("Imp\nAC 6 [13], HD 1-1 (3hp), Att 1 × club (1d6), MV 60’", ("Imp", 3, 6, None, "1 × club (1d6)")),
        (
            "## Imp\n\nSmall fiend, evil\n**Armor Class** 15 (hide, shield)\n**Hit Points** 7 (2d6)",
            ("Imp", 7, 15, None, None),
        ),
        ("Toad: HP 9, Attack tongue, acid spray", ("Toad", 9, None, None, "tongue, acid spray")),
        ("Wyrm: HP 1,200, AC 19", ("Wyrm", 1_200, 19, None, None)),
        ("1d4 otters: HP 2d6", ("Otter × 1d4", "2d6", 12, 1, "Bite d4")),
    ],
)
def test_a_stat_line_is_read_as_books_print_it(text, foe):
    assert read_in(game_in(MARSH), text, "hp", "ac", "armour", "attack") == [foe]


def test_blocks_that_follow_each_other_are_parted_at_their_names():
    text = "Imp\nAC 15\nHP 7\nActions\nClaw. It hits hard.\nOgre\nLarge giant\nAC 11\nHP 59\nOtter × 2\nNewt\n2 HP"

    assert read_in(game_in(MARSH), text, "hp", "ac") == [
        ("Imp", 7, 15),
        ("Ogre", 59, 11),
        ("Otter × 2", 5, 12),
        ("Newt", 2, None),
    ]


def test_a_stat_is_known_by_its_other_names_and_what_has_no_column_is_noted():
    foes = read_in(GAMES["crowns-of-blood"], "Bog hag: Damage 2d6, HP 30, Speed 8", "hit_points", "damage", "notes")

    assert foes == [("Bog hag", 30, "2d6", "Speed 8")]


def test_stats_that_only_spaces_part_each_find_their_column():
    text = "Bandit\nSIZ 14 DEX 10 Move 2 Damage 5d6 Hit Points 26 Armor 6"

    foes = read_in(GAMES["crowns-of-blood"], text, "hit_points", "damage", "armour", "notes")

    assert foes == [("Bandit", 26, "5d6", 6, "SIZ 14 DEX 10 Move 2")]


def test_a_note_goes_on_past_a_word_that_names_a_column():
    foes = read_in(game_in(MARSH), "Ghoul: HP 6, hates light, attacks at night", "attack", "notes")

    assert foes == [("Ghoul", None, "hates light, attacks at night")]


@pytest.mark.parametrize(("text", "health"), [("Orc: HP 1,200", 1200), ("Orc: HP 4, 8 STR", 4)])
def test_a_comma_after_health_need_not_begin_a_list(text, health):
    ((_, count, stats),) = read(text)
    assert (count, stats["toughness"]) == (1, health)


@pytest.mark.parametrize(("text", "why"), [("Orc × 4: hp 4, 5", "one for each"), ("Orc × 2: hp 4, 0", "needs its")])
def test_a_list_of_healths_must_have_one_for_each(text, why):
    with pytest.raises(Unfit, match=why):
        read(text)
