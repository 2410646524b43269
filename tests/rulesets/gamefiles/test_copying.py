"""Experienced characters of the games that are written in files, copied in from paper."""

import pytest

from rulesets.engine.actions.actors import Kind
from rulesets.engine.copying import COPIED
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.outlooks.outlook import look_at
from rulesets.engine.replay import replay
from rulesets.engine.sandbox import Sandbox
from rulesets.gamefiles import Faulty
from tests.games import WITH_STARTERS

from .tiny import done, game_of, sheet_now

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def page(game, answers, **settings):
    """A list's cells may be given by their labels."""
    game = WITH_STARTERS.get(game) if isinstance(game, str) else game
    choices, rules = {COPIED: True, "name": "Wat"}, game.configured(settings)
    for key, answer in answers.items():
        if key.startswith("list.") and isinstance(answer, dict):
            asked = replay(game, rules, WithDefaults(Inputs(choices=dict(choices)))).asked[f"copy.{key}"]
            keys = {cell.label: cell.key for cell in asked.question.cells}
            answer = {keys.get(label, label): value for label, value in answer.items()}
        choices[f"copy.{key}"] = answer
    return replay(game, rules, WithDefaults(Inputs(choices=choices)))


def copied(game, answers, **settings):
    copy = page(game, answers, **settings)
    assert (copy.problems, copy.thrown) == ((), {})
    assert {f"copy.{key}" for key in answers} <= set(copy.asked)
    assert not look_at(copy.game, copy.rules, Kind.CHARACTER, copy.facts).debts
    return copy


def assert_has(character, expected):
    values = sheet_now(character).values
    assert {key: values.get(key) for key in expected} == expected


def names(character, key):
    return [item.split(":")[0].split(" (")[0] for item in sheet_now(character).values[key]]


def open_to(character):
    return {action.key for action in Sandbox(character.game, character.facts, None, character.rules).open_actions()}


def hero(job, level, scores, hp, more=(), species="orc"):
    answers = {
        "scores": dict(zip(ABILITIES, scores, strict=True)) | {"level": level},
        "answer.class": job,
        "answer.species": species,
        "answer.background": "soldier",
        "answer.paper_hp": hp,
    }
    return answers | dict(more)


FIGHTER = hero(
    "fighter",
    4,
    (18, 14, 15, 8, 12, 10),
    41,
    {
        "answer.subclass": "champion",
        "list.skills.proficient": {"Perception": 1, "Intimidation": 0},
        "list.feats": "Defense\nSavage Attacker\nAbility Score Improvement",
        "list.masteries": "Longsword, Javelin, Greatsword, Flail",
        "money": {"100": 212, "10": 4},
        "gear": "Chain Mail\nShield\nLongsword +1\nJavelin x4",
        "now": {"hp": 30, "xp": 3100},
    },
)


def test_a_fighter_of_level_4_has_the_numbers_of_the_paper():
    fighter = copied("fifth-edition", FIGHTER)

    assert_has(fighter, {"str": 18, "max_hp": 41, "hp": 30, "ac": 19, "passive": 13, "critical_on": 19, "coins": 21240})
    assert_has(fighter, {"list.saves.str": 6, "list.saves.dex": 2, "list.skills.athletics": 6})
    assert_has(fighter, {"list.skills.intimidation": 0})
    assert {"Second Wind", "Action Surge", "Relentless Endurance"} <= set(names(fighter, "powers"))
    assert names(fighter, "masteries") == ["Longsword", "Javelin", "Greatsword", "Flail"]
    assert "Longsword +1 (1d8 slashing, to hit 7, damage bonus 5, magic bonus 1)" in fighter.sheet.values["gear"]
    assert not {"copy.list.spellbook", "copy.list.effects"} & set(fighter.asked)
    assert "level_up" not in open_to(fighter)


