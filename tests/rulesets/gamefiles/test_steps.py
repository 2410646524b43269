"""What each verb does in a step."""

import json
from dataclasses import replace
from random import Random

import pytest

from rulesets.engine.inputs import WithDefaults
from rulesets.engine.replay import generate_suited, replay
from rulesets.engine.sheet import Audience
from rulesets.files import open_file, to_file
from rulesets.gamefiles import STARTERS
from tests.games import WITH_STARTERS

from .tiny import faults_in, game_of, made, text_of

SCORES = "scores: {a: {label: Arm, most: 18}, b: Brain, gold: Gold}\n"
TABLES = """tables:
  pasts:
    dice: d6
    rows: [{on: 1-4, label: Serf, add: {a: 1}, give: [Hoe, Egg x3]}, {on: 5+, label: Odd, then: quirks}]
  quirks: {rows: [Limp, {label: And more, add: {b: -1}, then: quirks}]}
  goods:
    columns: {price: integer, slots: integer}
    rows: [{label: Rope, price: 2}, {label: Anvil, price: 3, slots: 4}]
  curses: {secret: true, dice: d2, rows: [Warts, Doom]}
"""


def with_step(*verbs, more=""):
    return game_of(f"{SCORES}{TABLES}{more}\nsteps: [{{title: One, do: [{', '.join(verbs)}]}}]")


def terms(character, key):
    return [(reason.label, reason.amount) for reason in character.sheet.line[key].reasons]


def test_a_roll_keeps_multiplies_and_explodes_and_shows_how():
    game = with_step("{roll: {a: 4d6kh3+2, b: d6!, gold: 2d6x10}}")

    character = made(game, {"a": [6, 1, 6, 5], "b": [6], "b.again1": [2], "gold": [1, 2]})

    assert terms(character, "a") == [("Rolled", 17), ("Added to the dice", 2), ("Held to 18", -1)]
    assert terms(character, "b") == [("Rolled", 8)]
    assert terms(character, "gold") == [("Rolled", 3), ("Times 10", 27)]


def test_rolled_values_are_assigned():
    game = with_step("{assign: pool, to: [a, b], dice: d6}")
    dice = {"pool.no1": [2], "pool.no2": [5]}

    assert made(game, dice, pool={"a": 5, "b": 2}).sheet.values["a"] == 5
    assert "Not placed: 2" in made(game, dice, pool={"a": 5, "b": 5}).problems[0].message


@pytest.mark.parametrize(
    ("answer", "fault"),
    [({"a": 3, "b": -1}, ""), ({"a": 1}, "2 to go"), ({"a": 4, "b": -2}, "from −1 to 3"), ({"a": 3}, "too many")],
)
def test_points_are_spent_within_their_limits(answer, fault):
    game = with_step("{spend: points, points: 4, price: 2, on: [a, b], least: -1, most: 3}")

    assert fault in " ".join(problem.message for problem in made(game, points=answer).problems)
    assert made(game, points=answer).complete == (not fault)


def test_points_that_no_score_has_room_for_are_not_asked_for():
    game = with_step("{spend: points, points: 9, on: [a, b], most: 2}")

    assert made(game, points={"a": 2, "b": 2}).complete


def test_two_scores_are_swapped_or_none():
    game = with_step("{roll: {a: d6, b: d6}}", "{swap: pair, among: [a, b, gold]}")
    dice = {"a": [1], "b": [6]}

    assert terms(made(game, dice, pair=["a", "b"]), "a") == [("Rolled", 1), ("Swapped with Brain", 5)]
    assert made(game, dice).sheet.values["a"] == 1
    assert made(game, dice, pair=["a"]).problems[0].message == "Tick two, or none."


def test_a_drawn_row_adds_gives_and_leads_on():
    game = with_step("{draw: past, from: pasts, times: 2}")
    dice = {"past": [2], "past.no2": [6], "past.then2.1.quirks": [2], "past.then2.2.quirks": [1]}

    values = made(game, dice).sheet.values

    assert (values["past"], values["quirks"], values["gear"]) == (
        ["Serf", "Odd"],
        ["And more", "Limp"],
        ["Hoe", "Egg × 3"],
    )
    assert (values["a"], values["b"]) == (1, -1)


