"""Files that would be accepted and then go wrong, and the examples that a file holds."""

import re

import pytest

from rulesets.engine.sandbox import Sandbox
from rulesets.engine.things import Thing
from rulesets.gamefiles import STARTERS, failed_examples, game_in, starter, tried_out

from .tiny import BARROW, done, faults_in, game_of, made, sheet_now, text_of


def version_1(body):
    return text_of(body).replace("version: 2", "version: 1")


def test_raising_where_a_tracker_starts_does_not_move_it():
    body = """
        scores: {refresh: {label: Refresh, start: 3}}
        trackers: {fp: {label: Fate, start: refresh}}
        actions:
          more: {label: More, do: [{add: refresh, amount: 1}, {say: "{fp}"}]}
          anew: {label: Anew, do: [{reset: fp}]}
    """
    wat = made(game_of(body))

    assert (done(wat, "more"), done(wat, "anew")) == ("More. Refresh +1. 3.", "Anew. Fate back to 4.")


def test_two_rolls_on_one_line_are_both_offered():
    body = "scores: {a: A}\nrolls: {plain: {line: a, dice: d6}, lucky: {label: Lucky, line: a, dice: 2d6kh}}"
    wat = made(game_of(body))

    offered = wat.game.play.rolls.offered(Sandbox(wat.game, wat.facts).scene().me)

    assert [(roll.label, roll.line) for roll in offered] == [("A", "a"), ("Lucky", "a")]


@pytest.mark.parametrize(
    ("roll", "faces", "words"),
    [
        ("dice: d2+5, say: \"'' + natural\"", [2], "Q: 7. 2."),
        ('dice: 3d6, hits: "2 if die == 6 else 1 if die >= 4 else 0"', [6, 4, 1], "Q: 3."),
        ('dice: "{0}d6+2"', [], "Q: 2."),
    ],
)
def test_a_roll_counts_its_dice_as_it_says(roll, faces, words):
    assert done(made(game_of(f"rolls: {{q: {{{roll}}}}}")), "roll", {"the.dice": faces}, on="q") == words


def test_a_thing_with_a_blank_size_takes_one_slot_in_every_sum():
    body = """
        tables: {goods: {columns: {slots: integer}, rows: [Torch]}}
        gear: {from: goods, slots: 10}
        steps: [{title: S, do: [{give: Torch}]}]
        figures: {sum: {label: Sum, is: gear.slots}}
    """
    values = made(game_of(body)).sheet.values

    assert (values["sum"], values["slots_used"]) == (1, 1)


def test_fewer_than_none_of_a_thing_is_nothing():
    body = 'scores: {con: {label: Con, start: -1}}\nsteps: [{title: S, do: [{give: "Rope x{con}"}]}]'

    assert made(game_of(body)).sheet.values["gear"] == []


def test_a_row_labelled_roll_has_that_key_in_formulas():
    body = """
        tables: {ways: {rows: [Roll, Choose]}}
        steps: [{title: S, do: [{pick: way, from: ways}, {give: Dice, if: "way.key == 'roll'"}]}]
    """
    game = game_of(body)

    assert made(game, way=game.rulebook["ways"].rows[0].key).sheet.values["gear"] == ["Dice"]


RARE = ", ".join(f"{{label: Blade {number}, die: 6}}" for number in range(400))
ARMS = f"tables: {{arms: {{columns: {{die: integer}}, rows: [{RARE}, Net]}}}}\n"


@pytest.mark.parametrize(
    "body",
    [
        'scores: {a: A}\nsteps: [{title: S, do: [{draw: w, from: arms}, {roll: {a: "d{w.die}"}}]}]',
        'steps: [{title: S, do: [{pick: w, from: arms}]}]\nrolls: {hit: {dice: "d{w.die}"}}',
        'gear: {from: arms}\nrolls: {hit: {each: gear, dice: "d{option.die}"}}',
        "trackers: {xp: {label: XP}}\n"
        'actions: {a: {label: A, if: xp > 50, do: [{pick: w, from: arms}, {roll: {xp: "d{w.die}"}}]}}',
        'rolls: {hit: {dice: d6, offers: {more: {label: More, do: [{draw: w, from: arms}, {give: "Gem xd{w.die}"}]}}}}',
    ],
    ids=["a drawn row", "a picked row's roll", "a thing's roll", "an action that is closed at first", "an offer"],
)
def test_one_row_in_hundreds_that_would_fail_is_found(body):
    assert "The game asks for the dice “d0”" in faults_in(text_of(ARMS + body))


def test_what_only_a_late_level_brings_is_tried():
    body = """
        scores: {level: {label: Level, start: 1}, hp: HP}
        actions: {up: {label: Up, advancement: true, do: [{add: level, amount: 1}, {roll: {hp: "d{17 - level}"}}]}}
    """

    assert "line 6: this fails in play. The game asks for the dice “d0”" in faults_in(text_of(body))


