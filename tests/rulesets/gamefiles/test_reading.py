"""Reading a game file: as people save it, with their slips, and past each limit."""

import re
from random import Random

import pytest

from benchmarks.damaged_games import Games, example_in
from benchmarks.harness import ROOT
from benchmarks.large_games import large_game
from campaigns.rules.questions import POLICIES
from rulesets.engine.actions.common import COMMON_KEYS, actions_of
from rulesets.engine.replay import generate
from rulesets.gamefiles import failed_examples, read_game, schema, schema_of_play, tried_out, verbs
from rulesets.gamefiles.checking.declaring import RESERVED
from rulesets.gamefiles.fields import Holds, Part
from rulesets.gamefiles.schema import GameFile

from .tiny import BARROW, faults_in, game_of, made, text_of

DICE = {"str": [3, 3, 3], "dex": [6, 6, 1], "hp": [4], "gold": [1, 1, 1], "trade": [3]}


def test_barrow_works_as_written():
    game = read_game(BARROW)

    values = made(game, DICE, weapon="dagger").sheet.values

    assert [values[key] for key in ("str", "trade", "gold", "free_slots", "hp_now")] == [9, "outlaw", 13, 9, 4]
    assert made(game, DICE, weapon="halberd").problems[0].message == "Halberd: needs Strength 10."


@pytest.mark.parametrize(
    "content",
    [
        BARROW.encode("utf-8-sig"),
        BARROW.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{BARROW}".encode("utf-16-be"),
        BARROW.replace("\n", "\r\n").encode(),
        BARROW.replace("\n", "\r").encode(),
        BARROW.replace("  ", "\N{NO-BREAK SPACE} ").encode(),
        f"%YAML 1.2\n---\n{BARROW}...\n".encode(),
        BARROW.rstrip().encode(),
    ],
    ids=[
        "byte order mark",
        "UTF-16 from PowerShell",
        "UTF-16, big-endian",
        "Windows",
        "old Mac",
        "no-break spaces",
        "markers",
        "no last line break",
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(content):
    assert read_game(content).public_form == read_game(BARROW).public_form


def test_words_that_older_yaml_takes_for_other_things_stay_words():
    game = game_of("tables: {answers: {rows: [No, on, Null, 007, 1e3, 2027-01-01]}}")

    assert [row.label for row in game.rulebook["answers"]] == ["No", "on", "Null", "007", "1e3", "2027-01-01"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("from: weapons", "from: wepons", "line 24: there is no table 'wepons'. Did you mean 'weapons'?"),
        ("{str: 3d6", "{strr: 3d6", "line 19: there is no score 'strr'. Did you mean 'str'?"),
        ("hp: d6", "hp: d", "line 19: “d” cannot be read."),
        ("closed: needs", "shut: needs", "line 24: 'shut' is not a key that belongs here"),
        ("why: Stolen", "why: Stolen, of course", "line 23: 'of course' has no value. If it is part of a text"),
        ("{reset: hp_now}", "{rest: hp_now}", "line 40: 'do' has an item with no verb"),
        ("{reset: hp_now}", "{reset: hp}", "line 40: there is no tracker 'hp'"),
        ("die: 6,", "die: d6,", "line 11: 'die' should be a whole number"),
        ("dice: d4", "dice: d6", "line 7: d6 has 6 results, and this table has 4 rows"),
        ("card: [hp_now", "card: [hpnow", "line 42: there is no line 'hpnow'"),
        ("  fatigue: {", "  hp: {", "line 31: 'hp' is already the name of a score"),
        ("  fatigue: {", "  gear: {", "line 31: Kinroll has its own use for 'gear'"),
        ("  fatigue: {", "  hp_now: {", "line 31: 'hp_now' is given twice"),
        ("  rest:", "  adjust:", "line 37: every game has an action 'adjust'"),
        ("    columns", "\tcolumns", "line 9: YAML is indented with spaces, and this line has a tab"),
        ("Tinker]}", "Tinker}", "line 7: this cannot be read as YAML"),
        ("title: Barrow", "title: &name Barrow", "line 4: aliases and tags are not allowed"),
        ("title: Barrow", "title: !!python/object/apply:os.system [ls]", "line 4: aliases and tags are not allowed"),
        ("version: 1", "version: 3", "line 2: this file is version 3, from a newer Kinroll"),
        ("kinroll.game", "kinroll.character", "line 1: this is not a game file"),
        ("str: 3d6,", 'str: "{weapon.die}d6",', "line 19: 'weapon' is needed here, and is not filled in until later"),
        ("option.slots < 2 or", "", "line 20: trial characters stop at the step 'Past'. “Weapon” has no answer"),
    ],
)
def test_a_slip_is_named_with_its_line(old, new, fault):
    assert fault in faults_in(BARROW.replace(old, new))


def test_faults_that_do_not_rest_on_each_other_are_all_named():
    text = BARROW.replace("roll <= dex", "roll <= dx").replace("add: gold", "add: gild")

    assert re.findall(r"line \d+", faults_in(text)) == ["line 23", "line 34"]


def test_another_encoding_is_named_as_the_cause():
    assert "line 4: this is not plain text in UTF-8" in faults_in(BARROW.replace("Barrow", "Bärrow").encode("cp1252"))


ROWS = ", ".join(f"r{number}" for number in range(1_000))
COSTLY = """
scores: {a: A}
steps: [{title: A, do: [{repeat: b, times: 100, do: [{repeat: c, times: 100, do: [{add: a, amount: 1}]}]}]}]
"""


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("# " + "x" * 1_100_000, "1 MB"),
        ("card: [" + "a, " * 61_000 + "]", "60,000 keys and values"),
        ("card: " + "[" * 5_000, "24 levels"),
        (f"tables: {{big: {{rows: [{ROWS}, more]}}}}", "1,000 at most"),
        ("tables: {big: {dice: 100d10000, rows: [a]}}", "1,000 at most"),
        ("steps: [" + "{title: A, do: [{say: b}]}, " * 31 + "]", "30 at most"),
        ("scores: {a: A}\nsteps: [{title: A, do: [{roll: {a: 101d6}}]}]", "100 dice"),
        ("tables: {t: {rows: [a]}}\nsteps: [{title: A, do: [{draw: a, from: t, times: 21}]}]", "20 at most"),
        (COSTLY, "more work than a game may"),
    ],
    ids=["size", "values", "depth", "rows", "table's dice", "steps", "dice", "times", "work"],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(body, limit):
    assert limit in faults_in(text_of(body))


