"""What is known about a Majestic Realms character."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Origin
from rulesets.engine.money import stand_in_purse
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.things import Thing, row_of

HIGHEST_ATTRIBUTE = 2
HIGHEST_SKILL = 3
SPELL_LEVELS = 9
KINDS_OF_MAGIC = ("divine", "arcane")
# The sources of a skill's first term, and of each level that was bought.
START = "start"
BOUGHT = "bought"
# The places of arms. Any other thing is only gear.
IN_HAND = "hand"
CARRIED = "carried"
WORN = "worn"
UNARMED = "unarmed"
NONE = "none"
MONEY = stand_in_purse("Coins")


@dataclass
class Aspect:
    name: str
    origin: Origin
    # The kind of magic whose spell slots it opens, if any.
    opens: str = ""
    gifts: str = ""
    complications: str = ""
    # The key of its row, if it has one.
    key: str = ""

    @classmethod
    def of(cls, row: Row) -> "Aspect":
        effects = {name: row.get(name, "") for name in ("opens", "gifts", "complications")}
        return cls(row.label, row.origin, key=row.key, **effects)

    @property
    def effects(self) -> list[str]:
        parts = {
            "Opens": f"{self.opens} spells" if self.opens else "",
            "Gifts": self.gifts,
            "Complications": self.complications,
        }
        return [f"{label}: {text}." for label, text in parts.items() if text]


@dataclass
class Attack:
    """An attack that waits for its target to pick a defence."""

    by: str
    weapon: str
    ocv: int
    damage: int
    # The id of the foe that makes it, if one does. A player can download these facts, so `ocv` and `damage` then
    # hold only what is added to the foe's own.
    foe: str = ""
    # The id of the character who makes it, if its target can tell whether they are still in play.
    character: str = ""


class Slot(NamedTuple):
    """One spell slot. Its place counts from 0 among the slots of its kind and level."""

    kind: str
    level: int
    place: int

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.level}.{self.place}"


@dataclass
class Facts(BaseFacts):
    """A secondary attribute's score is its offset from its primary. `slot.KIND.LEVEL` counts slots bought in play."""

    aspects: list[Aspect] = field(default_factory=list)
    # By kind of magic, the slots of each level that the steps bought.
    slots: dict[str, list[int]] = field(default_factory=dict)
    # The spell that is memorised in each slot, by the slot's key.
    spells: dict[str, str] = field(default_factory=dict)
    # The slots whose spells have been cast since the last rest.
    cast: list[Slot] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    # The key of the weapon that was in hand on a sheet that was copied in.
    weapon_copied: str = UNARMED

    def _last(self, table: str, place: str) -> list[Thing]:
        """New answers may give it a second, beside one that it took up in play."""
        return [thing for thing in self.things if (thing.table, thing.place) == (table, place)][-1:]

    @property
    def arms(self) -> list[Thing]:
        """The things that are in use."""
        carried = [thing for thing in self.things if (thing.table, thing.place) == ("weapons", CARRIED)]
        return [*self._last("weapons", IN_HAND), *carried, *self._last("shields", WORN), *self._last("armor", WORN)]

    def row(self, rules: Rulebook, table: str, key: str) -> Row | None:
        """The row of one of its arms, with whatever has been written on that thing."""
        thing = next((each for each in self.arms if (each.table, each.row) == (table, key)), None)
        listed = rules[table].by_key.get(key)
        return row_of(thing, [rules[table]]) if thing and listed else listed

    def weapon_row(self, rules: Rulebook, key: str) -> Row:
        return self.row(rules, "weapons", key) or rules["weapons"][key]

    @property
    def weapon(self) -> str:
        return next((thing.row for thing in self._last("weapons", IN_HAND)), UNARMED)

    @property
    def weapons(self) -> list[str]:
        """The keys of the one in hand, and of those that it can change to."""
        return list(dict.fromkeys([self.weapon, *(thing.row for thing in self.arms if thing.place == CARRIED)]))

    @property
    def shield(self) -> str:
        return next((thing.row for thing in self._last("shields", WORN)), NONE)

    @property
    def armor(self) -> str:
        return next((thing.row for thing in self._last("armor", WORN)), NONE)

    @property
    def magic(self) -> list[str]:
        """The kinds of magic that the character's aspects open."""
        opened = {aspect.opens for aspect in self.aspects}
        return [kind for kind in KINDS_OF_MAGIC if kind in opened]

    def slots_of(self, kind: str) -> list[int]:
        """How many slots of each level there are, from level 1 up: those of the steps, and those bought since."""
        built = dict(enumerate(self.slots.get(kind, []), 1))
        counts = [built.get(level, 0) + self[f"slot.{kind}.{level}"] for level in range(1, SPELL_LEVELS + 1)]
        while counts and not counts[-1]:
            counts.pop()
        return counts

    def memorised(self, kind: str, level: int) -> list[str]:
        """The spell in each slot of one kind and level. An empty slot's is blank."""
        count = self.slots_of(kind)[level - 1]
        return [self.spells.get(Slot(kind, level, place).key, "") for place in range(count)]

    def memorise(self, kind: str, level: int, names: list[str]) -> None:
        """Only the slots that change are set, so that the others still follow the steps."""
        for place, (old, new) in enumerate(zip_longest(self.memorised(kind, level), names, fillvalue="")):
            if new != old:
                self.set_in("spells", Slot(kind, level, place).key, to=new)

    def wounds(self, severity: Row) -> int:
        """How many boxes are filled in one row of the wound track."""
        return self[f"wound.{severity.key}"]
