"""Copying a character in from another sheet."""

from dataclasses import replace

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure
from rulesets.engine.grid import LARGEST, Cell
from rulesets.engine.questions import Option
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import fold

from .abilities import PAIR_TOTAL, STARTING_TRAIT, start_skills
from .facts import OUTFIT, Facts, LifeEvent, gained_passion_key
from .luck import BLADE_BONUS, BLADES, CLOTHING_BONUS
from .play import MONEY, MOST_PASSIONS

HIGHEST = 99
OLDEST = 150
FIGURES = ("hit_points", "unconscious", "movement", "damage_dice", "healing_rate", "armor_points")
_CLOTHING = "clothing worth "
_LONGEST_HEADING = 20


def fill(facts: Facts, copy: Copy) -> None:
    cells = (Cell(row.key, row.label, None, 0, HIGHEST) for row in copy.rules["statistics"])
    copy.scores("statistics", "Statistics", cells)
    _traits(copy)
    _passions(facts, copy)
    _skills(facts, copy)
    copy.scores("glory", "Glory and age", [Cell("glory", "Glory", 0, 0, LARGEST), Cell("age", "Age", None, 1, OLDEST)])
    facts.age = facts["age"]
    _origins(facts, copy)
    _birth(facts, copy)
    facts.life = list(map(_event, copy.lines("life", "A life so far", "Such as “At 19: knighted”.", folded=True)))
    _outfit(facts, copy)


def _traits(copy: Copy) -> None:
    firsts = (row for row in copy.rules["traits"] if not row.get("opposite"))
    cells = (Cell(f"trait.{row.key}", row.label, STARTING_TRAIT, 0, PAIR_TOTAL) for row in firsts)
    copy.scores("traits", "Traits", cells, help=f"The other of each pair is what is left of {PAIR_TOTAL}.")


def _passions(facts: Facts, copy: Copy) -> None:
    table = copy.rules["passions"]
    cells = (Cell(f"passion.{row.key}", row.label, row["start"], 0, HIGHEST) for row in table)
    copy.scores("passions", "Passions", cells, origin=table.origin)
    room = max(0, MOST_PASSIONS - len(table.live))
    for name, value in copy.numbered("more_passions", "Other passions", "Hate (Ironborn) 14", most=room).items():
        row = table.by_label.get(fold(name))
        key = row.key if row else gained_passion_key(name)
        facts.passion_names |= {} if row else {key: name}
        facts.scores[f"passion.{key}"] = Figure.of(LABEL, value)


def _skills(facts: Facts, copy: Copy) -> None:
    """A blank box has the value that a new character starts with. The untrained lack most combat skills."""
    trained = [Option(True, "Yes"), Option(False, "No")]
    facts.combat_trained = copy.pick("combat_trained", "Trained for combat", trained, default=True)
    table, new = copy.rules["skills"], facts.copy()
    start_skills(new, copy.rules)
    cells: dict[bool, list[Cell]] = {True: [], False: []}
    for row in table:
        cells[bool(row.get("combat"))].append(Cell(f"skill.{row.key}", row.label, new[f"skill.{row.key}"], 0, HIGHEST))
    about = f"Leave out the +{BLADE_BONUS} of a Valyrian blade, which comes with the blade."
    typed = copy.grid("combat", "Combat skills", cells[True], help=about, origin=table.origin)
    typed |= copy.grid("skills", "Skills", cells[False], origin=table.origin)
    facts.scores |= {key: Figure.of(LABEL, value) for key, value in typed.items() if value or key in new.scores}


def _row_or_none(copy: Copy, key: str, label: str, table: str, none: str = "None") -> Row | None:
    rows = copy.rules[table]
    return rows.by_key.get(copy.pick(key, label, [Option("", none), *map(Option.of, rows)], default=""))


