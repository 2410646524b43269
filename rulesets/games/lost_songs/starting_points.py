"""How a starting point is followed: the Qualities, and what each bloodline's points buy."""

from collections.abc import Iterator
from statistics import mean

from rulesets.engine.budgets import Assign
from rulesets.engine.inputs import Stored
from rulesets.engine.rulebook import Row
from rulesets.engine.shop import Pool, Purchase, Shop
from rulesets.engine.starting_points import Draft, Guide

from .birth import BLOODLINE_DICE
from .facts import Facts
from .heritage import ARMOR, TRAINING


def suitability(point: Row, draft: Draft[Facts]) -> float:
    """It goes by the Qualities, and by the dice of the bloodline. Either may be unknown as yet."""
    faces = Stored(draft.inputs).faces("bloodline", BLOODLINE_DICE) or ()
    fitting_dice = [face for face in faces if draft.rules["bloodlines"].at(face).key in point.get("bloodlines", [])]
    qualities = [draft.facts[key] for key in point.get("strengths", [])]
    return float(mean(qualities or [0])) + len(fitting_dice) / BLOODLINE_DICE.count


def qualities(question: Assign, point: Row, draft: Draft[Facts]) -> dict[str, int]:
    def merit(key: str) -> tuple[bool, bool]:
        return key in point.get("strengths", []), key in point.get("seconds", [])

    weakest_first = sorted(question.names, key=merit)
    return dict(zip(weakest_first, sorted(question.values), strict=False))


class _Shopping:
    """A basket that is filled from the point's lists."""

    def __init__(self, shop: Shop, point: Row, draft: Draft[Facts]) -> None:
        self.shop = shop
        self.point = point
        self.draft = draft
        self.basket: list[Purchase] = []

    def wanted(self, pool: Pool) -> list[Purchase]:
        return [pool.purchase_of(key) for key in self.point.get(pool.key, []) if key in pool.by_key]

    def is_skill(self, purchase: Purchase) -> bool:
        row = self.draft.rules[purchase["pool"]].by_key.get(purchase["entry"])
        return bool(row and row["kind"] == "skill")

    def price(self, purchase: Purchase) -> int:
        return self.shop.ware(purchase).price

    def buy(self, *purchases: Purchase) -> bool:
        before = self.basket
        self.basket = self.shop.with_more(before, *purchases)
        return self.basket is not before

    def buy_the_best_usable(self, items: list[Purchase]) -> None:
        """Buy the dearest of these that can be had along with the training for it, from whichever list."""
        bundles = [(item, lesson) for item in items for lesson in self._lessons_for(item)]
        affordable = [bundle for bundle in bundles if self.shop.fits([*self.basket, *bundle])]
        if affordable:
            self.buy(*max(affordable, key=lambda bundle: sum(map(self.price, bundle))))

    def _lessons_for(self, item: Purchase) -> Iterator[Purchase]:
        """The cheapest training for an item on each list that has any."""
        for pool in self.shop.pools:
            lessons = [ware for ware in pool.wares if ware.key in TRAINING[item["entry"]]]
            if lessons:
                yield pool.purchase_of(min(lessons, key=lambda ware: ware.price).key)

    def buy_in_turn(self, skills: list[Purchase]) -> None:
        """Buy a level of each in turn, until no more can be had. One that costs nothing is bought just once."""
        while skills:
            skills = [skill for skill in skills if self.buy(skill) and self.price(skill) > 0]


def purchases(question: Shop, point: Row, draft: Draft[Facts]) -> list[Purchase]:
    """A weapon, then armour, then a skill from each list, then the rest. What is left over goes on skills."""
    shopping = _Shopping(question, point, draft)
    wanted = [purchase for pool in question.pools for purchase in shopping.wanted(pool)]
    arms = [purchase for purchase in wanted if purchase["entry"] in TRAINING]
    shopping.buy_the_best_usable([purchase for purchase in arms if purchase["entry"] not in ARMOR])
    shopping.buy_the_best_usable([purchase for purchase in arms if purchase["entry"] in ARMOR])
    for pool in question.pools:
        skills = [purchase for purchase in shopping.wanted(pool) if shopping.is_skill(purchase)]
        shopping.buy(*skills[:1])
        for purchase in shopping.wanted(pool):
            is_held = any(held["entry"] == purchase["entry"] for held in shopping.basket)
            if not (is_held or purchase in arms or purchase in skills):
                shopping.buy(purchase)
        shopping.buy_in_turn(skills[1:] + skills[:1])
        whole_list = [pool.purchase_of(ware.key) for ware in pool.wares]
        shopping.buy_in_turn([purchase for purchase in whole_list if shopping.is_skill(purchase)])
    return shopping.basket


GUIDE = Guide[Facts](
    advisers={"qualities": qualities, "purchases": purchases},
    offered_on=["qualities", "heritage"],
    suitability=suitability,
    early_rolls={"bloodline": BLOODLINE_DICE},
)
