"""From facts to the lines of the sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulesets.engine.figures import Figure, Term
from rulesets.engine.inputs import Grant
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line, list_line, row_line, text_line
from rulesets.engine.things import WORN, Thing, stacked

from .abilities import PAIR_TOTAL
from .equipment import feature_count
from .facts import Facts, coins
from .luck import BLADE_BONUS, CLOTHING_BONUS
from .origins import virtues

# The label and the key of each statistic that a formula uses.
SIZ = ("SIZ", "siz")
STR = ("STR", "str")
DEX = ("DEX", "dex")
CON = ("CON", "con")


def derive(facts: Facts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
    yield from _origins(facts, rules)
    if "siz" in facts.scores:
        yield from _statistics(facts, rules)
        yield from _hit_points(facts)
        yield _training_to_place(facts)
        yield from _derived_statistics(facts)
    yield from _traits(facts, rules)
    yield from _passions(facts, rules)
    yield from _skills(facts, rules)
    if "glory" in facts.scores:
        yield figure_line("glory", "Glory", facts.scores["glory"], "figures", show="{:,}".format)
    yield from _life(facts, rules)
    if facts.kit:
        yield from _belongings(facts, rules)
        yield from _features(facts)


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
        child = "son" if facts.sex == "male" else "daughter"
        birth = f"{facts.legitimacy.title()} {child}, no. {facts.birth_order}"
        yield Line("sex", "Birth", facts.sex, birth, "origins")
        yield figure_line("age", "Age", facts.scores["age"], "origins")


def best_in_gear(facts: Facts, detail: str) -> int:
    """The highest value that any thing at hand has for a detail, such as its bonus to a score."""
    return max((item.number(detail) for item in facts.things if not item.is_put_away), default=0)


def _statistics(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for row in rules["statistics"]:
        aside = f"+{CLOTHING_BONUS} in finery" if best_in_gear(facts, row.key) else ""
        yield figure_line(row.key, row.key.upper(), facts.scores[row.key], "statistics", note=row.label, aside=aside)


def _hit_points(facts: Facts) -> Iterator[Line]:
    full = facts.as_written("hit_points", facts.terms(SIZ, CON))
    wounds_and_healing = facts.scores.get("current_hit_points", Figure())
    current = Figure((Term("Full", full.value), *wounds_and_healing.terms))
    aside = f"now {current.value}" if current.value != full.value else ""
    yield figure_line("hit_points", "Hit points", full, "figures", aside=aside)
    yield figure_line("current_hit_points", "Current hit points", current, part="")


def _training_to_place(facts: Facts) -> Line:
    part = "origins" if facts["training_points"] else ""
    return figure_line("training_points", "Training to place", facts.tally("training_points"), part)


def _derived_statistics(facts: Facts) -> Iterator[Line]:
    def line(key: str, label: str, figure: Figure) -> Line:
        return figure_line(key, label, facts.as_written(key, figure.rounded()), "figures")

    yield line("unconscious", "Unconscious", facts.terms(SIZ, CON, over=4))
    yield line("movement", "Movement", facts.terms(STR, DEX, over=10))
    damage = line("damage_dice", "Damage", facts.terms(SIZ, STR, over=6))
    yield replace(damage, text=f"{damage.text}d6")
    yield line("healing_rate", "Healing", facts.terms(CON, STR, over=10))


def _traits(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    scores = facts.family("trait")
    if not scores:
        return
    virtue_keys = rules["religions"][facts.religion].get("virtues", [])
    for trait in rules["traits"]:
        opposite = trait.get("opposite")
        score = _mirrored(scores[opposite]) if opposite else scores[trait.key]
        aside = "†" if trait.key in virtue_keys else ""
        yield figure_line(f"trait.{trait.key}", trait.label, score, "traits", aside=aside)


def _mirrored(trait: Figure) -> Figure:
    """The figure of a trait's opposite, which falls by as much as the trait rises."""
    start, *changes = trait.terms
    reversed_changes = [replace(change, amount=-change.amount, faces=()) for change in changes]
    return Figure((Term(start.label, PAIR_TOTAL - start.amount), *reversed_changes))


def _passions(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key, score in facts.family("passion").items():
        yield figure_line(f"passion.{key}", facts.passion_name(key, rules), score, "passions")


def _skills(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for key, score in facts.family("skill").items():
        skill = rules["skills"][key]
        part = "combat" if skill.get("combat") else "skills"
        aside = f"+{BLADE_BONUS} Valyrian" if best_in_gear(facts, f"skill.{key}") else ""
        yield figure_line(f"skill.{key}", skill.label, score, part, aside=aside)


def _life(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for number, event in enumerate(facts.life, 1):
        yield text_line(f"life.{number}", event.heading, event.text, "life")
    yield Line("luck", "Luck", value=facts.luck, text="")
    if facts.gift:
        yield row_line("gift", "Gift", rules["gifts"][facts.gift], "origins")
    else:
        yield Line("gift", "Gift", value=None, text="")


def _belongings(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    kit = rules["kits"][facts.kit]
    if facts.outfit_handed_on:
        yield Line("kit", "Kit", value=None, text="Handed on", part="kit")
    else:
        yield row_line("kit", "Kit", kit, "kit")
    yield figure_line("armor_points", "Armour", facts.as_written("armor_points", _best_armor(facts.things)), "figures")
    shields = sum(item.count for item in facts.things if item.row == "shield")
    yield Line("shields", "Shields", value=shields, text="")
    yield _horses(facts.things)
    yield Line("clothing_stars", "Clothing", value=best_in_gear(facts, "clothing"), text="")
    note = "7 stars make a stag, and 200 stags a dragon."
    yield figure_line("cash_stars", "Money", facts.scores["cash_stars"], "kit", show=coins, note=note)
    # Things of one name are listed together, whether or not they belong to the outfit.
    carried = stacked([Thing(item.name, item.count) for item in facts.things if "horse" not in item.state])
    yield list_line("gear", "Gear", [str(item) for item in carried], "gear")


def _best_armor(gear: Sequence[Thing]) -> Figure:
    at_hand = [item for item in gear if not item.is_put_away]
    worn = [item for item in at_hand if item.carry == WORN and item.number("armor")]
    best = max(worn or at_hand, key=lambda item: item.number("armor"), default=None)
    if best is None or "armor" not in best.state | best.cells:
        return Figure.of("None", 0)
    return Figure.of(best.name, best.number("armor"))


def _horses(gear: Sequence[Thing]) -> Line:
    horses = [item for item in gear if "horse" in item.state and item.count > 0]
    counts: Counter[str] = Counter()
    for horse in horses:
        counts[horse.row] += horse.count
    text = ", ".join(map(str, stacked(Thing(horse.name, horse.count) for horse in horses)))
    return Line("horses", "Horses", dict(counts), text, "kit" if text else "")


def _features(facts: Facts) -> Iterator[Line]:
    """How many distinctive features there are, which is shown only until the player has named some."""
    count = Figure.of(f"At APP {facts['app']}", feature_count(facts["app"]))
    yield figure_line("distinctive_features", "Distinctive features", count, "" if facts.features else "origins")
    yield list_line("features", "Distinctive features", facts.features, "origins")
