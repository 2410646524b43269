"""Coins, starting money and the buying of gear."""

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure
from rulesets.engine.questions import Text, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.shop import Pool, Purchase, Shop, Ware
from rulesets.engine.things import Thing

from .facts import Facts
from .meanings import WARES

# In pence.
SHILLING = 12
SOVEREIGN = 240


def coins(amount: int) -> str:
    """Write an amount of pence as Gold Sovereigns, shillings and pence: `83 GS 6s 8d`."""
    if amount < 0:
        return f"−{coins(-amount)}"
    sovereigns, small_change = divmod(amount, SOVEREIGN)
    shillings, pence = divmod(small_change, SHILLING)
    counts = {"\xa0GS": sovereigns, "s": shillings, "d": pence}
    return " ".join(f"{count:,}{coin}" for coin, count in counts.items() if count) or "0d"


def starting_money(social_class: int, rules: Rulebook) -> Figure:
    """A new character's purse, in pence: a share of what its Social Class would cost to buy."""
    price = rules["rank_prices"].at(social_class)["price"]
    share = rules["starting_money"].at(social_class)
    label = f"{share.label} of {price:,} Gold Sovereigns, the price of Social Class {social_class}"
    return Figure.of(label, price * SOVEREIGN // max(1, share["divisor"]), share.origin)


def market(rules: Rulebook, funds: int) -> Shop:
    prices = rules["equipment"]
    wares = [
        Ware(row.key, row.label, row["price"], group=row.get("group", ""), origin=row.origin, about=WARES.of(row))
        for row in prices
    ]
    pools = [Pool("purse", "Purse", funds, wares)]
    return Shop(key="gear", label="Gear", help=prices.note, origin=prices.origin, pools=pools, money=coins, default=[])


def bought(shop: Shop, purchase: Purchase) -> Thing:
    ware = shop.ware(purchase)
    return Thing(ware.label, purchase["count"], ware.key, "equipment", ware.origin)


def purse(facts: Facts, ask: Ask) -> None:
    rules = ask.rules
    facts.scores["money_pence"] = starting_money(facts["social_class"], rules)
    shop = market(rules, ask.to_spend(facts, facts["money_pence"], "money_pence"))
    estate = rules["estates"][facts.estate].label
    if facts.calling == "warrior":
        arms = rules["warrior_types"][facts.kind].get("arms", "nothing")
        ask.say(f"As a warrior you already own: {arms}.")
    purchases, facts.occupation, facts.show_calling = ask.choices(
        shop,
        Text(
            key="occupation",
            label="Occupation, as the party sees it",
            help=f"It need not be true. Left blank, it is your estate: {estate}.",
            default="",
        ),
        yes_or_no("show_calling", "Show the party your calling and gear?", no="No, keep them secret", default=False),
    )
    for purchase in purchases:
        ware = shop.ware(purchase)
        facts.gain(bought(shop, purchase))
        facts.add("money_pence", shop.name(purchase), -ware.price * purchase["count"], ware.origin)
