"""The play actions on the party's hoard, and on the loot that a GM prepares."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.in_play import HOARD_MONEY, Loot, hoard_of, loot_of
from rulesets.engine.money import Money
from rulesets.engine.play import Actor, Play, Scene
from rulesets.engine.questions import Option, PickMany, PickOne, Text
from rulesets.engine.things import Thing, named, outermost
from rulesets.engine.words import counted, listed

from .belongings import ask_count, ask_money, coin_questions, pick_thing, purse_of, worth_of
from .scene import HOARD

TAKE = "take-thing"
TAKE_MONEY = "take-money"
SPLIT = "split-money"
PREPARE_LOOT = "prepare-loot"
HAND_OUT = "hand-out"

LONGEST_NAME = 80
_COUNTED = re.compile(
    # A bare number counts only a plural, so that a 10 foot pole is one.
    r"(?P<first>[1-9]\d{0,3})(?: ?[x×*] ?(?<=[ ×*])| (?=(?:\w+ )?\w+[^\Ws]s\b))(?P<rest>.+)"
    r"|(?P<name>.+?)(?: x| ?[×*]) ?(?P<last>[1-9]\d{0,3})"
)


def take_thing(scene: Scene[Any]) -> None:
    held = pick_thing(scene, hoard_of(scene.party.facts))
    thing = replace(held, count=ask_count(scene, held))
    scene.move(held, scene.me, thing.count, giver=scene.party)
    scene.tell(f"Took {thing} from the hoard.")
    _tell_the_party(scene, f"{thing} went from the hoard to {scene.me}.")


def take_money(money: Money, scene: Scene[Any]) -> None:
    amount = ask_money(scene, money)
    there = scene.party.facts[HOARD_MONEY]
    if not 0 < amount <= there:
        scene.refuse(f"Give an amount. The hoard has {money.in_words(there)}.")
    _pay(scene, money, scene.me, amount)
    scene.tell(f"Took {money.in_words(amount)} from the hoard.")
    _tell_the_party(scene, f"{money.in_words(amount)} went from the hoard to {scene.me}.")


def _tell_the_party(scene: Scene[Any], words: str) -> None:
    """The taker's own entry may be private, as its purse is."""
    scene.tell(words, scene.party)


def _pay(scene: Scene[Any], money: Money, actor: Actor[Any], amount: int) -> None:
    scene.party.facts.add(HOARD_MONEY, f"To {actor}", -amount, Origin.PLAY)
    actor.facts.add(money.key, "From the hoard", amount, Origin.PLAY)


def ask_sharers(scene: Scene[Any], label: str) -> list[Actor[Any]]:
    """Some of the players' characters: at first, those who are at the game."""
    own = [] if scene.me is scene.party or scene.me.npc else [scene.me]
    everyone = [*own, *(actor for actor in scene.others if not actor.npc)]
    present = [actor.id for actor in everyone if actor in own or actor in scene.present]
    options = [Option(actor.id, actor.name) for actor in everyone]
    chosen = scene.ask.offer(PickMany(key="to", label=label, options=options, default=present))
    return [actor for actor in everyone if actor.id in chosen]


def split_money(money: Money, scene: Scene[Any]) -> None:
    sharers = ask_sharers(scene, "Between")
    if not sharers:
        scene.refuse("Tick at least one character.")
    there = scene.party.facts[HOARD_MONEY]
    share, left = divmod(there, len(sharers))
    if not share:
        scene.refuse(
            f"The hoard has {money.in_words(there)}, which is too little for {counted(len(sharers), 'share')}."
        )
    words = f"Split the hoard’s money: {money.in_words(share)} each to {listed(map(str, sharers))}."
    words += f" {money.in_words(left)} stays." if left else ""
    for actor in sharers:
        _pay(scene, money, actor, share)
        scene.tell(f"A share of the hoard: {money.in_words(share)}.", actor)
    if scene.me not in sharers:
        scene.tell("Split the hoard’s money.")
    scene.tell(words, scene.party)


def prepare_loot(play: Play[Any], scene: Scene[Any]) -> None:
    answers = scene.ask.by_key(
        Text(key="loot", label="Where it is", help="Only GMs see it. Use a name again to add to that loot."),
        Text(
            key="items", label="Things", help="One a line, as in “Torch × 3”.", limit=4_000, multiline=True, default=""
        ),
        *(coin_questions(play.money) if play.money else ()),
    )
    amount = worth_of(answers, play.money) if play.money else 0
    things = []
    for line in filter(None, (line.strip().lstrip("-*• ") for line in answers["items"].splitlines())):
        if play.money and (worth := play.money.read(line)):
            amount += worth
        else:
            things.append(_thing_in(line, play.thing_tables, scene))
    if not (things or amount):
        scene.refuse("Name a thing, or give an amount.")
    loot = Loot(answers["loot"], things, amount)
    for thing in things:
        scene.gain(replace(thing, place=loot.name))
    scene.add(loot.score, amount, "Prepared")
    scene.secret = True
    scene.tell(f"Loot for {loot.name}: {_in_words(loot, play.money)}.")


def _thing_in(line: str, tables: Sequence[str], scene: Scene[Any]) -> Thing:
    match = _COUNTED.fullmatch(line)
    name, count = (match["rest"] or match["name"], int(match["first"] or match["last"])) if match else (line, 1)
    if len(name) > LONGEST_NAME:
        scene.refuse(f"A thing’s name has {LONGEST_NAME} characters at most. Add a note to it afterwards.")
    return named(name, tables, scene.rules, count)


def _in_words(loot: Loot, money: Money | None) -> str:
    return listed([*map(str, loot.things), *([money.in_words(loot.money)] if money and loot.money else [])])


def stock(money: Money | None, gift: Loot, scene: Scene[Any]) -> None:
    for thing in gift.things:
        scene.gain(thing)
    scene.add(HOARD_MONEY, gift.money, gift.name)
    if gift.things or gift.money:
        scene.tell(f"{gift.name}, for the hoard: {_in_words(gift, money)}.")


def hand_out(money: Money | None, scene: Scene[Any]) -> None:
    prepared = {loot.name: loot for loot in loot_of(scene.facts)}
    loot = prepared[scene.pick("loot", "Loot", [Option(name, name) for name in prepared], none="No loot is prepared.")]
    receivers = {HOARD: scene.party, **{actor.id: actor for actor in scene.others}}
    options = [Option(key, "The hoard" if key == HOARD else actor.name) for key, actor in receivers.items()]
    receiver = receivers[scene.ask.offer(PickOne(key="target", label="To", options=options, default=HOARD))]

    for thing in outermost(loot.things):
        scene.move(thing, receiver)
    if money and loot.money:
        scene.me.rests_on(loot.score)
        scene.add(loot.score, -loot.money, "Handed out")
        receiver.facts.add(purse_of(receiver, money), "Loot", loot.money, Origin.PLAY)
    found = _in_words(loot, money)
    scene.tell(f"Loot for the hoard: {found}." if receiver is scene.party else f"Found {found}.", receiver)
    scene.me.told_to_gms = f"Handed out the loot for {loot.name}."
