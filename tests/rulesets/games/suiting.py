"""What it means, in each game, for a character to suit its starting point and its dice.

Each function asserts this of one finished character. `point` is the starting point that it ended by following.
"""

from rulesets.games.crowns_of_blood.abilities import trait_value
from rulesets.games.lost_songs.heritage import ARMOR, TRAINING
from rulesets.games.majestic_realms.ratings import skill_level


def fantasy_wargaming(character, point):
    facts = character.facts
    rules = character.rules
    assert facts.calling == point["calling"]

    # Everyone has a weapon: a warrior by their type, and anyone else from the purse.
    bought = {thing.row for thing in facts.things}
    if facts.calling == "warrior":
        assert rules["warrior_types"][facts.kind]["arms"]
    else:
        assert bought & set(point["weapons"])

    # Nobody fights mounted who cannot ride, and a thief can steal.
    assert character.warnings == []
    assert facts.calling != "thief" or facts.skills["stealing"].grade != "no"


def crowns_of_blood(character, point):
    facts = character.facts
    rules = character.rules
    bought = character.asked["statistics"].answer
    others = bought.keys() - set(point["strengths"])
    assert min(bought[key] for key in point["strengths"]) > max(bought[key] for key in others)
    assert trait_value(facts, rules["traits"][point["trait"]]) >= 16

    # Its skills are above where they start, and no point is left unspent.
    for key in point["skills"]:
        assert facts[f"skill.{key}"] > min(rules["skills"][key]["start"], facts["int"]) or facts["int"] <= 10
    assert not [warning for warning in character.warnings if "unspent" in warning.message]

    # A fighter picks a weapon that they were trained in, wherever the kit offers one.
    first_pick = character.asked.get("weapon.1")
    if facts.combat_trained and first_pick:
        assert facts[f"skill.{rules['weapons'][first_pick.answer]['skill']}"] > 0


def lost_songs(character, point):
    facts = character.facts
    highest = max(facts[row.key] for row in character.rules["qualities"])
    assert [facts[key] for key in point["strengths"]] == [highest, highest]

    # It has a weapon, and the training for each weapon and armour. Every point is spent.
    weapons = [thing for thing in facts.things if thing.row in TRAINING and thing.row not in ARMOR]
    assert weapons
    assert character.warnings == []


def majestic_realms(character, point):
    facts = character.facts
    rules = character.rules
    attributes = [facts[row.key] for row in rules["attributes"]]
    assert facts[point["best"]] == max(attributes) > 0

    # It is no worse than ordinary with the weapon in its hand.
    assert facts.weapon == point["weapon"]
    assert skill_level(facts, rules, rules["weapons"][facts.weapon]["skill"]).value >= 0

    # A caster has slots, with a spell in each, and every point is spent.
    assert bool(facts.magic) == bool(point.get("aspect"))
    for kind in facts.magic:
        assert facts.slots[kind]
        assert all(all(facts.memorised(kind, level)) for level in range(1, len(facts.slots_of(kind)) + 1))
    assert character.warnings == []


def swift_swords(character, point):
    facts = character.facts
    dice = {key: score.value for key, score in facts.family("dice").items()}
    assert max(dice, key=dice.get) in point["strengths"]

    # Its skills are the point's, and each rolls one of its best characteristics.
    skills = [character.rules["skills"][key] for key in facts.family("skill")]
    assert {skill.key for skill in skills} <= set(point["skills"])
    assert all(skill["characteristic"] in point["strengths"] for skill in skills)

    # What it keeps to hand is in its fastest ranks, no rank is overfull, and every point is spent.
    fastest = min(thing.place for thing in facts.things)
    assert {thing.row for thing in facts.things if thing.place == fastest} <= set(point["weapons"])
    assert character.warnings == []


SUITS = {
    "fantasy-wargaming": fantasy_wargaming,
    "crowns-of-blood": crowns_of_blood,
    "lost-songs": lost_songs,
    "majestic-realms": majestic_realms,
    "swift-swords": swift_swords,
}