@pytest.mark.parametrize(
    ("verbs", "fault"),
    [
        ("{give: Rations xd3}", "dice in 'give' need 'version: 2'"),
        ("{give: Bread}, {take: Bred}", "nothing gives 'bred'. Did you mean 'bread'?"),
        ("{set: strenght, to: 1}", "there is no score 'strenght'. Did you mean 'strength'?"),
    ],
)
def test_a_slip_stops_a_file_from_being_saved_but_not_one_that_is_stored(verbs, fault):
    text = version_1(f"scores: {{strength: S}}\nsteps: [{{title: S, do: [{verbs}]}}]")

    assert fault in faults_in(text)
    assert made(game_in(text)).complete


def test_a_name_that_is_set_and_never_read_is_allowed():
    assert made(game_of("steps: [{title: S, do: [{set: going, to: 1}]}]")).complete


def test_a_version_1_file_can_use_the_new_words_as_its_own():
    body = """
        scores: {sum: {label: Sum, start: 1}, repeat: R, lists: L, highest: H}
        tables: {t: {columns: {do: text, worn: integer}, rows: [{label: Hat, do: "a; b", worn: 7}]}}
        gear: {from: t}
        steps: [{title: S, do: [{give: Hat}]}]
        figures: {f: {label: F, is: sum + gear.worn}, g: {label: G, is: gear.do}}
    """
    values = made(game_in(version_1(body))).sheet.values

    assert (values["f"], values["g"]) == (8, "a; b")


def test_a_text_can_have_a_thousand_characters():
    assert done(made(game_of(f"actions: {{a: {{label: A, do: [{{say: {'x' * 1_000}}}]}}}}")), "a").count("x") == 1_000


@pytest.mark.parametrize(
    ("old", "new"),
    [("from: weapons", "from: wepons"), ("title: Past", "titel: Past"), ("why: Stolen", "why: Stolen, of course, too")],
)
def test_one_mistake_gives_one_message(old, new):
    assert len(faults_in(BARROW.replace(old, new)).splitlines()) == 1


def test_every_stale_use_of_a_name_is_shown():
    text = starter("salt-marsh").replace("  sense: {label", "  wits: {label").replace("  goods:", "  wares:")
    lines = text.partition("examples:")[0].splitlines()

    stale = [int(fault.split()[1].rstrip(":")) for fault in faults_in(text).splitlines()]

    uses = [number for number, line in enumerate(lines, 1) if re.search(r"\b(sense|goods)\b", line)]
    assert stale == uses


def test_a_sheet_that_has_grown_too_costly_still_opens_with_its_scores():
    nested = "count(gear.label == 'a' or count(gear.label == 'b' or count(gear.label == 'c')))"
    body = f"""
        scores: {{a: {{label: A, start: 4}}}}
        figures: {{f: {{label: F, is: "{nested}"}}}}
        actions: {{x: {{label: X, do: [{{add: a, amount: f}}]}}}}
    """
    wat = made(game_of(body))
    for number in range(60):
        wat.facts.gain(Thing(f"Pebble {number}"))

    sheet = sheet_now(wat)

    assert (sheet.values["a"], "f" in sheet.line, len(sheet.values["gear"])) == (4, False, 60)
    assert "more work than a game may" in sheet.part["debts"][0].text
    assert "more work than a game may" in done(wat, "x")


@pytest.mark.parametrize("key", STARTERS)
def test_a_starters_examples_pass(key):
    assert failed_examples(tried_out(starter(key))) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{storm: 0, spark: 0}", "{storm: 0, spark: 1}", "spark should be 1, and is 0"),
        ("says: at a cost", "says: for free", "this should say “for free”, and says “Call on a truth."),
        ("{truth_called:", "{truth_caled:", "nothing asks for 'truth_caled'"),
        ("dice: 1 9,", "dice: 1 9 9,", "no dice are thrown for 9"),
        ("dice: 1 9,", "dice: 1 11,", "needs 2 numbers from 1 to 10"),
        ("{action: drink, refused: dry}", "{action: drink}", "this is refused: The skins are dry."),
        ("{grit: 1, guile: 2,", "{grit: 2, guile: 2,", "the step 'Who you are' stops. Share out the values: Use each"),
    ],
)
def test_an_example_that_fails_says_how_and_where(old, new, fault):
    text = starter("cinder-road").replace(old, new)

    (failed,) = failed_examples(tried_out(text))

    assert fault in failed.message
    assert failed.line in [
        number + step for number, line in enumerate(text.splitlines(), 1) if new in line for step in (0, -1)
    ]


def test_no_character_file_holds_the_examples():
    game = game_in(starter("cinder-road"))

    assert "examples" not in {*game.public_form, *game.players_form}
    assert "pursuit" not in str(game.players_form)
