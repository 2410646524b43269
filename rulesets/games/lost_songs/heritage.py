"""Spending each bloodline's points on its list."""

from collections.abc import Iterator, Sequence

from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.petitions import Petition
from rulesets.engine.questions import Number, Option, PickOne, Text, Texts
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.shop import Pool, Purchase, Shop, Ware
from rulesets.engine.words import counted

from .birth import true_lineage
from .facts import Advantage, Facts

SWORD = "sword_and_shield_fighting"
# The advantages of which an item needs one.
TRAINING = {
    "weapon_set": {SWORD},
    "sword": {SWORD},
    "shield": {SWORD, "shield_use"},
    "spear": {SWORD, "spear_fighting"},
    "staff": {SWORD, "staff_fighting"},
    "dagger": {SWORD, "dagger_fighting", "dagger_throwing"},
    "bow": {"bow_use"},
    "exotic_weapon": {"exotic_combat"},
    "heavy_armor": {"heavy_armor_use"},
    "medium_armor": {"heavy_armor_use", "medium_armor_use"},
    "light_armor": {"heavy_armor_use", "medium_armor_use", "light_armor_use"},
}
NEED_A_CRAFT = ("specific_craft", "craft_tools")
EXAMPLES = {"foreign_language": ["Greek", "Hunnic", "Coptic"], "fairy_heritage": ["Sees in the dark", "Hears lies"]}


def pools(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    """The points of each bloodline held."""
    held = [rules["bloodlines"].at(face).key for face in facts.bloodline]
    points = {}
    for key in dict.fromkeys(held):
        dice = rules["points"].at(held.count(key))
        points[key] = Figure.of(f"{dice.label} in this bloodline", dice["points"], dice.origin)
    for relative in facts.kin:
        if relative.pool in points:
            points[relative.pool] = points[relative.pool].plus(
                f"Kin to {relative.name}", relative.points, Origin.RULING
            )
    return points


def unspent(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    spent = facts.family("unspent")
    return {key: Figure(points.terms + spent.get(key, Figure()).terms) for key, points in pools(facts, rules).items()}


class Heritage:
    """The lists that a character can buy from."""

    def __init__(self, facts: Facts, rules: Rulebook, own: Sequence[Row] = ()) -> None:
        self.facts, self.rules = facts, rules
        self.funds = unspent(facts, rules)
        self.lists = {
            pool: {row.key: row for row in (*rules[pool], *(row for row in own if row["pool"] == pool))}
            for pool in self.funds
        }
        self.shop = Shop(
            key="purchases",
            label="Your heritage",
            help="Each bloodline’s points buy from its own list.",
            pools=[self._pool(pool) for pool in self.lists],
            check=self._fault,
            default=[],
        )

    def _pool(self, key: str) -> Pool:
        rows = self.lists[key].values()
        return Pool(key, self.rules["bloodlines"][key].label, self.funds[key].value, list(map(self._ware, rows)))

    def _ware(self, row: Row) -> Ware:
        advantage, hint = row["kind"] == "advantage", row.get("hint", "")
        closed = row.get("true_only") and not true_lineage(self.facts.bloodline, self.rules)
        return Ware(
            row.key,
            row.label,
            row["price"],
            most=row.get("most", 1 if advantage else 99),
            group=f"{self.rules['kinds'][row['kind']].label}s",
            hint=f"+{row.get('bonus', 1)} each. {hint}" if row["kind"] == "skill" else hint,
            closed="for a true lineage only" if closed else "",
            note=row.get("note", ""),
            examples=EXAMPLES.get(row.key, ["Forging"]) if row.get("note") else (),
            once=advantage,
            origin=row.origin,
        )

    def _fault(self, purchases: list[Purchase]) -> str | None:
        held = [(one.key, one.note) for one in self.facts.advantages]
        bought = [(item["entry"], item["note"]) for item in purchases]
        crafts = {note.casefold() for key, note in held + bought if key == "craft_knowledge"}
        for item in purchases:
            row = self.lists[item["pool"]][item["entry"]]
            if row.key in NEED_A_CRAFT and item["note"].casefold() not in crafts:
                return f"{row.label} needs knowledge of the same craft, “{item['note']}”."
            if any(key == row.key and note.casefold() == item["note"].casefold() for key, note in held):
                return f"You already have {row.label}."
        return None

    def take(self, item: Purchase) -> None:
        facts, row, count = self.facts, self.lists[item["pool"]][item["entry"]], item["count"]
        name = self.shop.title(item)
        facts.add(f"unspent.{item['pool']}", self.shop.name(item), -row["price"] * count, row.origin)
        if row["kind"] == "skill":
            facts.skill_names[row.key] = row.label
            label = f"{name}, from the {item['pool']} list"
            facts.add(f"skill.{row.key}", label, row.get("bonus", 1) * count, row.origin)
        elif row["kind"] == "item":
            facts.gear.append(Possession(name, count, row.key, row.origin))
        else:
            name += f", power {count}" if row.get("most") else ""
            facts.advantages.append(Advantage(row.key, name, item["note"]))


def heritage(facts: Facts, ask: Ask) -> None:
    ideas = Texts(
        key="own_entries",
        label="Something that is on no list?",
        help="Name it and save this step. Once the GM has priced it, it appears in a list below.",
        most=5,
        noun="entry",
        folded=True,
        default=[],
    )
    facts.own_entries = list(_own_entries(facts, ask, ask.offer(ideas)))
    lists = Heritage(facts, ask.rules, facts.own_entries)
    for item in ask.choice(lists.shop):
        lists.take(item)
    trained = {one.key for one in facts.advantages}
    if "fairy_heritage" in trained:
        facts.tell = ask.offer(Text(key="tell", label="What gives your fairy abilities away?", limit=200, default=""))
    for thing in facts.gear:
        if thing.key in TRAINING and not TRAINING[thing.key] & trained:
            ask.warn("purchases", f"{thing.name}: owned without the training to use it.")
    for pool, left in unspent(facts, ask.rules).items():
        if left.value:
            ask.warn("purchases", f"{counted(left.value, f'{pool} point')} unspent, and kept.")


def _own_entries(facts: Facts, ask: Ask, names: list[str]) -> Iterator[Row]:
    rules = ask.rules
    terms = [
        PickOne(key="pool", label="List", options=[Option.of(rules["bloodlines"][key]) for key in pools(facts, rules)]),
        PickOne(key="kind", label="Kind", options=[Option.of(row) for row in rules["kinds"]]),
        Number(key="price", label="Price", low=1, high=9, default=1),
    ]
    for name in dict.fromkeys(names):
        petition = Petition.about(f"A price for “{name}”", terms)
        ruling = ask.petition(petition, "own_entries")
        if ruling and all(term.fits(ruling.get(term.key)) for term in terms):
            yield Row(petition.key, name, Origin.GM, cells=ruling)
        elif ruling is not None:
            ask.say(f"The GM has not allowed “{name}”.")
