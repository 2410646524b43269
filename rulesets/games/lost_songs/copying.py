"""Copying a character in from another sheet."""

import re
from dataclasses import replace

from rulesets.engine.ask import Stop
from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure, Term
from rulesets.engine.grid import Cell
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import fold, key_from_label

from .birth import COPIED_BLOODLINE, true_lineage
from .facts import Advantage, Facts
from .figures import VITALS
from .heritage import pools
from .play import key_for
from .ties import broken_tie, ties

HIGHEST = 999
# As the sheet writes an entry of the lists: “Fairy ability (Hears lies), power 2”.
_ENTRY = re.compile(r"(?P<name>.+?)(?: \((?P<note>.+)\))?(?:, power \d+)?")


def fill(facts: Facts, copy: Copy) -> None:
    qualities = (Cell(row.key, row.label, None, 0, HIGHEST) for row in copy.rules["qualities"])
    copy.scores("qualities", "Qualities", qualities, help="Their full values. Wear is asked for further down.")
    vitals = [Cell(key, label, None, 0, HIGHEST) for key, label in VITALS.items()]
    copy.scores("vitals", "Health, Endurance and level", [*vitals, Cell("level", "Level", 0, 0, HIGHEST)])
    _skills(facts, copy)
    _advantages(facts, copy)
    _blood(facts, copy)
    if facts.bloodline:
        _heritage(facts, copy)
        _kin(facts, copy)


def _listed(words: str, kind: str, rules: Rulebook) -> tuple[Row | None, str]:
    """The entry that these words name on any bloodline's list, and the note on it."""
    found = _ENTRY.fullmatch(words)
    assert found
    name = found["name"]
    rows = (row for pool in rules["bloodlines"] for row in rules[pool.key].where(kind=kind))
    named = (row for row in rows if row.folded_label in (fold(words), fold(name)) or row.key == key_from_label(name))
    row = next(named, None)
    return row, (found["note"] or "") if row and row.folded_label != fold(words) else ""


def _skills(facts: Facts, copy: Copy) -> None:
    for words, bonus in copy.numbered("skills", "Skills", "Specific craft (Forging) +4").items():
        row, craft = _listed(words, "skill", copy.rules)
        key = row.key if row else key_for(words, facts)
        facts.skill_names[key] = row.label if row else words
        facts.add_terms(f"skill.{key}", [Term(LABEL, bonus, note=craft)])


def _advantages(facts: Facts, copy: Copy) -> None:
    typed = copy.names("advantages", "Advantages", "Such as “Bow use” or “Knowledge of a craft (Forging)”.")
    for words in {fold(words): words for words in typed}.values():
        row, note = _listed(words, "advantage", copy.rules)
        facts.advantages.append(Advantage(row.key if row else key_for(words, facts), words, note))


def _blood(facts: Facts, copy: Copy) -> None:
    rules = copy.rules
    question = replace(COPIED_BLOODLINE, check=lambda dice: broken_tie(copy.ask.inputs.links, list(dice.values())))
    facts.bloodline = sorted(copy.answer(question, {}).values())
    if facts.bloodline and (lineage := true_lineage(facts.bloodline, rules)):
        facts.lineage_note = copy.text("lineage_note", "Lineage", help=lineage.get("prompt", ""), limit=200)
    if any(rules["bloodlines"].at(face).key == "exotic" for face in facts.bloodline):
        facts.culture = copy.text("culture", "Foreign culture")
    if any(advantage.key == "fairy_heritage" for advantage in facts.advantages):
        facts.tell = copy.text("tell", "Tell", help="What gives your fairy abilities away.", limit=200)


def _heritage(facts: Facts, copy: Copy) -> None:
    """It comes before the ties, so that one which is made later adds to what is unspent."""
    names = copy.rules["bloodlines"]
    from_dice = {pool: points.value for pool, points in pools(facts, copy.rules).items()}
    about = "Spent or not. Include those of a tie that you will make again here, and it will not give them twice."
    cells = (Cell(pool, names[pool].label, points, 0, HIGHEST) for pool, points in from_dice.items())
    facts.points_copied = copy.grid("points", "Heritage points", cells, help=about)
    cells = (Cell(pool, names[pool].label, 0, 0, HIGHEST) for pool in from_dice)
    left = copy.grid("unspent", "Heritage points, unspent", cells)
    for pool, points in pools(facts, copy.rules).items():
        facts.scores[f"unspent.{pool}"] = Figure.of("Spent before it was copied in", left[pool] - points.value)


def _kin(facts: Facts, copy: Copy) -> None:
    copy.ask.say("Ties to other characters are made on your character’s Ties tab, once this page is saved.")
    try:
        ties(facts, copy.ask)
    except Stop as stop:
        # The rest of the page must still show.
        copy.ask.deferred += stop.problems


def gain(facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    row, _ = _listed(thing.name, "item", rules)
    return facts.gain(replace(thing, row=row.key) if row else thing)


COPYING = Copying(fill, gain=gain, gear_help="“Light armour”, “Medium armour” and “Heavy armour” count in a fight.")