def test_a_table_that_leads_to_itself_stops():
    game = with_step("{draw: quirk, from: quirks}")
    dice = {"quirk": [2]} | {f"quirk.then1.{link}.quirks": [2] for link in range(1, 6)}

    assert made(game, dice).sheet.values["b"] == -6


@pytest.mark.parametrize(
    "verbs", ["{draw: kit, from: goods, times: 2, into: gear}", '{draw: kit, from: goods, times: 2}, {give: "{kit}"}']
)
def test_drawn_rows_become_things_that_take_their_slots(verbs):
    values = made(with_step(verbs, more="gear: {from: goods, slots: 9}"), {"kit": [1], "kit.no2": [2]}).sheet.values

    assert (values["gear"], values["slots_used"]) == (["Rope", "Anvil"], 5)


def test_a_row_leads_to_several_draws_and_a_draw_can_have_other_dice():
    game = game_of("""
        tables: {pasts: {rows: [{label: Witch, then: [spells, spells]}, Serf, King]}, spells: {rows: [Fog, Frog]}}
        steps: [{title: One, do: [{draw: past, from: pasts, dice: d2, seen_by: player}]}]
    """)

    character = made(game, {"past": [1], "past.then1.1.spells": [2], "past.then1.2.spells": [1]})

    assert character.sheet.values["spells"] == ["Frog", "Fog"]
    assert str(character.thrown["past"].throw.dice) == "d2"


def test_a_number_can_fill_a_score_that_is_shown_as_a_die_and_an_answer_can_be_left_off():
    game = game_of("""
        scores: {arm: {label: Arm, show: "d{2 + 2 * value}"}}
        steps: [{title: One, do: [{number: arm, least: 1, most: 5}, {number: aside, seen_by: nobody}]}]
    """)

    sheet = made(game, arm=3, aside=1).sheet

    assert (sheet.line["arm"].value, sheet.line["arm"].text) == (3, "d8")
    assert "aside" not in sheet.line


def test_a_rows_things_can_be_rolled_but_take_no_formula():
    body = "tables: {kits: {rows: [{label: A, give: [%s]}]}}\nsteps: [{title: One, do: [{pick: kit, from: kits}]}]"

    assert made(game_of(body % "Torch xd4"), {"kit-a-give1": [3]}, kit="a").sheet.values["gear"] == ["Torch × 3"]
    assert "Put the verb 'give' in its 'do'" in faults_in(text_of(body % '"Torch x{a}"'))


def test_a_repeat_gives_way_to_the_next_row_if_they_must_differ():
    game = with_step("{draw: got, from: goods, times: 3, different: true}")

    assert made(game, {"got": [2], "got.no2": [2], "got.no3": [1]}).sheet.values["got"] == ["Anvil", "Rope"]


def test_so_many_rows_are_picked_and_none_twice():
    game = with_step("{pick: first, from: goods, into: kit}", "{pick: more, from: goods, into: kit, times: 2}")

    assert made(game, first="rope", more=["anvil"]).sheet.values["kit"] == ["Rope", "Anvil"]
    assert made(game, first="rope", more=["rope"]).problems[0].message == "Rope: you have it."
    assert made(game, first="rope", more=[]).problems[0].message == "Choose 1, and not 0."


def test_a_row_is_found_by_two_values():
    game = WITH_STARTERS["underbough"]

    def keepsake(face, grit):
        dice = dict.fromkeys(["brawn", "grace", "nerve"], [face] * 3) | {"grit": [grit]}
        return made(game, dice).sheet.values["keepsake"]

    assert [keepsake(3, 3), keepsake(3, 4), keepsake(4, 3), keepsake(5, 1)] == [
        "your_mother_s_lamp",
        "a_bark_shield",
        "a_boar_spear",
        "a_lucky_acorn",
    ]


