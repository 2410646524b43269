"""What the steps and play establish about a character, a foe or the party, before it is turned into a sheet."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import Any, Self, TypeVar, get_type_hints

from pydantic import TypeAdapter

from .figures import Figure, Origin, Term, folded, signed
from .log.operations import Operation
from .things import Thing, can_go_inside, contents, id_in_a_step, new_id, shift
from .words import short_digest

# Before a figure's key, it names the score that holds how far that differed on the sheet that was copied in.
DIFFERS = "differs."
_TERMS = TypeAdapter(tuple[Term, ...])
_THING = TypeAdapter(Thing)


@dataclass(frozen=True)
class Condition:
    id: str
    text: str
    # It adds this to the roll that has the key `roll`, or else to every check.
    change: int = 0
    roll: str = ""
    # If it runs out: the id of its encounter, and the round and the place in the order at which it does.
    encounter: str = ""
    until: tuple[int, int] | None = None
    # The id of the combatant who had that place. The end follows them if the order changes.
    turn_of: str = ""

    def __str__(self) -> str:
        return f"{self.text} {signed(self.change)}" if self.change else self.text


@dataclass(frozen=True)
class Clock:
    """How far it has run is a score, so that each tick can be undone alone."""

    id: str
    name: str
    # 0 for a counter, which has no end.
    size: int = 0


@dataclass
class BaseFacts:
    """They are stored as JSON, so a new field needs a default.

    A step may change them as it likes. An action changes them only through their methods, which its entry records.
    """

    version: int = 1
    name: str = ""
    description: str = ""
    backstory: str = ""
    # Every number that can be adjusted later, under the key of its line on the sheet.
    scores: dict[str, Figure] = field(default_factory=dict)
    # Where each tracker started, once play has begun, so that a change in its formula does not move it.
    starts: dict[str, int] = field(default_factory=dict)
    # The ids of the GM's adjustments that the scores already include.
    adjusted: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    # Things that it parted with in play, but that its steps no longer give it.
    owed: list[Thing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)
    secret_clocks: list[Clock] = field(default_factory=list)
    # From another sheet, and so with no dice.
    copied_in: bool = False
    # Blank, "retired" or "dead".
    fate: str = ""
    # By the key of each text that the GM has added to the game.
    house_texts: dict[str, str] = field(default_factory=dict)
    # A foe's stat line, as it was when it was added.
    stats: dict[str, Any] = field(default_factory=dict)

    def __getitem__(self, score: str) -> int:
        figure = self.scores.get(score)
        return figure.value if figure else 0

    def tally(self, score: str, start: int = 0, origin: Origin = Origin.SOURCE) -> Figure:
        """The figure of a score that only play changes: its starting value, then each change."""
        changes = self.scores.get(score, Figure()).terms
        return Figure((Term("A new character", self.starts.get(score, start), origin), *changes))

    def as_written(self, key: str, figure: Figure) -> Figure:
        """A figure that the rules work out, with whatever differed on the sheet that was copied in."""
        differs = self.scores.get(DIFFERS + key)
        return Figure((*figure.terms, *differs.terms)) if differs else figure

    def terms(self, *weighted: tuple[str, str], over: int = 1) -> Figure:
        """The sum of some scores, each given as its label and key, and each divided by `over`."""
        terms = []
        for label, key in weighted:
            if over > 1:
                terms.append(Term(f"{label} {self[key]} ÷ {over}", Fraction(self[key], over)))
            else:
                terms.append(Term(label, self[key]))
        return Figure(tuple(terms))

    def family(self, prefix: str) -> dict[str, Figure]:
        """The scores under a prefix, such as `skill`, by their own names."""
        start = f"{prefix}."
        return {key.removeprefix(start): score for key, score in self.scores.items() if key.startswith(start)}

    def add(
        self, score: str, label: str, amount: int, origin: Origin = Origin.SOURCE, *, source: str = "", note: str = ""
    ) -> None:
        self.add_terms(score, [Term(label, amount, origin, source=source, note=note)] if amount else [])

    def add_terms(self, score: str, terms: Sequence[Term]) -> None:
        if self.recorded is None:
            self.scores[score] = Figure((*self.scores.get(score, Figure()).terms, *terms))
        elif terms:
            self.do(Operation("add", score, _TERMS.dump_python(tuple(terms), mode="json", exclude_defaults=True)))

    def reset(self, score: str) -> None:
        """Take back all that play has done to a score that only play changes, whatever that comes to."""
        self.do(Operation("reset", score))

    def set(self, **fields: Any) -> None:
        """They stay set, even if an earlier entry that changed them is undone."""
        for name, value in fields.items():
            self.do(Operation("set", name, self._json(name, value)))

    def set_in(self, name: str, *path: str, to: Any) -> None:
        """Set one part of a field, to a value that is JSON already."""
        self.do(Operation("set", name, to, path))

    def put(self, name: str, item: Any) -> None:
        self.do(Operation("put", name, self._json(name, [item])[0]))

    def drop(self, name: str, item: Any, by: Sequence[str] = ()) -> None:
        """Take an item out of a list. `by` names the fields that tell it apart, if new rules may reword its others."""
        (value,) = self._json(name, [item])
        self.do(Operation("drop", name, {key: value[key] for key in by} if by else value))

    def gain(self, thing: Thing, *, apart: bool = False) -> Thing:
        """If the same is owed, it pays for that. If the same is held, its count goes up, unless it is kept `apart`.

        Returns it with its id.
        """
        alike = [other for other in self.owed if thing.makes_up_for(other)]
        alike += [other for other in self.things if thing.stacks_with(other)]
        if alike and not apart:
            thing = replace(thing, id=alike[0].id)
        elif self.recorded is None:
            thing = replace(thing, id=id_in_a_step(thing, self.things))
        elif not thing.id or thing.from_a_step or any(other.id == thing.id for other in self.things):
            thing = replace(thing, id=new_id())
        self.do(Operation("gain", thing.id, _THING.dump_python(thing, mode="json", exclude_defaults=True)))
        return thing

    def lose(self, thing: Thing, count: int | None = None) -> Thing:
        """Part with a thing, or with some of it. Returns what went, which keeps its id if that is all of it.

        What a container still holds is kept.
        """
        lost = replace(thing, count=count or thing.count)
        for inner in contents(thing, self.things) if thing.room else ():
            self.edit(inner, inside="")
        self.do(Operation("lose", thing.id, _THING.dump_python(lost, mode="json", exclude_defaults=True)))
        return lost if lost.count == thing.count else replace(lost, id="")

    def alter(self, thing: Thing, *, place: str | None = None, **state: int) -> None:
        changes = {"place": place, "state": state or None}
        self.do(Operation("alter", thing.id, {key: value for key, value in changes.items() if value is not None}))

    def edit(self, thing: Thing, **fields: Any) -> None:
        """`used` and `marks` are added to what it has, so that each use can be undone alone."""
        self.do(Operation("alter", thing.id, fields))

    def companion(self, thing_id: str) -> Self | None:
        """The facts of one of its companions."""
        thing = next((each for each in self.things if each.id == thing_id and each.is_a_companion), None)
        if not thing:
            return None
        facts: Self = _adapter(type(self)).validate_python({**thing.played, "name": thing.name, "stats": thing.stats})
        return facts

    def _apply_to_a_companion(self, operation: Operation) -> None:
        if facts := self.companion(operation.name):
            facts.apply([operation.inner])
            played = _adapter(type(self)).dump_python(
                facts, mode="json", exclude_defaults=True, exclude={"name", "stats"}
            )
            self.things = [replace(each, played=played) if each.id == operation.name else each for each in self.things]

    def held_in(self, name: str) -> Any:
        """What a field or a score holds, as JSON."""
        if name in self.__dataclass_fields__:
            return self._json(name, getattr(self, name))
        return str(self.scores.get(name, Figure()).exact)

    def need(self, name: str, part: Any = None) -> Operation:
        """That a field or score is as it is now. `part` narrows that to one key of a dict, or one item of a list.

        Of the things, it is the id of one, and the need is of what is written on that.
        """
        if part is None:
            return Operation("need", name, [self.held_in(name)])
        is_a_key = name == "things" or isinstance(getattr(self, name), dict)
        key = part if is_a_key else _item_key(self._json(name, [part])[0])
        need = Operation("need", name, path=(key,))
        return replace(need, value=[self.found_for(need)])

    def found_for(self, need: Operation) -> Any:
        if need.name == "things" and need.path:
            return next((thing.written for thing in self.things if thing.id == need.path[0]), None)
        held = self.held_in(need.name)
        if need.path and isinstance(held, dict):
            return held.get(need.path[0])
        if need.path and isinstance(held, list):
            return need.path[0] in map(_item_key, held)
        return held

    @property
    def recorded(self) -> list[Operation] | None:
        """What an action has done to them so far. None outside play."""
        return vars(self).get("_recorded")

    def recording(self) -> Self:
        facts = self.copy()
        vars(facts)["_recorded"] = []
        return facts

    def do(self, operation: Operation) -> None:
        self.apply([operation])
        if self.recorded is not None:
            self.recorded.append(operation)

    def apply(self, operations: Iterable[Operation]) -> None:
        for operation in operations:
            name, value = operation.name, operation.value
            match operation.do:
                case "add":
                    terms = self.scores.get(name, Figure()).terms + _TERMS.validate_python(value)
                    self.scores[name] = Figure(folded(terms))
                case "reset":
                    self.scores.pop(name, None)
                case "gain":
                    shift(_thing_in(operation), self.owed, self.things)
                case "lose":
                    shift(_thing_in(operation), self.things, self.owed)
                case "alter":
                    self.things = [_altered(thing, value) if thing.id == name else thing for thing in self.things]
                case "for":
                    self._apply_to_a_companion(operation)
                case "set":
                    self._load(name, _set_at(self.held_in(name), operation.path, value) if operation.path else value)
                case "put":
                    setattr(self, name, getattr(self, name) + _adapter(type(self), name).validate_python([value]))
                case "drop":
                    items = getattr(self, name)
                    # Facts that were made anew under other rules may lack the item.
                    if (place := self._place_of(operation)) is not None:
                        setattr(self, name, items[:place] + items[place + 1 :])

    def has_what_it_takes(self, operation: Operation) -> bool:
        """Whether they hold whatever the operation takes away or alters."""
        if operation.do == "for":
            facts = self.companion(operation.name)
            return facts is not None and facts.has_what_it_takes(operation.inner)
        if operation.do == "drop":
            return self._place_of(operation) is not None
        if operation.do == "alter" and (container := operation.value.get("inside")):
            is_held = any(thing.id == operation.name for thing in self.things)
            return is_held and can_go_inside(operation.name, container, self.things)
        only_puts_away = operation.value in ({"place": ""}, {"inside": ""})
        if operation.do == "lose" or (operation.do == "alter" and not only_puts_away):
            count = operation.value.get("count", 1)
            return any(thing.id == operation.name and thing.count >= count for thing in self.things)
        return True

    def dropped_by(self, drop: Operation) -> Any:
        """The whole item, of which the operation may name only some fields."""
        place = self._place_of(drop)
        return drop.value if place is None else self.held_in(drop.name)[place]

    def _place_of(self, drop: Operation) -> int | None:
        def is_meant(item: Any) -> bool:
            both_have_fields = isinstance(item, dict) and isinstance(drop.value, dict)
            return bool(drop.value.items() <= item.items() if both_have_fields else item == drop.value)

        return next((place for place, item in enumerate(self.held_in(drop.name)) if is_meant(item)), None)

    def _json(self, name: str, value: Any) -> Any:
        return _adapter(type(self), name).dump_python(value, mode="json")

    def _load(self, name: str, value: Any) -> None:
        setattr(self, name, _adapter(type(self), name).validate_python(value))

    def copy(self) -> Self:
        """An operation replaces any other field whole, so the two can share those."""
        facts = copy(self)
        vars(facts).pop("_recorded", None)
        for name in ("scores", "adjusted", "things", "owed"):
            setattr(facts, name, copy(getattr(self, name)))
        return facts

    def to_text(self) -> str:
        return _adapter(type(self)).dump_json(self).decode()

    @classmethod
    def from_text(cls, text: str) -> Self:
        facts: Self = _adapter(cls).validate_json(text)
        return facts


@dataclass
class PartyFacts(BaseFacts):
    down_time: bool = False


F = TypeVar("F", bound=BaseFacts)


def _new_adapter(facts: type, field: str = "") -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(facts)[field] if field else facts)


_adapter: Callable[..., TypeAdapter[Any]] = cache(_new_adapter)


def _item_key(item: Any) -> str:
    return short_digest(str(item), length=12)


def _thing_in(operation: Operation) -> Thing:
    return _THING.validate_python({**operation.value, "id": operation.name})


def _altered(thing: Thing, changes: dict[str, Any]) -> Thing:
    state = {**thing.state, **changes.get("state", {})}
    marks = Counter(thing.marks)
    marks.update(changes.get("marks", {}))
    kept = {"id": thing.id, "count": thing.count, "state": state, "marks": {key: by for key, by in marks.items() if by}}
    altered = _THING.validate_python({**vars(thing), **changes, **kept})
    return replace(altered, used=max(0, min(thing.used + changes.get("used", 0), altered.uses)))


def _set_at(content: Any, path: Sequence[str], value: Any) -> Any:
    if not path:
        return value
    content = content or {}
    return {**content, path[0]: _set_at(content.get(path[0]), path[1:], value)}
