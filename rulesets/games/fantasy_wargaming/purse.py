from rulesets.engine.ask import Ask
from rulesets.engine.facts import Possession
from rulesets.engine.figures import Figure
from rulesets.engine.questions import Text, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.shop import Pool, Shop, Ware

from .facts import Facts

SHILLING, SOVEREIGN = 12, 240


def coins(pence: int) -> str:
    sovereigns, rest = divmod(pence, SOVEREIGN)
    amounts = zip((sovereigns, *divmod(rest, SHILLING)), ("\xa0GS", "s", "d"), strict=True)
    return " ".join(f"{amount:,}{coin}" for amount, coin in amounts if amount) or "0d"


def starting_money(social_class: int, rules: Rulebook) -> Figure:
    price, share = rules["rank_prices"].at(social_class)["price"], rules["starting_money"].at(social_class)
    label = f"{share.label} of {price:,} Gold Sovereigns, the price of Social Class {social_class}"
    return Figure.of(label, price * SOVEREIGN // max(1, share["divisor"]), share.origin)


def market(rules: Rulebook, funds: int) -> Shop:
    prices = rules["equipment"]
    wares = [Ware(row.key, row.label, row["price"], group=row.get("group", ""), origin=row.origin) for row in prices]
    pools = [Pool("purse", "Purse", funds, wares)]
    return Shop(key="gear", label="Gear", help=prices.note, origin=prices.origin, pools=pools, money=coins, default=[])


def purse(facts: Facts, ask: Ask) -> None:
    facts.scores["money_pence"] = funds = starting_money(facts["social_class"], ask.rules)
    estate, shop = ask.rules["estates"][facts.estate].label, market(ask.rules, funds.value)
    if facts.calling == "warrior":
        ask.say(f"As a warrior you already own: {ask.rules['warrior_types'][facts.kind].get('arms', 'nothing')}.")
    gear, facts.occupation, facts.show_calling = ask.choices(
        shop,
        Text(
            key="occupation",
            label="Occupation, as the party sees it",
            help=f"It need not be true. Left blank, it is your estate: {estate}.",
            default="",
        ),
        yes_or_no("show_calling", "Show the party your calling and gear?", no="No, keep them secret", default=False),
    )
    for item in gear:
        ware = shop.ware(item)
        facts.gear.append(Possession(shop.title(item), item["count"], ware.key, ware.origin))
        facts.add("money_pence", shop.name(item), -ware.price * item["count"], ware.origin)
