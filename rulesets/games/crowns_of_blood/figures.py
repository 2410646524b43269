"""From facts to the lines of the sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, Origin, Term
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, row_line, text_line

from .abilities import PAIR
from .equipment import features
from .facts import Facts, coins
from .origins import virtues

SIZ, STR, DEX, CON = (("SIZ", "siz"), ("STR", "str"), ("DEX", "dex"), ("CON", "con"))


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _origins(facts, rules)
    if "siz" in facts.scores:
        yield from _statistics(facts, rules)
    yield from _character(facts, rules)
    if "glory" in facts.scores:
        yield figure_line("glory", "Glory", facts.scores["glory"], "figures", "{:,}".format)
    for number, (when, text) in enumerate(facts.life, 1):
        yield text_line(f"life.{number}", when, text, "life")
    yield Line("luck", "Luck", facts.luck, "")
    yield (
        row_line("gift", "Gift", rules["gifts"][facts.gift], "origins")
        if facts.gift
        else Line("gift", "Gift", None, "")
    )
    if facts.kit:
        yield from _belongings(facts, rules)


def _origins(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    yield text_line("house", "House", facts.house, "origins")
    if facts.home:
        yield row_line("home_region", "Home", rules["regions"][facts.home], "origins")
        yield row_line("region", "Fostered in", rules["regions"][facts.region], "origins" if facts.fostered else "")
    if facts.culture:
        religion = rules["religions"][facts.religion]
        yield row_line("culture", "Culture", rules["cultures"][facts.culture], "origins")
        yield row_line("religion", "Religion", religion, "origins", note=f"Virtues: {virtues(religion, rules)}.")
    if facts.father_class:
        yield row_line("father_class", "Father", rules["father_class"][facts.father_class], "origins")
    if "age" in facts.scores:
        child = f"{facts.legitimacy.title()} {'son' if facts.sex == 'male' else 'daughter'}, no. {facts.birth_order}"
        yield Line("sex", "Birth", facts.sex, child, "origins")
        yield figure_line("age", "Age", facts.scores["age"], "origins")


def hit_points(facts: Facts) -> Figure:
    return facts.terms(SIZ, CON)


def gear_bonus(facts: Facts, key: str) -> int:
    return max((thing.details.get(key, 0) for thing in facts.gear), default=0)


def _statistics(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for row in rules["statistics"]:
        aside = "+1 in finery" if gear_bonus(facts, row.key) else ""
        yield figure_line(row.key, row.key.upper(), facts.scores[row.key], "statistics", note=row.label, aside=aside)
    full = hit_points(facts)
    now = Figure((Term("Full", full.value), *facts.scores.get("current_hit_points", Figure()).terms))
    yield figure_line("hit_points", "Hit points", full, "figures", aside=f"now {now.value}" * (now.value != full.value))
    yield figure_line("current_hit_points", "Current hit points", now, "")
    yield figure_line(
        "training_points",
        "Training to place",
        facts.tally("training_points"),
        "origins" if facts["training_points"] else "",
    )
    yield figure_line("unconscious", "Unconscious", facts.terms(SIZ, CON, over=4).rounded(), "figures")
    yield figure_line("movement", "Movement", facts.terms(STR, DEX, over=10).rounded(), "figures")
    damage = figure_line("damage_dice", "Damage", facts.terms(SIZ, STR, over=6).rounded(), "figures")
    yield replace(damage, text=f"{damage.text}d6")
    yield figure_line("healing_rate", "Healing", facts.terms(CON, STR, over=10).rounded(), "figures")


def _character(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    if traits := facts.family("trait"):
        marked = rules["religions"][facts.religion].get("virtues", [])
        for row in rules["traits"]:
            score = _mirrored(traits[row["opposite"]]) if row.get("opposite") else traits[row.key]
            yield figure_line(f"trait.{row.key}", row.label, score, "traits", aside="†" if row.key in marked else "")
    for key, score in facts.family("passion").items():
        yield figure_line(f"passion.{key}", rules["passions"][key].label, score, "passions")
    for key, score in facts.family("skill").items():
        row, aside = rules["skills"][key], "+2 Valyrian" if gear_bonus(facts, f"skill.{key}") else ""
        yield figure_line(f"skill.{key}", row.label, score, "combat" if row.get("combat") else "skills", aside=aside)


def _mirrored(score: Figure) -> Figure:
    start, *changes = score.terms
    return Figure(
        (Term(start.label, PAIR - start.amount), *(Term(one.label, -one.amount, one.origin) for one in changes))
    )


def _belongings(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    kit, gear = rules["kits"][facts.kit], facts.gear
    yield Line("kit", "Kit", None, "Handed on", "kit") if facts.outfit_handed_on else row_line("kit", "Kit", kit, "kit")
    worn = max(gear, key=lambda thing: thing.details.get("armor", 0), default=None)
    armor = Figure.of(worn.name, worn.details["armor"]) if worn and "armor" in worn.details else Figure.of("None", 0)
    yield figure_line("armor_points", "Armour", armor, "figures")
    yield Line("shields", "Shields", sum(thing.count for thing in gear if thing.key == "shield"), "")
    horses: Counter[str] = Counter()
    for thing in gear:
        horses[thing.key] += thing.count * thing.details.get("horse", 0)
    stable = ", ".join(str(Possession(rules["horses"][key].label, count)) for key, count in (+horses).items())
    yield Line("horses", "Horses", dict(+horses), stable, "kit" if stable else "")
    yield Line("clothing_stars", "Clothing", gear_bonus(facts, "clothing"), "")
    yield figure_line(
        "cash_stars",
        "Money",
        facts.scores["cash_stars"],
        "kit",
        coins,
        note="7 stars make a stag, and 200 stags a dragon.",
    )
    yield list_line("gear", "Gear", [str(thing) for thing in gear if "horse" not in thing.details], "gear")
    count = Figure.of(f"At APP {facts['app']}", features(facts["app"]), Origin.SOURCE)
    yield figure_line("distinctive_features", "Distinctive features", count, "" if facts.features else "origins")
    yield list_line("features", "Distinctive features", facts.features, "origins")
