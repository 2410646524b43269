"""The logs that releases 0.1.0 and 0.2.0 wrote mean what they meant."""

from rulesets.files import open_file
from rulesets.files.writing import encoded
from rulesets.games import GAMES
from tests.cases import clansman, example, knight


def opened(file, *entries, version=1):
    log = [{"text": text, "changes": changes} for text, *changes in entries]
    return open_file(encoded(file | {"version": version, "log": log}), GAMES)


def values_after(file, *entries, **more):
    return opened(file, *entries, **more).character.sheet.values


def added(key, amount, label="In play"):
    return {"do": "add", "field": "scores", "key": key, "value": [{"label": label, "amount": amount}]}


def changed(do, field, value, **more):
    return {"do": do, "field": field, "value": value, **more}


def test_a_gift_names_the_thing_that_the_steps_gave_although_its_row_was_renamed():
    tents = {"name": "Pavilion", "count": 3, "key": "tent"}
    gift = ("Gave Tent.", changed("drop", "gear", tents), changed("put", "gear", tents | {"count": 2}))

    file = opened(knight(gear=[{"entry": "tent", "count": 3}]), gift)

    (held,) = file.character.facts.things
    (operation,) = file.file.log[0].operations
    assert (str(held), operation.do, operation.name) == ("Tent × 2", "lose", held.id)


def test_what_was_not_there_to_lose_is_owed_until_the_next_of_its_kind():
    lost = ("Lost.", changed("count", "gear", {"name": "Lamp", "count": -2}))
    found = ("Found.", changed("count", "gear", {"name": "Lamp", "count": 3}))

    assert "Lamp × 2" in values_after(knight(), lost, version=2)["debt.owed.Lamp"]
    assert values_after(knight(), lost, found, version=2)["gear"] == ["Lamp"]


def test_a_recovery_is_read_as_a_reset():
    log = [("Recovered fully.", added("current.grit", 2)), ("Grit −3", added("current.grit", -3))]

    assert values_after(clansman("Hagen", [1, 1, 4]), *log)["current.grit"] == 18 - 3


def test_a_craft_is_taken_from_its_label():
    bought = added("skill.specific_craft", 2, "Specific craft (Forging), from the artisan list")
    named = changed("set", "skill_names", "Specific craft", key="specific_craft")

    sheet = opened(clansman("Hagen", [1, 1, 4]), ("Spent.", bought, named), version=2).character.sheet

    assert sheet.line["craft.skill.specific_craft.1"].label == "Specific craft (Forging)"


def test_a_spell_slot_is_read_as_one_more():
    entry = ("Divine slot of level 1 +1, for 1 point.", changed("set", "slots", [3], key="divine"))

    assert values_after(example("a priest of Delaquain", divine_slots=[1]), entry)["divine_slots"] == [2]


def test_arms_become_things():
    entry = ("Changed arms.", changed("set", "weapon", "dagger"), changed("set", "other_weapons", ["mace"]))

    values = values_after(example("a priest of Delaquain"), entry, version=2)

    assert (values["weapon"], values["weapon.mace.weapon"], values["gear"]) == ("dagger", "mace", [])


def test_a_roll_is_read_whole_from_its_words():
    entry = ("Mind: 2 4 6 1, 2 successes.", changed("set", "last_roll", [2, 4, 6, 1], key="faces"))

    assert values_after(example("a plain build"), entry)["last_roll"] == "Mind: 2 4 6 1, 2 successes"
