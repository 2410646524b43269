"""Lists, the marks on their entries and on things, and formulas that look at them one by one."""

from random import Random

import pytest

from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import generate
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.words import short_digest

from .tiny import done, faults_in, game_of, made, sheet_now, text_of

GAME = """
scores: {dex: {label: Dexterity, start: 12}, xp: {label: XP, start: 30}}
tables:
  skills:
    columns: {base: formula, kind: text}
    rows: [{label: Dodge, base: dex * 2, kind: "body, quick"}, {label: Language, base: 1, kind: mind}]
  goods:
    columns: {die: integer, lasts: integer, slots: integer, place: text}
    rows: [{label: Axe, die: 8, slots: 2, place: paw}, {label: Torch, lasts: 2}, {label: Sling, die: 4}]
gear:
  from: goods
  places: {paw: {label: Paws, slots: 2}, pack: Pack}
  marks: {dots: {most: option.lasts, if: option.lasts > 0}}
lists:
  skills:
    label: Skills
    from: skills
    marks: {rating: {start: option.base, most: 50}, ticked: flag}
    value: option.rating
    show: "{value}%"
  vows: {label: Vows, most: 2, marks: {rank: {options: [Low, High]}, progress: {most: 10}}}
steps:
  - title: One
    do: [{find: every, from: skills, into: skills}, {give: [Axe, Torch x3, Sling]}, {write: vow, into: vows}]
figures:
  probe: {label: Probe, is: "FORMULA"}
rolls:
  test: {each: skills, dice: d100, under: value, do: [{set: option.ticked, to: true, if: success}]}
actions:
  burn:
    label: Burn
    each: gear
    if: option.lasts
    do: [{add: option.dots, amount: 1}, {clear: option, if: option.dots == 2}]
  swear: {label: Swear, do: [{write: sworn, into: vows}, {set: sworn.rank, to: "'High'"}]}
  keep: {label: Keep, each: vows, do: [{clear: option}, {add: xp, amount: option.progress}]}
  train: {label: Train, do: [{spend: gains, with: xp, on: skills.rating, price: 1 + value / 25}]}
  speak: {label: Speak, do: [{give: Language (Elvish), into: skills}]}
  slow: {label: Slow, do: [{add: dex, amount: -2}]}
"""


def character(formula="1"):
    return made(game_of(GAME.replace("FORMULA", formula)), vow="Find her")


def option(label):
    return short_digest(label, length=8)


def entry_id(wat, label):
    return next(held.id for held in wat.facts.held if label in (held.words, held.row))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("skills.rating", 25),
        ("skills['Dodge'].value", 24),
        ("count(skills.rating > 5)", 1),
        ("count('quick' in skills.kind)", 1),
        ("sum(gear.slots if gear.pack else 0)", 4),
        ("gear.paw.die + max(gear.pack.die) * 10", 48),
        ("'Axe' in gear.paw and 'Sling' not in gear.paw", 1),
        ("min(skills.rating + dex)", 13),
        ("count(skills.rating == max(skills.rating))", 1),
        ("'Sworn to ' + vows + ', ' + vows.rank + ' ' + count(vows)", "Sworn to Find her, Low 1"),
        ("vows == 'find her'", 1),
    ],
)
def test_a_formula_reads_lists_and_marks(formula, value):
    assert character(formula).sheet.values["probe"] == value


def test_an_entry_with_a_number_is_a_line_that_explains_itself_and_follows_its_formula():
    wat = character()
    done(wat, "train", gains={"dodge": 3})
    done(wat, "slow")

    line = sheet_now(wat).line["list.skills.dodge"]

    assert (line.label, line.text) == ("Dodge", "23%")
    assert [(reason.label, reason.amount) for reason in line.reasons] == [("To start with", 20), ("Train", 3)]


def test_each_step_up_has_its_own_price_and_the_purse_pays():
    wat = character()

    assert done(wat, "train", gains={"dodge": 3, "language": 4}).endswith("XP −9.")
    assert "too many" in done(wat, "train", gains={"dodge": 10, "language": 2})


def test_a_roll_marks_the_entry_that_it_was_made_from():
    wat = character()

    told = done(wat, "roll", {"the.dice": [24]}, on=f"test.{option('Dodge')}")

    assert told == "Dodge: 24 against 24. Success. Marked “Ticked”."
    assert sheet_now(wat).line["list.skills.dodge"].aside == "ticked"


def test_one_of_a_stack_is_marked_and_that_one_is_used_up():
    wat = character()
    done(wat, "burn", option=option("Torch"))
    assert [item for item in sheet_now(wat).values["gear"] if "Torch" in item] == [
        "Torch (dots 1 of 2)",
        "Torch × 2 (dots 0 of 2)",
    ]

    assert done(wat, "burn", option=option("Torch")) == "Burn: Torch. Dots +1, to 2. Lost Torch."
    assert [item for item in sheet_now(wat).values["gear"] if "Torch" in item] == ["Torch × 2 (dots 0 of 2)"]


def test_a_removed_entrys_marks_last_to_the_end_of_the_action_and_no_longer():
    wat = character()
    done(wat, "mark-in-vows", option="own", mark="progress", by=4)

    assert done(wat, "keep", option=option("Find her")).endswith("XP +4.")
    assert [key for key in wat.facts.scores if key.startswith("list.vows")] == []