def _origins(facts: Facts, copy: Copy) -> None:
    # The key `house` is taken, by the GM's house additions.
    facts.house = copy.text("house_name", "House")
    facts.home = copy.row("home_region", "Home", "regions").key
    fostered_in = _row_or_none(copy, "region", "Fostered in", "regions", none="Not fostered")
    facts.fostered, facts.region = bool(fostered_in), fostered_in.key if fostered_in else facts.home
    facts.culture = copy.row("culture", "Culture", "cultures").key
    facts.religion = copy.row("religion", "Religion", "religions").key
    facts.father_class = copy.row("father_class", "Father", "father_class").key


def _birth(facts: Facts, copy: Copy) -> None:
    facts.sex = copy.pick("sex", "Sex", [Option("male", "Male"), Option("female", "Female")])
    births = [Option(key, key.title()) for key in ("trueborn", "bastard", "legitimized")]
    facts.legitimacy = copy.pick("legitimacy", "Birth", births, default="trueborn")
    facts.birth_order = copy.grid("birth_order", "Birth order", [Cell("number", "No.", 1, 1, 30)])["number"]
    gift = _row_or_none(copy, "gift", "Gift", "gifts")
    facts.gift = gift.key if gift else None
    facts.features = copy.names("features", "Distinctive features", most=20)


def _event(line: str) -> LifeEvent:
    heading, colon, text = line.partition(": ")
    return LifeEvent(heading, text) if colon and len(heading) <= _LONGEST_HEADING else LifeEvent("Earlier", line)


def _outfit(facts: Facts, copy: Copy) -> None:
    rules = copy.rules
    facts.kit = copy.row("kit", "Kit", "kits", help="It brings nothing with it here. List what you have now.").key
    if armor := _row_or_none(copy, "armor", "Armour", "armor", none="None of these"):
        gain(facts, Thing(armor.label), rules)
    horses = copy.grid("horses", "Horses", (Cell(row.key, row.label, 0, 0, HIGHEST) for row in rules["horses"]))
    for key, count in horses.items():
        if count:
            gain(facts, Thing(rules["horses"][key].label, count), rules)


def gain(facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    return facts.gain(_of_an_outfit(thing, rules) or _of_luck(thing, rules) or thing)


def _of_an_outfit(thing: Thing, rules: Rulebook) -> Thing | None:
    """Whatever a kit could have given belongs to the outfit, and is handed on with it."""
    name, thing = fold(thing.name), replace(thing, place=OUTFIT)
    if row := rules["armor"].by_label.get(name):
        return replace(thing, name=row.label, row="armor", state={"armor": row["points"]})
    if row := rules["horses"].by_label.get(name):
        return replace(thing, name=row.label, row=row.key, state={"horse": 1})
    if row := rules["weapons"].by_label.get(name) or rules["kit_items"].by_label.get(name):
        return replace(thing, name=row.label, row=row.key.rpartition(".")[2])
    if name == "shield":
        return replace(thing, name="Shield", row="shield")
    if name.startswith(_CLOTHING):
        return replace(thing, row="clothing", state={"clothing": MONEY.read(name.removeprefix(_CLOTHING)) or 0})
    return thing if "armor" in thing.cells else None


def _of_luck(thing: Thing, rules: Rulebook) -> Thing | None:
    name = fold(thing.name)
    for skill, blade in BLADES.items():
        if name in (fold(f"Valyrian {blade}"), fold(f"Valyrian steel {blade}")):
            return replace(thing, state={f"skill.{skill}": BLADE_BONUS}, heirloom=True)
    row = rules["luck"].by_label.get(name.partition(", worth ")[0])
    if row and row.get("effect") in ("heirloom", "clothing"):
        state = {"app": CLOTHING_BONUS} if row["effect"] == "clothing" else {}
        return replace(thing, row=row.key, state=state, heirloom=True)
    return None


COPYING = Copying(
    fill,
    lambda facts, rules: FIGURES,
    gain,
    "A weapon with its usual name, such as “Arming sword” or “Valyrian dagger”, rolls its skill.",
)
