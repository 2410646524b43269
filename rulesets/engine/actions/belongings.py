"""The play actions on a character's gear, money and notes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.in_play import HOARD_MONEY
from rulesets.engine.play import Actor, Money, Scene, because, reason
from rulesets.engine.questions import Number, Option, Text
from rulesets.engine.things import Thing, named, outermost, table_and_row

from .actors import Kind

MOST_NOTES = 500

# Says where an heir carries a thing.
_Placing = Callable[[Thing, Actor[Any]], str]


def write_note(scene: Scene[Any]) -> None:
    question = Text(
        key="note", label="Note", help="Only you and the GM can read it.", limit=2_000, multiline=True, markdown=True
    )
    note = scene.ask.choice(question)
    if len(scene.facts.notes) >= MOST_NOTES:
        scene.refuse(f"A sheet has room for {MOST_NOTES} notes.")
    scene.facts.put("notes", note)
    scene.tell("Wrote a note.")


def strike_note(scene: Scene[Any]) -> None:
    distinct_notes = dict.fromkeys(scene.facts.notes)
    struck = scene.pick("note", "Note", [Option(note, note[:80]) for note in distinct_notes])
    scene.facts.drop("notes", struck)
    scene.tell("Struck out a note.")


def pick_thing(scene: Scene[Any], among: Sequence[Thing] | None = None) -> Thing:
    """Ask for one of the actor's things, or of these."""
    things = {thing.id: thing for thing in (scene.facts.things if among is None else among)}
    meant = scene.ask.unseen(Text(key="item", label="Item", default=""))
    if meant and meant not in things:
        scene.refuse("That is no longer there.")
    # Once one is meant, no other is offered: what is then typed about it must not land on another.
    options = [Option(key, str(thing)) for key, thing in things.items() if meant in ("", key)]
    return things[scene.pick("item", "Item", options)]


def keep_loot_secret(scene: Scene[Any], thing: Thing) -> None:
    scene.secret = scene.me is scene.party and bool(thing.place)


def how_many(most: int) -> Number:
    return Number(key="count", label="How many", low=1, high=most, default=1)


def ask_count(scene: Scene[Any], thing: Thing) -> int:
    if thing.count == 1 and scene.ask.unseen(how_many(999_999)) > 1:
        scene.refuse(f"There is only one {thing.name}.")
    return int(scene.ask.choice(how_many(thing.count))) if thing.count > 1 else 1


def gain_gear(tables: Sequence[str], scene: Scene[Any]) -> None:
    name, count, why = scene.ask.choices(Text(key="item", label="Item"), how_many(9_999), reason())
    thing = named(name, tables, scene.rules, count)
    scene.gain(thing)
    scene.tell(because(f"Gained {thing}", why))


def lose_gear(scene: Scene[Any]) -> None:
    held = pick_thing(scene)
    keep_loot_secret(scene, held)
    thing = scene.facts.lose(held, ask_count(scene, held))
    why = scene.ask.offer(reason())
    scene.tell(because(f"Parted with {thing}", why))


def give_gear(scene: Scene[Any]) -> None:
    held = pick_thing(scene)
    thing = replace(held, count=ask_count(scene, held))
    receiver = scene.pick_receiver()
    scene.move(held, receiver, thing.count)
    _tell_of_a_gift(scene, str(thing), receiver)


def _tell_of_a_gift(scene: Scene[Any], gift: str, receiver: Actor[Any], why: str = "") -> None:
    if receiver is scene.party:
        scene.tell(because(f"Put {gift} in the hoard", why))
        scene.tell(because(f"The hoard has {gift} from {scene.me}", why), receiver)
    elif scene.me is scene.party:
        scene.tell(because(f"Was given {gift}", why), receiver)
    else:
        scene.tell(because(f"Gave {gift} to {receiver}", why))
        scene.tell(because(f"Was given {gift} by {scene.me}", why), receiver)