def test_a_list_takes_no_more_than_its_most():
    wat = character()

    assert done(wat, "swear", sworn="Go home") == "Swear. Vows: Go home. Go home: “Rank” is now High."
    assert done(wat, "swear", sworn="Rest") == "“Vows” has no room for Rest."


def test_a_speciality_has_the_cells_of_its_row():
    wat = character()
    done(wat, "speak")

    assert sheet_now(wat).values["skills"][-1] == "Language (Elvish) (rating 1 of 50)"


def test_a_player_adds_edits_and_removes_an_entry_by_hand_and_it_keeps_its_place_and_marks():
    wat = character()
    done(wat, "add-to-vows", name="Go home", mark_rank=1, mark_progress=3)
    done(wat, "edit-in-vows", option="own", name="Find Ada", note="By spring.")

    assert sheet_now(wat).values["vows"] == [
        "Find Ada (Low, progress 0 of 10): By spring.",
        "Go home (High, progress 3 of 10)",
    ]
    assert done(wat, "remove-from-vows", option=entry_id(wat, "Go home")) == "Vows, no longer: Go home."


def test_what_someone_types_in_a_formulas_column_is_never_worked_out():
    body = """
        tables: {goods: {columns: {bonus: formula}, rows: [{label: Ring, bonus: 1 + 1}]}}
        gear: {from: goods}
        figures: {total: {label: Total, is: gear.bonus}}
    """
    wat = made(game_of(body))
    for name, cell in (("Charm", "3"), ("Hoax", "9 * 9")):
        done(wat, "make-thing", like="", name=name, cell_bonus=cell)
    done(wat, "make-thing", like="goods.ring")

    assert sheet_now(wat).values["total"] == 5


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("option.dots, amount", "option.die, amount", "'die' is not a mark"),
        ("option.dots == 2", "option.dot == 2", "no column or mark 'dot'. Did you mean 'dots'?"),
        ("sworn, into: vows", "sworn, into: vow", "there is no list 'vow'. Did you mean 'vows'?"),
        ("'High'", "'Hihg'", "“Hihg” is not one of that mark’s options"),
        ("every, from: skills", "every, from: goods", "the list 'skills' needs 'goods' in its 'from'"),
        ("FORMULA", "sum(dex)", "sum takes a formula that names a list or some dice"),
        ("start: option.base", "start: option.value", "need each other in a circle"),
    ],
)
def test_a_slip_in_a_list_is_named(old, new, fault):
    assert fault in faults_in(text_of(GAME.replace(old, new).replace("FORMULA", "1")))


def test_an_entry_has_its_aside_and_an_action_on_it_leads_to_its_roll():
    game = game_of("""
        tables:
          spells:
            columns: {level: integer, damage: text}
            rows: [{label: Glim, level: 1}, {label: Slow Burn, damage: d4}, {label: Burn, level: 2, damage: d6}]
        lists: {book: {label: Book, from: spells, aside: "{option.damage}, level {option.level}"}}
        steps: [{title: Learn, do: [{find: known, from: spells, into: book}]}]
        rolls: {hurt: {label: Damage, each: book, if: option.damage, dice: "{option.damage}"}}
        actions: {cast: {label: Cast, each: book, do: [{say: Done}], then: {hurt: option.damage}}}
    """)
    character = made(game)

    offered = [
        list(
            Sandbox(game, character.facts)
            .act("cast", WithDefaults(Inputs(choices={"option": short_digest(key, length=8)})))
            .scene.then
        )
        for key in ("Glim", "Burn")
    ]

    assert character.sheet.values["book"] == ["Glim (level 1)", "Slow Burn (d4, level 0)", "Burn (d6, level 2)"]
    assert offered == [[], ["Damage Burn"]]


def test_a_thing_that_is_given_by_its_rows_old_name_is_that_row_in_its_place():
    game = game_of("""
        tables: {goods: {columns: {place: text}, rows: [{label: Fine mail, key: mail, place: body}]}}
        gear: {from: goods, places: {body: Body, pack: Pack}}
        steps: [{title: Pack, do: [{give: Mail}]}]
    """)

    assert made(game).sheet.values["gear"] == ["Fine mail (body)"]


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        ("label: Trouble", "Trouble: yours to decide"),
        ("label: 'Whose life?'", "Yours to decide"),
        ("label: Two truths about you, times: 2", "Yours to decide, Yours to decide"),
    ],
)
def test_a_generated_character_leaves_what_is_written_to_its_player(asked, text):
    game = game_of(
        f"lists: {{truths: {{label: Truths}}}}\nsteps: [{{title: One, do: [{{write: truth, into: truths, {asked}}}]}}]"
    )

    assert generate(game, game.rulebook, Random(0)).sheet.line["truths"].text == text


def test_the_log_names_a_flag_or_a_pick_that_changes():
    wat = character()

    assert done(wat, "swear", sworn="Go home").endswith("Go home: “Rank” is now High.")
    assert done(wat, "mark-in-skills", option="dodge", mark="ticked", by=1) == "Dodge: marked “Ticked”."
    assert done(wat, "mark-in-skills", option="dodge", mark="ticked", by=-1) == "Dodge: cleared “Ticked”."
