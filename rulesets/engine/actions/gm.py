"""The play actions by which a GM adjusts a character, or awards something to those present."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem
from typing import Any

from rulesets.engine.figures import Origin, signed
from rulesets.engine.in_play import HOARD_MONEY
from rulesets.engine.play import Money, Play, Scene, because, reason
from rulesets.engine.questions import Number, Option, Question, Text, yes_or_no
from rulesets.engine.things import named

from .belongings import ask_money
from .hoard import ask_sharers

# Options that are not scores share a list with those that are. Their keys start with this, which no score's does.
_NOT_A_SCORE = "="
_AN_ITEM = f"{_NOT_A_SCORE}gear"
_MONEY = f"{_NOT_A_SCORE}money"


def adjust_fact(play: Play[Any], scene: Scene[Any]) -> None:
    lines = scene.me.sheet.line
    score_keys = dict.fromkeys([*scene.facts.scores, *play.tallies, *(tracker.key for tracker in play.trackers)])
    settable = {_NOT_A_SCORE + question.key: question for question in _settable(play, scene)}
    options = [Option(key, lines[key].label) for key in score_keys if key in lines and key not in play.budgets]
    options += [Option(key, question.label) for key, question in settable.items()]
    chosen = scene.pick("fact", "What to change", options)
    if chosen in settable:
        _set_fact(scene, settable[chosen])
    else:
        _change_score(play, scene, chosen)


def _settable(play: Play[Any], scene: Scene[Any]) -> list[Question]:
    name = Text(key="name", label="Name")
    description = Text(key="description", label="Description", limit=2_000, multiline=True, default="")
    return [name, description, *play.settable(scene.facts, scene.rules)]


def _change_score(play: Play[Any], scene: Scene[Any], key: str) -> None:
    line = scene.me.sheet.line[key]
    amount, why = scene.change(f"Change {line.label}, now {line.value}, by", -999_999, 999_999)
    scene.add(key, amount, why)
    shown = signed(amount)
    if play.money and play.money.key == key:
        sign = "−" if amount < 0 else "+"
        shown = sign + play.money.show(abs(amount))
    scene.tell(because(f"{line.label} {shown}", why))


def _set_fact(scene: Scene[Any], question: Question) -> None:
    """Ask for a fact's new value. The question's key is the path to it, such as `skills.ride.level`."""
    facts = scene.facts
    field, *path = question.key.split(".")
    held = reduce(getitem, path, facts.held_in(field))
    # A text with a default may be left blank, which a name must not be.
    check = _not_blank if question.key == "name" else None
    question = replace(question, default=held, check=check, replaces=True)
    value, why = scene.ask.choices(question, reason(required=True))
    if isinstance(value, list) and not path:
        # Item by item, so that whatever gave one of the others can still be undone.
        for item in (Counter(held) - Counter(value)).elements():
            facts.drop(field, item)
        for item in (Counter(value) - Counter(held)).elements():
            facts.put(field, item)
    elif value != held:
        facts.set_in(field, *path, to=value)
    scene.tell(because(f"{question.label} is now {question.describe(value)[:200]}", why))


def _not_blank(name: str) -> str | None:
    return None if name else "Please fill this in."


@dataclass(frozen=True)
class _Prize:
    """What each character is awarded: an item, or an amount of a score."""

    words: str
    item: str = ""
    score: str = ""
    amount: int = 0
    is_shared: bool = False


def award(play: Play[Any], scene: Scene[Any]) -> None:
    options = [Option(key, label) for key, label in play.awards.items()]
    options.append(Option(_AN_ITEM, "An item each"))
    if play.money:
        options.append(Option(_MONEY, "Money"))
    kind = scene.pick("award", "Award", options)
    chosen = ask_sharers(scene, "To")
    prize = _ask_prize(play, scene, kind)
    why = scene.ask.offer(reason())
    if not chosen or not (prize.item or prize.amount):
        scene.refuse("Tick at least one character, and give an amount.")
    if kind == _MONEY and play.money:
        prize = _for_each(scene, play.money, prize, len(chosen))

    for actor in chosen:
        if prize.item:
            scene.gain(named(prize.item, actor.before.game.play.thing_tables, actor.rules), actor)
        else:
            actor.facts.add(prize.score, why or "Awarded", prize.amount, Origin.PLAY)
        scene.tell(because(f"Awarded {prize.words}", why), actor)


def _for_each(scene: Scene[Any], money: Money, prize: _Prize, count: int) -> _Prize:
    """What cannot be shared evenly goes to the hoard."""
    share, left = divmod(prize.amount, count) if prize.is_shared else (prize.amount, 0)
    if not share:
        scene.refuse(f"That is too little for {count} shares.")
    if left:
        scene.add(HOARD_MONEY, left, "Left over")
        scene.tell(f"{money.in_words(left)} is left over, for the hoard.")
    words = f"{money.in_words(share)}, a share of {prize.words}" if prize.is_shared else prize.words
    return replace(prize, words=words, amount=share)


def _ask_prize(play: Play[Any], scene: Scene[Any], kind: str) -> _Prize:
    if kind == _AN_ITEM:
        item = scene.ask.choice(Text(key="item", label="Item"))
        return _Prize(item, item=item)
    if kind == _MONEY and play.money:
        is_shared = scene.ask.offer(yes_or_no("shared", "The amount is", "To share", "For each", default=False))
        amount = ask_money(scene, play.money)
        return _Prize(play.money.in_words(amount), score=play.money.key, amount=amount, is_shared=is_shared)
    amount = scene.ask.choice(Number(key="amount", label="To each", help=play.award_help, low=1, high=99_999))
    return _Prize(f"{amount} {play.awards[kind]}", score=kind, amount=amount)