def sell_gear(money: Money, scene: Scene[Any]) -> None:
    held = pick_thing(scene)
    count = ask_count(scene, held)
    # Not filled in, since a game seldom pays the whole of it.
    if listed_price := _listed_price(held, scene):
        scene.ask.say(f"Its listed price is {money.in_words(listed_price)}.")
    price = ask_money(scene, money)
    if not price:
        scene.refuse("Say what it sells for in all.")
    thing = scene.facts.lose(held, count)
    scene.add(purse_of(scene.me, money), price, f"Sold {thing}")
    scene.tell(f"Sold {thing} for {money.in_words(price)}.")


def _listed_price(thing: Thing, scene: Scene[Any]) -> int:
    """0 unless it has one that its owner may read."""
    found = table_and_row(thing, scene.me.before.game.play.thing_tables, scene.rules)
    if not found:
        return 0
    table, row = found
    is_shown = not table.secret and any(column.key == "price" and not column.hidden for column in table.columns)
    price = thing.cells.get("price", row.get("price"))
    return max(0, price) if is_shown and isinstance(price, int) else 0


def purse_of(actor: Actor[Any], money: Money) -> str:
    """The key of the score that holds its money."""
    return HOARD_MONEY if actor.kind is Kind.PARTY else money.key


def coin_questions(money: Money) -> list[Number]:
    return [
        Number(key=f"coin{worth}", label=name, low=0, high=999_999, default=None) for name, worth in money.coins.items()
    ]


def worth_of(answers: Mapping[str, Any], money: Money) -> int:
    """Of the answers to `coin_questions`, in the smallest coin."""
    return sum((answers[f"coin{worth}"] or 0) * worth for worth in money.coins.values())


def ask_money(scene: Scene[Any], money: Money) -> int:
    return worth_of(scene.ask.by_key(*coin_questions(money)), money)


def move_money(money: Money, scene: Scene[Any]) -> None:
    ways = [Option("spend", "Spend"), Option("gain", "Gain"), Option("give", "Give")]
    way = scene.pick("way", "What happens", ways)
    receiver = scene.pick_receiver() if way == "give" else None
    why = scene.ask.offer(reason())
    amount = ask_money(scene, money)
    if not amount:
        scene.refuse("Give an amount.")
    shown = money.in_words(amount)
    purse = purse_of(scene.me, money)
    gained, spent = ("The hoard gained", "The hoard paid") if scene.me is scene.party else ("Gained", "Spent")
    if receiver:
        scene.add(purse, -amount, why or "Give")
        receiver.facts.add(purse_of(receiver, money), f"From {scene.me}", amount, Origin.PLAY)
        _tell_of_a_gift(scene, shown, receiver, why)
    elif way == "gain":
        scene.add(purse, amount, why or "Gain")
        scene.tell(because(f"{gained} {shown}", why))
    else:
        scene.add(purse, -amount, why or "Spend")
        scene.tell(because(f"{spent} {shown}", why))


def has_belongings(money: Money | None, scene: Scene[Any]) -> bool:
    has_money = money is not None and scene.me.values[money.key] > 0
    return has_money or bool(scene.facts.things)


def bequeath(money: Money | None, scene: Scene[Any], place_for: _Placing = lambda thing, heir: "") -> Actor[Any]:
    """Ask for an heir, give them the actor's gear and money, and return them."""
    heir = scene.pick_actor("Who takes the belongings?", scene.others)
    scene.me.rests_on("fate")
    for thing in outermost(scene.facts.things):
        scene.move(thing, heir, place=place_for(thing, heir))
    if money and scene.me.values[money.key] > 0:
        purse = scene.me.values[money.key]
        scene.add(money.key, -purse, f"Left to {heir}")
        heir.facts.add(money.key, f"Left by {scene.me}", purse, Origin.PLAY)
    scene.tell(f"Left everything to {heir}.")
    scene.tell(f"Took on the belongings of {scene.me}.", heir)
    return heir