def test_a_fighter_gains_only_what_the_next_level_brings():
    fighter = copied("fifth-edition", FIGHTER | {"now": {"xp": 6500}})

    done(fighter, "level_up")

    assert_has(fighter, {"level": 5, "max_hp": 41 + 6 + 2, "proficiency": 3, "str": 18})
    assert names(fighter, "features").count("Extra Attack") == 1


def test_a_feats_hit_points_are_not_counted_twice_and_go_on_growing():
    tough = {"list.feats": "Tough", "list.feats.bonus": {"Tough": 2}, "list.feats.to": {"Tough": 11}}
    fighter = copied("fifth-edition", FIGHTER | tough, milestones=False)
    assert_has(fighter, {"max_hp": 41})

    fighter.facts.add("xp", "Deeds", 5000)
    done(fighter, "level_up")

    assert_has(fighter, {"max_hp": 41 + 6 + 2 + 2})


def test_a_wizard_of_level_4_has_spells_and_slots():
    magic = {
        "answer.subclass": "evoker",
        "answer.lineage": "high_elf",
        "list.skills.proficient": {"Arcana": 1},
        "list.skills.expertise": {"Arcana": 1},
        "list.magic": "Fire Bolt\nlight\nMagic Missile\nShield\nScorching Ray\nStar Lance",
        "list.magic.level": {"Star Lance": 2},
        "list.spellbook": "Magic Missile\nShield\nScorching Ray\nSleep",
        "now": {"slots_1": 1},
    }
    wizard = copied("fifth-edition", hero("wizard", 4, (8, 14, 13, 18, 12, 10), 19, magic, species="elf"))

    assert_has(wizard, {"hp": 19, "spell_dc": 14, "slots_1": 1, "slots_2": 3, "prepared": 4, "cantrips_known": 2})
    assert_has(wizard, {"xp": 2700, "list.skills.arcana": 8, "list.saves.int": 6, "list.saves.str": -1})
    assert "Detect Magic" in names(wizard, "magic")

    wizard.facts.add("xp", "Deeds", 3800)
    spells = {"copied": ["fireball", "fly"], "savant": [], "new_cantrips": ["mage_hand", "ray_of_frost"], "readied": []}
    done(wizard, "level_up", **answers_for(wizard, spells))

    assert_has(wizard, {"level": 5, "max_hp": 19 + 4 + 1, "slots_3": 2})
    assert names(wizard, "spellbook")[4:] == ["Fireball", "Fly"]


def answers_for(character, by_name):
    """The keys of a level's questions include those of the rows that ask them."""
    answers = {}
    for _ in by_name:
        box = Sandbox(character.game, character.facts.copy(), None, character.rules)
        for problem in box.act("level_up", WithDefaults(Inputs(choices=dict(answers)))).problems:
            answers[problem.key] = next(answer for name, answer in by_name.items() if name in problem.key.split("-"))
    return answers


@pytest.mark.parametrize("job", [row.key for row in WITH_STARTERS["fifth-edition"].rulebook["classes"]])
def test_no_feature_of_level_20_adds_to_what_is_typed(job):
    rules = WITH_STARTERS["fifth-edition"].rulebook
    subclass = next(row.key for row in rules["subclasses"] if row["of"].lower() == job)
    answers = hero(job, 20, (20, 18, 16, 14, 12, 10), 150, {"answer.subclass": subclass})

    assert_has(copied("fifth-edition", answers), {"str": 20, "dex": 18, "con": 16, "wis": 12, "hp": 150})


def test_a_warlock_has_invocations_a_patrons_spells_and_a_magic_pact_weapon():
    pact = {
        "answer.subclass": "fiend_patron",
        "answer.paper_options": ["pact_of_the_blade", "agonizing_blast"],
        "gear": "+2 Rapier (pact)\nLeather Armor, +1",
    }
    warlock = copied("fifth-edition", hero("warlock", 5, (8, 14, 14, 10, 12, 18), 38, pact))

    assert_has(warlock, {"ac": 14, "pact_slots": 2, "pact_level": 3, "prepared": 0})
    assert "Fireball" in names(warlock, "magic")
    assert "to hit 9, damage bonus 6" in warlock.sheet.values["gear"][0]