def test_a_gap_that_only_the_lowest_dice_reach_is_found():
    body = """
        scores: {a: A}
        tables: {kits: {rows: [Kit]}}
        steps: [{title: Kit, do: [{roll: {a: 10d10}}, {find: kit, from: kits, where: a > 10}]}]
    """

    assert "stop at the step 'Kit'. No row of “Kits” fits this character. One had A 10." in faults_in(text_of(body))


def test_no_name_or_action_can_take_the_place_of_kinrolls_own():
    game = game_of("scores: {a: A}\nmoney: a\ntrackers: {b: {label: B}}\nrolls: {c: {dice: d6}}")

    assert {key for key in actions_of(game) if "-" not in key} == set(COMMON_KEYS)
    assert {policy.key for policy in POLICIES} <= RESERVED


@pytest.mark.parametrize("page", ["game-files.md", "your-own-game.md"])
def test_the_examples_of_a_page_make_a_game_that_can_be_played(page):
    assert all(Games().read(example_in(page).encode(), Random(seed)) for seed in range(3))


def test_a_game_of_step_dice_and_a_lifepath_can_be_played():
    assert Games().read((ROOT / "tests" / "data" / "slackwater.yaml").read_bytes(), Random(0))


def test_the_tutorials_game_works_after_each_part():
    parts = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "your-own-game.md").read_text(), re.DOTALL)

    for count in range(1, len(parts) + 1):
        game = read_game("\n".join(parts[:count]))
        assert generate(game, game.rulebook, Random(0)).complete


def test_the_reference_has_every_key():
    schema = GameFile.model_json_schema()
    keys = {key for part in [schema, *schema["$defs"].values()] for key in part["properties"]}
    page = (ROOT / "docs" / "game-files.md").read_text()

    assert [key for key in sorted(keys) if not re.search(rf"[`.{{]{key}[`:]", page)] == []


def test_the_reference_has_every_reserved_name_and_every_key_that_takes_a_formula():
    page = (ROOT / "docs" / "game-files.md").read_text()
    taking = page.partition("| These keys |")[2]
    parts = [part for module in (schema, schema_of_play, verbs) for part in vars(module).values()]
    fields = [
        each
        for part in parts
        if isinstance(part, type) and issubclass(part, Part)
        for each in part.model_fields.items()
    ]
    keys = {
        field.alias or key
        for key, field in fields
        if Holds.FORMULA in field.metadata or Holds.TEMPLATE in field.metadata
    }

    assert [key for key in sorted({*keys, *RESERVED, *COMMON_KEYS} - {"from"}) if f"`{key}`" not in taking] == []


def test_the_examples_in_the_reference_and_in_each_recipe_pass():
    top, *recipes = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "recipes.md").read_text(), re.DOTALL)
    games = [tried_out(text) for text in (example_in("game-files.md"), *(top + recipe for recipe in recipes))]

    assert [failed_examples(game) for game in games if game.blueprint.file.examples] == [[]] * 8


def test_a_large_game_is_within_the_limits():
    assert len(read_game(large_game()).rulebook["spells"].rows) == 400


def test_a_damaged_file_is_refused_or_else_can_be_played():
    games = Games()
    rng = Random(0)

    accepted = [games.read(games.damaged_file(rng), rng) for _ in range(60)]

    assert 0 < sum(accepted) < len(accepted)
