"""Spending each bloodline's points on its list."""

from collections import Counter
from collections.abc import Iterator

from rulesets.engine.ask import Ask
from rulesets.engine.debts import Debt
from rulesets.engine.figures import Figure, Origin
from rulesets.engine.petitions import Petition
from rulesets.engine.questions import Number, Option, PickOne, Text, Texts
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.shop import Pool, Purchase, Shop, Ware
from rulesets.engine.things import Thing
from rulesets.engine.words import counted

from .birth import true_lineage
from .facts import Advantage, Facts
from .meanings import MEANINGS

SWORD = "sword_and_shield_fighting"
# For each item, the advantages that train a character to use it. Any one of them is enough.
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
ARMOR = ("heavy_armor", "medium_armor", "light_armor")
NEED_A_CRAFT = ("specific_craft", "craft_tools")
# Suggestions for the note on a purchase. Any other entry that takes a note is taken to be a craft.
NOTE_EXAMPLES = {
    "foreign_language": ["Greek", "Hunnic", "Coptic"],
    "fairy_heritage": ["Sees in the dark", "Hears lies"],
}
CRAFT_EXAMPLES = ["Forging"]


def pools(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    """The points in each of the character's bloodlines, from its dice and from its ties."""
    dice_by_pool = Counter(rules["bloodlines"].at(face).key for face in facts.bloodline)
    points = {}
    for pool, dice in dice_by_pool.items():
        row = rules["points"].at(dice)
        points[pool] = Figure.of(f"{row.label} in this bloodline", row["points"], row.origin)
    for relative in facts.kin:
        pool = relative.pool
        if pool in points:
            points[pool] = points[pool].plus(f"Kin to {relative.name}", relative.points, Origin.RULING)
    # A tie that was on the sheet that was copied in must not give its points again when it is made here.
    label = "Ties on the sheet that was copied in"
    return {pool: each.at_least(facts.points_copied.get(pool, 0), label, Origin.PLAY) for pool, each in points.items()}


def unspent(facts: Facts, rules: Rulebook) -> dict[str, Figure]:
    """The points left in each pool. The facts' `unspent` scores hold only the spending, as negative terms."""
    spending = facts.family("unspent")
    points_by_pool = pools(facts, rules)
    left = {}
    # A pool that was spent in play may have gone with a reroll, and is then overdrawn.
    for pool in points_by_pool | spending:
        points = points_by_pool.get(pool, Figure())
        spent = spending.get(pool, Figure())
        left[pool] = Figure(points.terms + spent.terms)
    return left


def left_in_pools(facts: Facts, rules: Rulebook) -> dict[str, int]:
    """The points that can be spent in each pool. One that is overdrawn has none, and does not close the others."""
    return {pool: max(0, left.value) for pool, left in unspent(facts, rules).items()}


def broken_rules(facts: Facts, rules: Rulebook) -> Iterator[Debt]:
    """The advantages that are held twice, as when one was bought in play and then again in the steps."""
    held = Counter(advantage.name for advantage in facts.advantages)
    for name, count in held.items():
        if count > 1:
            yield Debt(f"twice.{name}", f"{name} can be held only once.", count - 1)


class Heritage:
    """The lists that a character can buy from, and the shop that offers them."""

    def __init__(self, facts: Facts, rules: Rulebook, funds: dict[str, int]) -> None:
        self.facts = facts
        self.rules = rules
        # As it was before this shop, which is checked again when its page is drawn.
        self.held = {(advantage.key, advantage.note.casefold()) for advantage in facts.advantages}
        self.lists = {pool: self._entries(pool) for pool in funds}
        self.shop = Shop(
            key="purchases",
            label="Your heritage",
            help="Each bloodline’s points buy from its own list.",
            pools=[self._pool(pool, left) for pool, left in funds.items()],
            check=self._fault,
            default=[],
        )

    def _entries(self, pool: str) -> dict[str, Row]:
        own_entries = [row for row in self.facts.own_entries if row["pool"] == pool]
        return {row.key: row for row in (*self.rules[pool], *own_entries)}

    def _entry(self, purchase: Purchase) -> Row:
        return self.lists[purchase["pool"]][purchase["entry"]]

    def _pool(self, key: str, funds: int) -> Pool:
        wares = [self._ware(row) for row in self.lists[key].values()]
        return Pool(key, self.rules["bloodlines"][key].label, funds, wares)

    def _ware(self, row: Row) -> Ware:
        is_advantage = row["kind"] == "advantage"
        hint = row.get("hint", "")
        if row["kind"] == "skill":
            hint = f"+{row.get('bonus', 1)} each. {hint}"
        closed = ""
        if row.get("true_only") and not true_lineage(self.facts.bloodline, self.rules):
            closed = "for a true lineage only"
        return Ware(
            row.key,
            row.label,
            row["price"],
            most=row.get("most", 1 if is_advantage else 99),
            group=f"{self.rules['kinds'][row['kind']].label}s",
            hint=hint,
            closed=closed,
            note=row.get("note", ""),
            examples=NOTE_EXAMPLES.get(row.key, CRAFT_EXAMPLES) if row.get("note") else (),
            once=is_advantage,
            origin=row.origin,
            about=MEANINGS.of(row),
        )

    def _fault(self, purchases: list[Purchase]) -> str | None:
        """Say why these purchases are not allowed: a craft is not known, or an advantage is already held."""
        bought = {(purchase["entry"], purchase["note"].casefold()) for purchase in purchases}
        for purchase in purchases:
            row = self._entry(purchase)
            note = purchase["note"].casefold()
            if row.key in NEED_A_CRAFT and ("craft_knowledge", note) not in self.held | bought:
                return f"{row.label} needs knowledge of the same craft, “{purchase['note']}”."
            if (row.key, note) in self.held:
                return f"You already have {row.label}."
        return None

    def take(self, purchase: Purchase) -> None:
        """Pay for a purchase, and give the character its skill, item or advantage."""
        facts = self.facts
        row = self._entry(purchase)
        pool = purchase["pool"]
        count = purchase["count"]
        name = self.shop.title(purchase)
        facts.add(f"unspent.{pool}", self.shop.name(purchase), -row["price"] * count, row.origin)
        if row["kind"] == "skill":
            facts.set_in("skill_names", row.key, to=row.label)
            bonus = row.get("bonus", 1) * count
            facts.add(f"skill.{row.key}", f"{name}, from the {pool} list", bonus, row.origin, note=purchase["note"])
        elif row["kind"] == "item":
            facts.gain(Thing(name, count, row.key, origin=row.origin))
        else:
            # Where an advantage can be bought several times over, the count is its power.
            if row.get("most"):
                name += f", power {count}"
            facts.put("advantages", Advantage(row.key, name, purchase["note"]))


def heritage(facts: Facts, ask: Ask) -> None:
    own_entries = Texts(
        key="own_entries",
        label="Something that is on no list?",
        help="Name it and save this step. Once the GM has priced it, it appears in a list below.",
        most=5,
        noun="entry",
        folded=True,
        default=[],
    )
    proposed = ask.offer(own_entries)
    facts.own_entries = _priced_by_gm(proposed, facts, ask)
    lists = Heritage(facts, ask.rules, _to_spend(facts, ask))
    for purchase in ask.choice(lists.shop):
        lists.take(purchase)
    if any(advantage.key == "fairy_heritage" for advantage in facts.advantages):
        facts.tell = ask.offer(Text(key="tell", label="What gives your fairy abilities away?", limit=200, default=""))
    _warn_of_untrained_gear(facts, ask)
    _warn_of_unspent_points(facts, ask)


def _to_spend(facts: Facts, ask: Ask) -> dict[str, int]:
    points = unspent(facts, ask.rules)
    return {pool: ask.to_spend(facts, left.value, f"unspent.{pool}") for pool, left in points.items()}


def _priced_by_gm(names: list[str], facts: Facts, ask: Ask) -> list[Row]:
    """Ask the GM to price each entry that the player proposes, and return those that the GM has allowed."""
    rules = ask.rules
    bloodlines = [Option.of(rules["bloodlines"][pool]) for pool in pools(facts, rules)]
    questions = [
        PickOne(key="pool", label="List", options=bloodlines),
        PickOne(key="kind", label="Kind", options=[Option.of(row) for row in rules["kinds"]]),
        Number(key="price", label="Price", low=1, high=9, default=1),
    ]
    entries = []
    for name in dict.fromkeys(names):
        petition = Petition.about(f"A price for “{name}”", questions)
        ruling = ask.petition(petition, "own_entries")
        if ruling is None:
            continue
        if ruling and all(question.fits(ruling.get(question.key)) for question in questions):
            entries.append(Row(petition.key, name, Origin.GM, cells=ruling))
        else:
            ask.say(f"The GM has not allowed “{name}”.")
    return entries


def _warn_of_untrained_gear(facts: Facts, ask: Ask) -> None:
    advantages = {advantage.key for advantage in facts.advantages}
    for item in facts.things:
        if item.row in TRAINING and advantages.isdisjoint(TRAINING[item.row]):
            ask.warn("purchases", f"{item.name}: owned without the training to use it.")


def _warn_of_unspent_points(facts: Facts, ask: Ask) -> None:
    for pool, left in _to_spend(facts, ask).items():
        if left:
            points = counted(left, f"{pool} point")
            ask.warn("purchases", f"{points} unspent, and kept.")