def test_a_figure_that_rests_on_a_list_follows_one_that_differs():
    differing = {"figures": {"wis_mod": 2, "passive": 14}, "why.wis_mod": "A circlet"}

    assert_has(copied("fifth-edition", FIGHTER | differing), {"wis_mod": 2, "passive": 14})


def test_a_detectives_skills_are_final_and_can_still_grow():
    answers = {
        "scores": {"str": 11, "con": 12, "siz": 13, "int": 16, "pow": 14, "dex": 13, "cha": 10},
        "numbers": {"age": 52},
        "answer.profession": "detective",
        "answer.first_san": 65,
        "list.skills": "Firearm (Revolver)\nKnowledge (Heraldry)",
        "list.skills.rating": {"Spot": 72, "Dodge": 40, "Firearm (Revolver)": 61, "Knowledge (Heraldry)": 35},
        "list.skills.ticked": {"Spot": 1},
        "gear": "Medium revolver (sound 9)",
        "now": {"san": 48},
    }
    detective = copied("percentile", answers, sanity=True, category_bonuses=True)
    assert_has(detective, {"str": 11, "age_now": 52, "hp_now": 13, "spot": 72, "dodge": 40, "san": 48, "top_dex": 20})
    assert "61%" in detective.sheet.values["gear"][-1]
    assert "hit points 9 of 12" in detective.sheet.values["gear"][-1]

    done(detective, "improve", {"check-1": [90], "gained-1": [4]})

    assert_has(detective, {"spot": 76})


def test_sanity_is_not_asked_for_where_it_is_not_at_stake():
    assert "copy.answer.first_san" not in page("percentile", {}).asked


def test_a_scoundrels_playbook_brings_its_items_and_no_more_dots():
    answers = {
        "scores": {"command": 3, "hunt": 1, "sway": 2},
        "answer.playbook": "bailiff",
        "list.abilities": "Writ of entry\nDistraint",
        "list.traumas": "Cold",
        "list.harms": "Cracked rib",
        "list.harms.level": {"Cracked rib": 2},
        "now": {"stress": 5, "stash": 22, "insight_xp": 6},
    }
    bailiff = copied("scoundrels", answers)

    assert_has(bailiff, {"command": 3, "hunt": 1, "resolve": 2, "stress": 5, "lifestyle": 2})
    assert_has(bailiff, {"earns_xp": "calling in debts"})
    assert len(bailiff.facts.things) > 10
    assert len(open_to(bailiff) - open_to(copied("scoundrels", answers | {"now": {"stress": 5, "stash": 22}}))) == 1


def test_a_scoundrel_can_have_a_playbook_from_another_book():
    answers = {"answer.playbook": "Whisper", "answer.trigger": "arcane power"}

    assert_has(copied("scoundrels", answers), {"playbook": "Whisper", "trigger": "arcane power"})


IRONSWORN = {
    "scores": {"edge": 1, "heart": 2, "iron": 3, "shadow": 1, "wits": 2, "xp_spent": 5},
    "list.vows": "Find my brother\nClear the pass",
    "list.vows.rank": {"Find my brother": 4, "Clear the pass": 1},
    "list.vows.progress": {"Clear the pass": 16},
    "list.assets": "Archer\nHound",
    "list.assets.second": {"Archer": 1, "Hound": 1},
    "list.debilities": "Wounded",
    "now": {"xp": 2},
}


def test_an_ironsworn_has_vows_and_assets_and_spends_experience():
    sworn = copied("ironsworn", IRONSWORN)
    assert_has(sworn, {"momentum": 2, "momentum_most": 9, "momentum_reset": 1})
    assert sworn.sheet.values["vows"][1] == "Clear the pass (Dangerous, progress 16 of 40)"

    done(sworn, "upgrade", asset="archer", ability="3rd")

    assert_has(sworn, {"xp": 0, "xp_spent": 7})


