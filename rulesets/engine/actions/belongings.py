"""The play actions on a character's gear, money and notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.play import Actor, Money, Scene, because, reason
from rulesets.engine.questions import Number, Option, Text
from rulesets.engine.things import Thing, named

MOST_NOTES = 500

# Says where an heir carries a thing.
_Placing = Callable[[Thing, Actor[Any]], str]


def write_note(scene: Scene[Any]) -> None:
    question = Text(key="note", label="Note", help="Only you and the GM can read it.", limit=2_000, multiline=True)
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


def pick_thing(scene: Scene[Any]) -> Thing:
    """Ask for one of the actor's things."""
    things: dict[str, Thing] = {thing.id: thing for thing in scene.facts.things}
    return things[scene.pick("item", "Item", [Option(key, str(thing)) for key, thing in things.items()])]


def _how_many(most: int) -> Number:
    return Number(key="count", label="How many", low=1, high=most, default=1)


def _ask_count(scene: Scene[Any], thing: Thing) -> int:
    return int(scene.ask.choice(_how_many(thing.count))) if thing.count > 1 else 1


def gain_gear(tables: Sequence[str], scene: Scene[Any]) -> None:
    name, count, why = scene.ask.choices(Text(key="item", label="Item"), _how_many(9_999), reason())
    thing = named(name, tables, scene.rules, count)
    scene.gain(thing)
    scene.tell(because(f"Gained {thing}", why))


def lose_gear(scene: Scene[Any]) -> None:
    held = pick_thing(scene)
    thing = scene.facts.lose(held, _ask_count(scene, held))
    why = scene.ask.offer(reason())
    scene.tell(because(f"Parted with {thing}", why))


def give_gear(scene: Scene[Any]) -> None:
    held = pick_thing(scene)
    thing = replace(held, count=_ask_count(scene, held))
    receiver = scene.pick_actor("To", scene.others)
    scene.move(held, receiver, thing.count)
    scene.tell(f"Gave {thing} to {receiver}.")
    scene.tell(f"Was given {thing} by {scene.me}.", receiver)


def ask_money(scene: Scene[Any], money: Money) -> int:
    """Ask for a count of each coin, and return their worth in the smallest."""
    questions = [
        Number(key=f"coin{worth}", label=name, low=0, high=999_999, default=None) for name, worth in money.coins.items()
    ]
    counts = scene.ask.choices(*questions)
    return sum((count or 0) * worth for count, worth in zip(counts, money.coins.values(), strict=True))


def move_money(money: Money, scene: Scene[Any]) -> None:
    ways = [
        Option("spend", "Spend"),
        Option("gain", "Gain"),
        Option("give", "Give", closed="" if scene.others else "nobody else is in play"),
    ]
    way = scene.pick("way", "What happens", ways)
    receiver = scene.pick_actor("To", scene.others) if way == "give" else None
    why = scene.ask.offer(reason())
    amount = ask_money(scene, money)
    if not amount:
        scene.refuse("Give an amount.")
    shown = money.in_words(amount)
    if receiver:
        scene.add(money.key, -amount, why or "Give")
        receiver.facts.add(money.key, f"From {scene.me}", amount, Origin.PLAY)
        scene.tell(because(f"Gave {shown} to {receiver}", why))
        scene.tell(because(f"Was given {shown} by {scene.me}", why), receiver)
    elif way == "gain":
        scene.add(money.key, amount, why or "Gain")
        scene.tell(because(f"Gained {shown}", why))
    else:
        scene.add(money.key, -amount, why or "Spend")
        scene.tell(because(f"Spent {shown}", why))


def has_belongings(money: Money | None, scene: Scene[Any]) -> bool:
    has_money = money is not None and scene.me.values[money.key] > 0
    return has_money or bool(scene.facts.things)


def bequeath(money: Money | None, scene: Scene[Any], place_for: _Placing = lambda thing, heir: "") -> Actor[Any]:
    """Ask for an heir, give them the actor's gear and money, and return them."""
    heir = scene.pick_actor("Who takes the belongings?", scene.others)
    scene.me.rests_on("fate")
    for thing in list(scene.facts.things):
        scene.move(thing, heir, place=place_for(thing, heir))
    if money and scene.me.values[money.key] > 0:
        purse = scene.me.values[money.key]
        scene.add(money.key, -purse, f"Left to {heir}")
        heir.facts.add(money.key, f"Left by {scene.me}", purse, Origin.PLAY)
    scene.tell(f"Left everything to {heir}.")
    scene.tell(f"Took on the belongings of {scene.me}.", heir)
    return heir
