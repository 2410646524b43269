"""What verbs work on: one character, in a step or in play, and the changes that they can make to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NoReturn

from rulesets.engine.ask import Ask
from rulesets.engine.figures import Figure, Origin, numeral, signed
from rulesets.engine.log.operations import Operation
from rulesets.engine.notation import BadDice, Expression, parse
from rulesets.engine.questions import tidy_line
from rulesets.engine.sheet import Audience
from rulesets.engine.things import MOST_THINGS, Thing, named, row_of
from rulesets.gamefiles.blueprint import Blueprint, CheckedVerb, Role, Script

from .conditions import lasting
from .facts import Facts, Held
from .values import Values, answer_in, bounded

_COUNTED = re.compile(r"(?P<name>.+?) (?:x|×) ?(?P<count>\d{1,4})", re.A)
_LONGEST_THING = 80
MOST_HELD = 300


class ScriptRun:
    def __init__(self, blueprint: Blueprint, script: Script, facts: Facts, ask: Ask, deed: str = "") -> None:
        """`deed` names the action or the roll. It is blank in a step."""
        self.blueprint = blueprint
        self.script = script
        self.names = script.names
        self.facts = facts
        self.ask = ask
        self.rules = ask.rules
        self.deed = deed
        self.origin = Origin.PLAY if deed else Origin.SOURCE
        # Holds the names that last only as long as the action.
        self._scratch = Facts()
        self.given: dict[str, Any] = {}
        # The key of the line that a roll was made from.
        self.tapped = ""
        # In play: the actor's id, and what has happened, for its log and for the GMs alone.
        self.actor = ""
        self.told: list[str] = []
        self.told_to_gms: list[str] = []

    @property
    def values(self) -> Values:
        passing = {name.key: answer_in(self._scratch, name, self.rules) for name in self.script.passing_names}
        return Values(self.blueprint, self.rules, self.facts).given(**passing, **self.given)

    def thing_from(self, words: str, origin: Origin) -> Thing:
        """Such as `Rope` or `Torch x3`."""
        words = tidy_line(words)
        counted = _COUNTED.fullmatch(words)
        name, count = (counted["name"], int(counted["count"])) if counted else (words, 1)
        return named(name[:_LONGEST_THING], self.blueprint.file.gear.tables, self.rules, count, origin)

    def conditions(self, *formulas: str, **given: Any) -> list[str]:
        """Formulas that hold now, as an entry keeps them. A step keeps none."""
        if not (self.deed and any(formulas)):
            return []
        passing = {*given, *self.given, *(name.key for name in self.script.passing_names)}
        values = self.values.given(**given)
        kept = [lasting(formula, values, passing) for formula in formulas if formula and values.holds(formula)]
        return [formula for formula in kept if formula]

    @contextmanager
    def resting_on(self, conditions: list[str], *, only_this: bool = False) -> Iterator[None]:
        """If anything is changed within this, the action rests on the conditions, or else `only_this` change does."""
        before = len(self.facts.recorded or ())
        yield
        recorded = self.facts.recorded
        if not (conditions and recorded and recorded[before:]):
            return
        if only_this:
            recorded[before:] = [replace(each, when=(*conditions, *each.when)) for each in recorded[before:]]
        else:
            recorded[before:before] = [Operation("if", formula) for formula in conditions]

    def keeper_of(self, name: str) -> Facts:
        return self.facts if name in self.blueprint.names else self._scratch

    def binds(self, checked: CheckedVerb, *more: str) -> tuple[str, ...]:
        return tuple(key for key in (*checked.binds, *more) if key in self.facts.answered and not self.deed)

    @property
    def _has_rolled(self) -> bool:
        return any(item.kind == "roll" for item in self.ask.items)

    def refuse(self, why: str) -> NoReturn:
        self.ask.refuse("", why)

    def dice(self, template: str) -> Expression:
        written = self.values.filled_in(template, show=str)
        try:
            return parse(written.replace("+-", "-").replace("--", "+"))
        except BadDice as fault:
            self.refuse(f"The game asks for the dice “{written[:40]}”. {fault}")

    def tell(self, words: str, about: str = "") -> None:
        """`about` is the name whose value the words give. The party may read the log, so it must be theirs to know."""
        if self.is_secret(about):
            self.told_to_gms.append(words)
        elif not about or self.names[about].audience is Audience.PARTY or self.names[about].role is not Role.ANSWER:
            self.told.append(words)

    def is_secret(self, key: str) -> bool:
        return key in self.blueprint.names and self.names[key].audience is Audience.GM and self.is_a_line(key)

    def is_a_line(self, key: str) -> bool:
        return self.names[key].role in (Role.SCORE, Role.TRACKER)

    def limits_of(self, key: str) -> tuple[int | None, int | None]:
        file = self.blueprint.file
        if key in file.scores:
            is_money = file.money and file.money.score == key
            least = file.scores[key].least
            return 0 if is_money and least is None else least, file.scores[key].most
        tracker = file.trackers[key]
        most = tracker.full or tracker.most
        return tracker.least, self.values.number(most) if most else None

    def add(self, key: str, amount: int, why: str, origin: Origin | None = None) -> None:
        self.add_terms(key, Figure.of(why, amount, origin or self.origin) if amount else Figure())

    def add_terms(self, key: str, change: Figure) -> None:
        """Add to a score or a tracker, as far as its limits allow."""
        before = self.values[key]
        wanted = before + change.value
        least, most = self.limits_of(key)
        allowed = bounded(wanted)
        if most is not None:
            allowed = min(allowed, max(most, before))
        if least is not None:
            allowed = max(allowed, min(least, before))
        if allowed > wanted:
            self._refuse_if_it_is_a_price(key, before, -change.value)
        change = change.plus(f"Held to {numeral(allowed)}", allowed - wanted, self.origin)
        self.facts.add_terms(key, change.terms)
        if allowed != before or self.is_secret(key):
            self.tell(f"{self.names[key].label} {signed(allowed - before)}", about=key)

    def _refuse_if_it_is_a_price(self, key: str, has: int, price: int) -> None:
        """Harm stops at a tracker's end, but a store cannot be overspent. Once dice are thrown, nothing is refused."""
        tracker = self.blueprint.file.trackers.get(key)
        is_a_store = not (tracker and tracker.full) and self.names[key].audience is not Audience.GM
        if self.deed and is_a_store and not self._has_rolled:
            self.refuse(f"{self.names[key].label} is {numeral(has)}, which is too little to lose {price}.")

    def hold(self, under: str, held: list[Held], *, as_well: bool = False) -> None:
        """A name that holds one row gives it up for the new one, unless that is to be held as well."""
        keeper = self.keeper_of(under)
        if not (as_well or self.names[under].many):
            if keeper.held_under(under) == held:
                return
            for other in keeper.held_under(under):
                keeper.drop("held", other)
        for each in held[: max(0, MOST_HELD - len(keeper.held))]:
            keeper.put("held", each)

    def give(self, thing: Thing) -> None:
        if thing.name and thing.count and len(self.facts.things) < MOST_THINGS:
            self.facts.gain(thing)
            self.tell(f"Gained {thing}")

    def take(self, thing: Thing) -> None:
        tables = [self.rules[key] for key in self.blueprint.file.gear.tables]
        row = row_of(thing, tables)
        stacks = [
            held for held in self.facts.things if held.makes_up_for(thing) or (row and row_of(held, tables) is row)
        ]
        if self.deed and not self._has_rolled and sum(held.count for held in stacks) < thing.count:
            self.refuse(f"This needs {thing}.")
        left_to_take = thing.count
        for held in stacks:
            if left_to_take:
                left_to_take -= self.facts.lose(held, min(left_to_take, held.count)).count
        if left_to_take < thing.count:
            self.tell(f"Used {replace(thing, count=thing.count - left_to_take)}")