def test_marks_stay_with_their_entries_when_a_line_is_put_above():
    sworn = copied("ironsworn", IRONSWORN)
    choices = sworn.inputs.choices | {"copy.list.vows": "Avenge Fenna\nFind my brother\nClear the pass"}

    vows = replay(sworn.game, sworn.rules, WithDefaults(Inputs(choices=choices))).sheet.values["vows"]

    assert list(vows[1:]) == list(sworn.sheet.values["vows"])


def test_a_fate_characters_refresh_is_as_typed_and_pays_for_the_next_stunt():
    answers = {
        "scores": {"fight": 5, "physique": 3},
        "answer.paper_concept": "Ghoul Hunter",
        "answer.paper_trouble": "Afraid of Cellars",
        "list.aspects": "Owes Ruth a Life",
        "list.stunts": "One\nTwo\nThree\nFour\nFive",
        "answer.paper_refresh": 3,
    }
    hunter = copied("fate-condensed", answers)
    assert_has(hunter, {"refresh": 3, "fate_points": 3, "physical.most": 6})
    assert hunter.sheet.values["aspects"][:2] == ["Ghoul Hunter (High concept)", "Afraid of Cellars (Trouble)"]

    done(hunter, "end_session")
    done(hunter, "minor_milestone", change="buy_a_stunt", new_stunt="Six")

    assert_has(hunter, {"refresh": 2})


def test_a_name_in_brackets_means_the_mark_where_a_column_has_it_too():
    scores = dict.fromkeys(("str", "con", "siz", "int", "pow", "dex", "cha"), 11)
    gear = "Medium revolver (shots 4)\nMedium revolver (ammo 5)"
    gunman = copied("percentile", {"scores": scores, "numbers": {"age": 30}, "gear": gear})

    revolvers = [thing for thing in gunman.facts.things if "revolver" in thing.name]
    assert [(thing.marks, thing.cells) for thing in revolvers] == [({"shots": -2}, {}), ({}, {"ammo": 5})]


def test_a_mouse_of_level_3_has_its_slots_and_goes_up_to_4():
    answers = {
        "scores": {"str": 9, "dex": 11, "wil": 8, "hp": 10, "level": 3},
        "list.conditions": "Injured",
        "money": {"1": 300},
        "gear": "Sword (usage 2)\nBow\nRations\nDagger (my mother's)",
    }
    mouse = copied("mausritter", answers)
    assert_has(mouse, {"xp": 3000, "grit": 2, "slots_used": 5, "room": 3, "in_paws": 2})
    assert "usage 2 of 3" in mouse.sheet.values["gear"][0]
    assert mouse.sheet.values["gear"][3].startswith("Dagger (my mother's) (d6, paws")
    assert "advance" not in open_to(mouse)

    mouse.facts.add("xp", "Treasure", 3000)
    done(mouse, "advance", {"for_str": [20], "for_dex": [1], "for_wil": [1], "hit_dice": [3, 3, 3, 3]})

    assert_has(mouse, {"level": 4, "str": 10, "hp": 12})


def test_an_old_hand_has_every_skill_and_the_age_of_their_terms():
    answers = {
        "scores": {"body": 6, "wits": 9, "standing": 7},
        "answer.career": "careers navy",
        "list.skills.level": {"Pilotage": 3},
        "answer.term": 5,
    }

    assert_has(copied("seven-tides", answers), {"age": 38, "title": "Navy, 5 terms", "list.skills.pilotage": 4})


