"""The play actions on a character's gear, money and notes."""

from dataclasses import replace
from typing import Any

from .facts import BaseFacts, Possession
from .figures import Origin
from .play import Actor, Money, Scene, because, reason
from .questions import Number, Option, Text

MOST_THINGS = 500


def _require_room(scene: Scene[Any], things: list[Any]) -> None:
    if len(things) >= MOST_THINGS:
        scene.refuse(f"A sheet has room for {MOST_THINGS} of these.")


def write_note(scene: Scene[Any]) -> None:
    question = Text(key="note", label="Note", help="Only you and the GM can read it.", limit=2_000, multiline=True)
    note = scene.ask.choice(question)
    _require_room(scene, scene.facts.notes)
    scene.facts.notes.append(note)
    scene.tell("Wrote a note.")


def strike_note(scene: Scene[Any]) -> None:
    distinct_notes = dict.fromkeys(scene.facts.notes)
    struck = scene.pick("note", "Note", [Option(note, note[:80]) for note in distinct_notes])
    scene.facts.notes.remove(struck)
    scene.tell("Struck out a note.")


def stow(scene: Scene[Any], facts: BaseFacts, thing: Possession) -> None:
    """Add a thing to someone's gear. If they have the same already, its count goes up."""
    _require_room(scene, facts.gear)
    add_to(facts.gear, thing)


def add_to(gear: list[Possession], thing: Possession) -> None:
    for held in gear:
        if held.name == thing.name and held.key == thing.key and held.details == thing.details:
            held.count += thing.count
            return
    gear.append(thing)


def restacked(gear: list[Possession]) -> list[Possession]:
    """The gear with all that is the same under one count, as it may not be once its rows have been reworded."""
    stacks: list[Possession] = []
    for thing in gear:
        add_to(stacks, thing)
    return stacks


def pick_thing(scene: Scene[Any]) -> Possession:
    """Ask for one of the actor's things."""
    # Named as well as numbered, so that a page left open cannot pick what has since taken that place.
    things: dict[str, Possession] = {f"{place} {thing.name}": thing for place, thing in enumerate(scene.facts.gear)}
    chosen = scene.pick("item", "Item", [Option(key, str(thing)) for key, thing in things.items()])
    return things[chosen]


def _how_many(most: int) -> Number:
    return Number(key="count", label="How many", low=1, high=most, default=1)


def _take_out(scene: Scene[Any]) -> Possession:
    """Ask for a thing and a count, remove that many from the actor's gear, and return them."""
    thing = pick_thing(scene)
    count = scene.ask.choice(_how_many(thing.count)) if thing.count > 1 else 1
    thing.count -= count
    scene.facts.gear = [held for held in scene.facts.gear if held.count]
    return replace(thing, count=count, details=dict(thing.details))


def gain_gear(scene: Scene[Any]) -> None:
    name, count, why = scene.ask.choices(Text(key="item", label="Item"), _how_many(9_999), reason())
    thing = Possession(name, count, origin=Origin.PLAY)
    stow(scene, scene.facts, thing)
    scene.tell(because(f"Gained {thing}", why))


def lose_gear(scene: Scene[Any]) -> None:
    thing = _take_out(scene)
    why = scene.ask.offer(reason())
    scene.tell(because(f"Parted with {thing}", why))


def give_gear(scene: Scene[Any]) -> None:
    thing = _take_out(scene)
    receiver = scene.pick_actor("To", scene.others)
    stow(scene, receiver.facts, thing)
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
    shown = money.show(amount)
    if receiver:
        scene.gain(money.key, -amount, why or "Give")
        receiver.facts.add(money.key, f"From {scene.me}", amount, Origin.PLAY)
        scene.tell(because(f"Gave {shown} to {receiver}", why))
        scene.tell(because(f"Was given {shown} by {scene.me}", why), receiver)
    elif way == "gain":
        scene.gain(money.key, amount, why or "Gain")
        scene.tell(because(f"Gained {shown}", why))
    else:
        scene.gain(money.key, -amount, why or "Spend")
        scene.tell(because(f"Spent {shown}", why))


def has_belongings(money: Money | None, scene: Scene[Any]) -> bool:
    has_money = money is not None and scene.me.values[money.key] > 0
    return has_money or bool(scene.facts.gear)


def bequeath(money: Money | None, scene: Scene[Any]) -> Actor[Any]:
    """Ask for an heir, give them the actor's gear and money, and return them."""
    heir = scene.pick_actor("Who takes the belongings?", scene.others)
    scene.me.rests_on("fate")
    for thing in scene.facts.gear:
        stow(scene, heir.facts, thing)
    scene.facts.gear = []
    if money and scene.me.values[money.key] > 0:
        purse = scene.me.values[money.key]
        scene.gain(money.key, -purse, f"Left to {heir}")
        heir.facts.add(money.key, f"Left by {scene.me}", purse, Origin.PLAY)
    scene.tell(f"Left everything to {heir}.")
    scene.tell(f"Took on the belongings of {scene.me}.", heir)
    return heir