def test_a_shop_takes_the_money_and_will_not_overfill_the_slots():
    game = with_step(
        "{add: gold, amount: 9}", "{shop: bought, from: goods}", more="money: gold\ngear: {from: goods, slots: 5}"
    )

    sheet = made(game, bought=[{"entry": "anvil"}, {"entry": "rope"}]).sheet

    assert (sheet.values["gold"], sheet.line["slots_used"].words) == (4, "5 of 5")
    assert (
        made(game, bought=[{"entry": "anvil", "count": 2}]).problems[0].message
        == "That takes 8 slots, and you have 5 free."
    )
    assert "1 more than you have" in made(game, bought=[{"entry": "rope", "count": 5}]).problems[0].message


def test_gear_that_is_given_can_overfill_the_slots_and_the_sheet_says_so():
    game = with_step("{give: [Anvil, Hat x2]}", more="gear: {from: goods, slots: 5}")

    assert made(game).sheet.line["slots_used"].words == "6 of 5 (overfull)"


def test_a_step_is_taken_only_by_those_that_its_condition_holds_for():
    game = WITH_STARTERS["night-post"]

    def titles(playbook, moves):
        return [step.title for step in made(game, playbook=playbook, moves=moves).steps]

    assert "The other side" in titles("the_returned", ["no_breath", "cold_already"])
    assert "The other side" not in titles("the_runner", ["short_cut", "second_wind"])


@pytest.mark.parametrize(
    ("verbs", "binds"),
    [
        ('{roll: {a: "d{tool.price}"}}', ("tool",)),
        ("{roll: {a: d6}, if: tool.price == 2}", ("tool",)),
        ("{if: tool.price == 2, do: [{roll: {a: d6}}]}", ("tool",)),
        ('{add: b, amount: tool.price}, {roll: {a: "{twice}d6"}}', ("tool",)),
        ("{add: b, amount: tool.price}, {roll: {a: d6}}", ()),
    ],
)
def test_a_roll_fixes_the_choices_that_decided_its_dice(verbs, binds):
    game = with_step("{pick: tool, from: goods}", verbs, more="figures: {twice: {label: Twice, is: b * 2}}")

    assert made(game, tool="rope").thrown["a"].throw.binds == binds


def test_picking_a_row_that_leads_to_a_table_is_fixed_by_that_roll():
    character = made(with_step("{pick: past, from: pasts}"), past="odd")

    assert character.frontier.unrolled[0].throw.binds == ("past",)


def test_neighbours_share_a_click_or_a_screen_unless_one_needs_the_other():
    rolling = with_step("{roll: {a: d6}}", "{draw: past, from: pasts}", '{roll: {b: "{a}d6"}}')
    asking = with_step("{text: motto}", "{number: age, least: 1}", "{number: years, most: age}")

    assert list(made(rolling).thrown) == ["a", "past"]
    assert list(made(asking).asked) == ["motto", "age"]


def test_a_secret_row_is_only_a_number_until_it_is_revealed():
    game = with_step("{draw: curse, from: curses}")
    character = made(game, {"curse": [2]})
    (secret,) = game.secrets(character.facts)

    revealed = game.sheet(character.facts, game.rulebook, [secret.reveal(game.rulebook)])

    assert "Doom" not in repr([character.sheet, character.thrown["curse"].outcome, game.public_form])
    assert revealed.values["curse"] == "Doom"
    assert "curse" not in revealed.seen_by(Audience.PARTY).line


@pytest.mark.parametrize(
    "part",
    [
        "figures: {told: {label: Told, is: doom + 1}}",
        "figures: {hid: {label: Hid, is: doom, seen_by: gm}, told: {label: Told, is: 1, if: hid}}",
        "rolls: {test: {dice: d6, over: doom}}",
        "actions: {peek: {label: Peek, if: doom, do: [{say: Hm}]}}",
        'actions: {peek: {label: Peek, do: [{say: "{doom}"}]}}',
    ],
)
def test_nothing_that_a_player_sees_may_read_the_gms_line(part):
    assert "only the GM may see" in faults_in(text_of(f"trackers: {{doom: {{label: Doom, seen_by: gm}}}}\n{part}"))