@pytest.mark.parametrize(
    ("game", "answers", "expected"),
    [
        (
            "underbough",
            {"scores": {"brawn": 14, "grace": 9, "nerve": 11, "grit": 7, "depth": 3}, "now": {"grit_now": 2}},
            {"grit": 7, "grit_now": 2, "depth": 3, "gear": []},
        ),
        (
            "long-haul",
            {"scores": {"heart": 3, "debt": 2}, "answer.knacks": ["knacks unflappable"], "money": {"100": 1}},
            {"heart": 3, "debt": 2, "composure": 8, "wages": 100},
        ),
        (
            "night-post",
            {"scores": {"swift": 2, "sharp": 1, "kind": 0, "grave": -1}, "answer.moves": ["moves cold_already"]},
            {"grave": -1, "warmth": 6},
        ),
        (
            "cinder-road",
            {"scores": {"grit": 4, "guile": 2, "grace": 2}, "list.oaths": "Go on", "list.oaths.weight": {"Go on": 2}},
            {"breath": 7, "oaths": ["Go on (Crushing, progress 0 of 40)"]},
        ),
        (
            "salt-marsh",
            {"scores": {"might": 3}, "list.crafts.rating": {"Diving": 64}},
            {"flesh": 6, "pence": 0, "list.crafts.diving": 64, "list.crafts.boats": 20},
        ),
    ],
)
def test_a_starter_needs_no_section_of_its_own(game, answers, expected):
    assert_has(copied(game, answers), expected)


def test_a_gms_tracker_and_a_secret_draw_are_not_on_the_page():
    for game, secret in (("long-haul", "suspicion"), ("underbough", "whisper"), ("cinder-road", "pursuit")):
        assert secret not in repr([each.question for each in page(game, {}).asked.values()]).lower()


PLAIN = """
scores: {might: Might, cap: {label: Cap, if: false}, spare: {label: Spare, start: 0, if: false}}
figures: {age: {label: Age, is: years + 1}, room: {label: Room, is: cap - might + kin.size}}
lists: {tales: Tales}
tables: {kins: {columns: {size: integer}, rows: [{label: Giant, size: 3, add: {might: 2}, give: [Club]}]}}
steps:
  - title: Start
    do: [{roll: {might: d6, years: d6}}, {set: cap, to: might + 3}, {pick: kin, from: kins, or: write}]
"""
OF_PLAIN = {"scores": {"might": 5, "cap": 9}, "numbers": {"years": 30}, "answer.kin": "kins giant"}


def test_a_file_that_says_nothing_is_asked_for_whatever_its_figures_need():
    giant = copied(game_of(PLAIN), OF_PLAIN)

    assert_has(giant, {"might": 5, "age": 31, "room": 7, "gear": []})
    assert [cell.key for cell in giant.asked["copy.scores"].question.cells] == ["might", "cap"]
    assert_has(copied(game_of(PLAIN), OF_PLAIN | {"answer.kin": "Troll"}), {"kin": "Troll", "room": 4})


def test_a_row_that_the_file_picks_brings_nothing_with_it():
    giant = copied(game_of(PLAIN + "copy_in: {do: [{pick: kin, from: kins}]}"), OF_PLAIN | {"answer.kin": "giant"})

    assert_has(giant, {"might": 5, "room": 7, "gear": []})


def test_a_line_too_long_for_an_entry_goes_on_in_its_note():
    giant = copied(game_of(PLAIN), OF_PLAIN | {"list.tales": "a" * 200 + " the end"})

    assert giant.facts.held_under("tales")[0].note == "the end"


def test_a_file_cannot_roll_for_a_copied_character():
    with pytest.raises(Faulty, match="rolls dice"):
        game_of(PLAIN + "copy_in: {do: [{roll: {might: d6}}]}")


def test_a_blank_score_is_what_its_step_would_offer():
    game = game_of("scores: {swim: Swim}\nsteps: [{title: Skills, do: [{number: swim, default: 20}]}]")

    assert_has(copied(game, {}), {"swim": 20})


def test_one_cell_that_does_not_fit_leaves_the_rest_as_they_were_typed():
    unfinished = page(game_of(PLAIN), OF_PLAIN | {"scores": {"might": 5}})

    assert "Fill in Cap." in str(unfinished.problems)
    assert unfinished.facts["might"] == 5
