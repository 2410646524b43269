"""The verb that buys from a table, and a game's money."""

from dataclasses import replace
from functools import partial

from rulesets.engine.figures import numeral
from rulesets.engine.play import Money
from rulesets.engine.shop import Pool, Purchase, Shop, Ware
from rulesets.engine.things import Thing, row_of
from rulesets.engine.words import counted, singular
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import SLOTS, SLOTS_USED, CheckedVerb
from rulesets.gamefiles.schema import GameFile

from . import holding
from .entries import Entry
from .meter import A_QUESTION_OR_THROW, A_ROW
from .pending import Asking
from .script_run import ScriptRun
from .taking import meaning_of, summary_of


def money_of(file: GameFile) -> Money | None:
    if not file.money:
        return None
    coins = dict(sorted(file.money.coins.items(), key=lambda coin: -coin[1]))
    selling = [key for key, action in file.actions.items() if any(isinstance(verb, verbs.Shop) for verb in action.do)]
    show = partial(_in_coins, coins) if coins else numeral
    score = file.money.score
    by_plural = {name.split("/")[-1]: worth for name, worth in coins.items()}
    return Money(score, show, by_plural or {file.scores[score].label: 1}, shop=next(iter(selling), ""))


def _in_coins(coins: dict[str, int], amount: int) -> str:
    parts: list[str] = []
    left = abs(amount)
    for name, worth in coins.items():
        count, left = divmod(left, worth)
        if count or (worth == 1 and not parts):
            names = name.split("/")
            parts.append(f"{count:,} {names[0 if count == 1 else -1]}")
    return ("−" if amount < 0 else "") + ", ".join(parts)


def shop(verb: verbs.Shop, checked: CheckedVerb, work: ScriptRun) -> Asking:
    table = work.rules[verb.table]
    values = work.values
    money = money_of(work.blueprint.file)
    purse = money.key if money and not verb.purse else verb.purse
    stock = values.rows_of(table)
    offered = [entry for entry in values.fitting(stock, verb.only) if entry.row.get("price", -1) >= 0]
    work.spend(10 * A_QUESTION_OR_THROW + 10 * A_ROW * len(offered))
    wares = [
        Ware(
            row.key,
            row.label,
            row["price"],
            hint=summary_of(Entry(row, table.key), values),
            about=meaning_of(row),
            origin=row.origin,
        )
        for row in (entry.row for entry in offered)
    ]
    funds = max(0, values[purse]) if work.deed else work.ask.to_spend(work.facts, values[purse], purse)
    room = max(0, values[SLOTS] - values[SLOTS_USED]) if SLOTS in work.names else None
    gear_tables = [work.rules[key] for key in work.blueprint.file.gear.tables]

    def things_in(purchases: list[Purchase]) -> list[Thing]:
        things = []
        for purchase in purchases:
            row = table[purchase["entry"]]
            thing = holding.thing_from(row.label, row.origin, work)
            things.append(replace(thing, count=thing.count * purchase["count"]))
        return things

    def fault_in(purchases: list[Purchase]) -> str | None:
        if work.deed and not purchases and work.script.body == [checked]:
            return "Choose something to buy."
        rows = [(row_of(thing, gear_tables), thing.count) for thing in things_in(purchases)]
        slots = sum((row.get(SLOTS, 1) if row else 1) * count for row, count in rows)
        if room is not None and slots > room:
            return f"That takes {counted(slots, 'slot')}, and you have {room} free."
        return None

    question = Shop(
        key=work.key(checked, verb.shop),
        label=verb.label or table.title,
        help=verb.about,
        pools=[Pool(table.key, work.names[purse].label, funds, wares)],
        money=money.show if money and purse == money.key else numeral,
        check=fault_in,
        default=[],
    )

    def take(purchases: list[Purchase]) -> None:
        for purchase in purchases:
            price = question.ware(purchase).price * purchase["count"]
            with work.resting_on(
                work.conditions(verb.only, option=stock.only(Entry(table[purchase["entry"]], table.key)))
            ):
                # Not through `changing.add`, which would hold it at 0 where the GM's gift is still to be added.
                work.facts.add(purse, question.name(purchase)[:80], -price, work.origin)
        for thing in things_in(purchases):
            holding.give(thing, work)
        if purchases:
            paid = funds - question.pools[0].left(purchases)
            in_money = money and purse == money.key and money.in_words(paid)
            label = work.names[purse].label
            work.tell(f"Paid {in_money or counted(paid, singular(label), label)}")

    return Asking(question, take)
