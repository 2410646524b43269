"""The actions that every game has at the table: changing a tracker, and rolling dice or on a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulesets.engine.actions.harm import after_harm
from rulesets.engine.ask import Throw
from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin, numeral, signed
from rulesets.engine.notation import LONGEST
from rulesets.engine.questions import Number, Option, PickOne, Text, yes_or_no
from rulesets.engine.rolls import LARGEST_OF_ANY_GAME, modifier_question, throw_expression
from rulesets.engine.sheet import Audience
from rulesets.engine.trackers import Reading, Tracker, harm_shared_out, readings
from rulesets.engine.typed_dice import parse_typed, why_untypable

from .scene import Scene, because, reason

LOSE = "lose"
GAIN = "gain"
LARGEST_CHANGE = 9_999


def track(trackers: Sequence[Tracker], scene: Scene[Any], *, of_the_party: bool = False) -> None:
    holder = scene.party if of_the_party else scene.me
    sheet = holder.sheet.seen_by(Audience.GM if scene.as_gm else Audience.OWNER)
    shown = {reading.tracker.key: reading for reading in readings(trackers, sheet)}
    options = [Option(key, f"{reading.label} {_out_of(reading.value, reading)}") for key, reading in shown.items()]
    first = shown[scene.pick("tracker", "Which", options)]
    lower, higher = first.tracker.verbs
    way, size, why = scene.ask.choices(
        PickOne(key="way", label="What happens", options=[Option(LOSE, lower), Option(GAIN, higher)]),
        Number(key="amount", label="How many", low=1, high=LARGEST_CHANGE, default=1),
        reason(),
    )
    is_harm = (way == GAIN) == first.tracker.counts_up
    shared_out = harm_shared_out(size, first, list(shown.values())) if is_harm else []
    changes = [each for each in shared_out if each[1]]
    if is_harm and first.tracker.harmed and first.full is not None and not changes:
        # The game has a rule for harm for which there is no room.
        changes = shared_out[:1]
    elif not (first.tracker.overflow and changes):
        changes = [(first, _within_limits(scene, first, -size if way == LOSE else size))]
    told = []
    for reading, amount in changes:
        holder.facts.add(reading.tracker.key, why or "In play", amount, Origin.PLAY)
        after = reading.value + amount
        remark = reading.tracker.remark(after, sheet)
        told.append(f"{reading.label} {signed(amount)}, to {_out_of(after, reading)}{remark and f', and {remark}'}")
    scene.secret = holder is not scene.me and sheet.line[first.tracker.key].audience is Audience.GM
    scene.tell(because(". ".join(told), why) + after_harm(scene, size, shared_out))


def _out_of(value: int, reading: Reading) -> str:
    return numeral(value) if reading.full is None else f"{numeral(value)} of {reading.full}"


def _within_limits(scene: Scene[Any], reading: Reading, amount: int) -> int:
    """Harm and healing stop at a tracker's ends. One with no full value is a store, and cannot be overspent."""
    least = reading.tracker.least
    if amount > 0 and reading.full is not None:
        if reading.value >= reading.full:
            scene.refuse(f"{reading.label} is full already.")
        return min(amount, reading.full - reading.value)
    if amount < 0 and least is not None and reading.value + amount < least:
        if reading.full is None or reading.value <= least:
            scene.refuse(f"{reading.label} is {numeral(reading.value)}, and cannot go below {least}.")
        return least - reading.value
    return amount


def _ask_secrecy(scene: Scene[Any]) -> None:
    if scene.as_gm:
        scene.secret = scene.ask.offer(yes_or_no("secret", "In secret?", default=scene.me is scene.party))


def roll_written_dice(scene: Scene[Any]) -> None:
    question = Text(key="dice", label="Dice", help="Such as 2d6+1, d% or 4d6kh3.", limit=LONGEST, check=why_untypable)
    expression = parse_typed(scene.ask.choice(question))
    why = scene.ask.offer(replace(reason(), label="What for"))
    if modifier := scene.ask.unseen(modifier_question("Modifier", LARGEST_OF_ANY_GAME)):
        expression = replace(expression, text=f"{expression}{modifier:+}", constant=expression.constant + modifier)
    _ask_secrecy(scene)
    total = throw_expression(scene, expression)
    if total > 0:
        scene.offer_as_damage()
    scene.total = numeral(total)
    scene.tell(because(f"Rolled {numeral(total)} on {expression}", why))


def roll_on_table(scene: Scene[Any]) -> None:
    """A table that has no dice of its own gives each row the same chance."""
    titles = dict(scene.roll_tables())
    # One of the rules' own is not offered, but a program may name it.
    named = scene.rules.tables.get(scene.ask.unseen(Text(key="table", label="Table", default="")))
    if named and named.live:
        titles[named.key] = named.title
    options = [Option(key, title) for key, title in titles.items()]
    key = scene.pick("table", "Table", options, none="Paste a table first, under Rules.")
    table = scene.rules.tables.get(key) or scene.pasted_table(key)
    _ask_secrecy(scene)
    if table.rolled_with:
        total = throw_expression(scene, table.rolled_with)
        scene.total = numeral(total)
        scene.tell(f"{table.title}, {total}: {table.at(total).label}")
    else:
        one_side_a_row = Dice(1, len(table.live))
        (place,) = scene.ask.roll(Throw("row", table.title, one_side_a_row))
        scene.tell(f"{table.title}: {table.live[place - 1].label}")