@pytest.mark.parametrize(
    "verbs",
    [
        "{pick: curse, from: curses}",
        "{draw: curse, from: curses}, {add: a, amount: 1, if: \"curse.key == 'doom'\"}",
        '{say: "{curses[1].label}"}',
    ],
)
def test_no_step_may_read_a_secret_table(verbs):
    assert "secret" in faults_in(text_of(f"{SCORES}{TABLES}steps: [{{title: One, do: [{verbs}]}}]"))


@pytest.mark.parametrize("key", STARTERS)
def test_each_starting_point_gives_a_legal_character(key):
    game = WITH_STARTERS[key]
    for point in game.rulebook["starting_points"]:
        assert all(generate_suited(game, game.rulebook, Random(seed), point.key).complete for seed in range(15))


def test_a_starting_point_raises_its_best_scores_and_takes_what_it_likes():
    game = WITH_STARTERS["long-haul"]

    values = generate_suited(game, game.rulebook, Random(0), "engineer").sheet.values

    assert (values["home"], values["mind"], values["repair"], values["gear"]) == (
        "a_survey_school",
        4,
        3,
        ["Tool roll"],
    )


def test_a_score_must_be_brought_up_to_a_spends_least():
    game = game_of("""
        scores: {a: {label: A, start: 0}, b: {label: B, start: 0}}
        steps: [{title: Spend, do: [{spend: bought, points: 4, on: [a, b], least: 1}]}]
    """)

    assert [made(game, bought=answer).complete for answer in ({"a": 4}, {"a": 3, "b": 1})] == [False, True]


def test_a_pick_can_have_points_and_a_column_that_it_does_not_show():
    game = game_of("""
        tables:
          flaws:
            columns: {worth: {type: integer, hidden: true}}
            rows: [{label: Lame, worth: 2}, {label: Poor, worth: 1}, {label: Rash, worth: 2}]
        steps: [{title: Flaws, do: [{pick: flawed, from: flaws, points: 3, price: option.worth}]}]
    """)

    within, beyond = made(game, flawed=["lame", "poor"]), made(game, flawed=["lame", "rash"])

    assert (within.sheet.values["flawed"], beyond.complete) == (["Lame", "Poor"], False)
    assert within.asked["flawed"].question.options[0].hint == "2 points"


def test_a_row_that_was_drawn_on_a_d66_opens_from_its_file():
    game = game_of("""
        tables: {signs: {dice: d66, rows: [Star, Wheel]}}
        steps: [{title: Sign, do: [{draw: sign, from: signs}]}]
    """)
    character = made(game, {"sign": [6, 5]})
    kept = replace(character.inputs, drawn=character.drawn)

    file = to_file(replay(game, game.rulebook, WithDefaults(kept)))

    assert open_file(json.dumps(file).encode(), {}).character.sheet.values["sign"] == "wheel"


def test_a_spend_can_cap_each_score_differently():
    game = game_of("""
        scores: {a: {label: A, start: 0}, b: {label: B, start: 0}}
        steps: [{title: Spend, do: [{spend: bought, points: 4, on: [a, b], most: "3 if option == 'a' else 1"}]}]
    """)

    assert [made(game, bought=answer).complete for answer in ({"a": 2, "b": 2}, {"a": 3, "b": 1})] == [False, True]


@pytest.mark.parametrize(
    ("formula", "fault"), [("kinds['Figter'].n", "Did you mean 'fighter'"), ("3 * 0.5", "Its numbers are whole")]
)
def test_a_slip_in_a_formula_is_named(formula, fault):
    table = "tables: {kinds: {columns: {n: integer}, rows: [Fighter]}}"
    body = f'{table}\nfigures: {{f: {{label: F, is: "{formula}"}}}}'

    assert fault in faults_in(text_of(body))
