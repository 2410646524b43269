"""A game's rule for a fight, and its foes. A foe is a name and a short stat line, with trackers of its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from .actions.actors import Actor
from .actions.scene import Action
from .facts import F
from .figures import Figure, Origin, Term, numeral, signed
from .rolls import Roll
from .rulebook import Column, Row, Rulebook, Table
from .sheet import Audience, Line, Sheet, figure_line
from .taps import Tap
from .things import Thing
from .trackers import Tracker, readings

# The key of the table of foes. Only GMs can read it.
FOES = "foes"
# The part of a foe's sheet that holds its stat line.
STATS = "stats"
# The column that takes whatever else a stat line says. A foe has it even if its table does not.
NOTES = "notes"
NUMERIC_COLUMNS = ("integer", "change")

# The table of a game that ships none.
PLAIN_FOES = Table(
    key=FOES,
    title="Foes",
    origin=Origin.STAND_IN,
    columns=(Column("toughness", "Toughness", "integer"), Column("notes", "Notes")),
    rows=(
        Row("ruffian", "Ruffian", Origin.STAND_IN, cells={"toughness": 5}),
        Row("wolf", "Wolf", Origin.STAND_IN, cells={"toughness": 6}),
    ),
    note="Toughness only counts how much harm a foe can take. It is Kinroll’s stand-in, and no rule of the game.",
    secret=True,
)
TOUGHNESS = Tracker("current.toughness", most="toughness", verbs=("Lose", "Regain"), origin=Origin.STAND_IN)


@dataclass(frozen=True)
class Health:
    """A combatant's rough state, in words that give no number away."""

    words: str
    # It can no longer act, so its turn is passed over.
    out: bool = False


# The stand-ins for a game that has no rule for damage: a blow without a weapon's own dice, and armour that lessens it.
BLOW = "d6"
ARMOUR = Column("armour", "Armour (a stand-in)", "integer")


def plain_armour(actor: Actor[Any]) -> int:
    """The number that its sheet calls armour, or else the best of its things'. An armour class takes nothing off."""
    for line in actor.sheet.lines:
        if type(line.value) is int and line.label.lower() in ("armour", "armor"):
            return line.value
    things: list[Thing] = actor.before.facts.things
    return max((thing.number(ARMOUR.key) for thing in things if not thing.is_put_away), default=0)


@dataclass(frozen=True)
class Fight(Generic[F]):
    """The defaults keep order and count harm, and so suit a game that has no rule for a fight."""

    # A foe's. Each counts down from a column of its stat line.
    trackers: Sequence[Tracker] = (TOUGHNESS,)
    # Further lines of a foe's sheet, such as its wounds.
    foe_lines: Callable[[F, Rulebook], Iterable[Line]] = lambda facts, rules: ()
    # What a foe or a companion can do, besides rolling and changing its trackers.
    foe_actions: Sequence[Action[F]] = ()
    # The columns that a foe rolls by the game's own rule.
    rolled_columns: Sequence[str] = ()
    # Without it, a foe's state follows its first tracker, and those into which that overflows.
    foe_health: Callable[[Sheet, Rulebook], Health] | None = None
    character_health: Callable[[Sheet, Rulebook], Health] = lambda sheet, rules: Health("")
    # The dice that set a combatant's place in the order, the highest first. Without it, lots are drawn.
    initiative: Callable[[Sheet, Rulebook], str] | None = None
    # A turn ends by itself after this many actions that count towards it. 0 if the game does not say.
    actions_a_turn: int = 0
    # What a tap on an opponent does, given the opponent's id.
    attack: Callable[[str], Tap] | None = None
    # Without `attack`, damage is dealt to a tracker: a foe's first, and a character's that has this key.
    harm: str = ""
    armour: Callable[[Actor[F]], int] = plain_armour
    armour_origin: Origin = Origin.STAND_IN
    # Without `attack`, the damage of whoever has no dice of their own to strike with. Blank for none.
    blow: str = BLOW
    blow_origin: Origin = Origin.STAND_IN

    @property
    def needed_stats(self) -> list[str]:
        """The columns without which a foe could take no harm."""
        overflows = [tracker.overflow for tracker in self.trackers]
        return [tracker.most for tracker in self.trackers if tracker.most and tracker.key not in overflows]

    def foe_sheet(self, facts: F, rules: Rulebook) -> Sheet:
        stat_lines = {line.key: line for line in _stat_lines(facts.stats, rules.tables[FOES])}
        tracked = [_tracker_line(tracker, stat_lines, facts) for tracker in self.trackers]
        return Sheet((*stat_lines.values(), *tracked, *self.foe_lines(facts, rules)))

    def foe_rolls(self, foe: Actor[F]) -> list[Roll]:
        return self.rolls_on(foe.sheet)

    def rolls_on(self, sheet: Sheet) -> list[Roll]:
        """A column that harm counts down is rolled as it now stands."""
        current = {tracker.most: sheet.line[tracker.key] for tracker in self.trackers if tracker.key in sheet.line}
        pairs = [(line, current.get(line.key, line)) for line in sheet.only(self.rolled_columns).lines]
        return [Roll(line.key, line.label, now.value, now.text) for line, now in pairs]

    def health_of_foe(self, sheet: Sheet, rules: Rulebook) -> Health:
        if self.foe_health:
            return self.foe_health(sheet, rules)
        tracked = readings(self.trackers, sheet)
        counted = tracked if tracked and tracked[0].tracker.overflow else tracked[:1]
        left, full = sum(each.value for each in counted), sum(each.full or 0 for each in counted)
        if not full or left >= full:
            return Health("Unhurt")
        if left <= 0 or (counted[-1].full and counted[-1].value <= 0):
            return Health("Down", out=True)
        return Health("Hurt" if 2 * left > full else "Badly hurt")


def stat_columns(table: Table) -> list[Column]:
    has_notes = any(column.key == NOTES for column in table.columns)
    return [*table.columns] if has_notes else [*table.columns, Column(NOTES, "Notes")]


def _stat_lines(stats: Mapping[str, Any], table: Table) -> Iterator[Line]:
    for column in stat_columns(table):
        if column.type in NUMERIC_COLUMNS:
            # A game that is written in a file can change a column's type in the middle of a fight.
            value = stats[column.key] if type(stats.get(column.key)) is int else 0
            text = signed(value) if column.type == "change" else numeral(value)
        else:
            value = text = str(stats.get(column.key, ""))
        yield Line(column.key, column.label, value, text, STATS if text else "", Audience.GM)


def _tracker_line(tracker: Tracker, stat_lines: Mapping[str, Line], facts: F) -> Line:
    assert tracker.most
    full = stat_lines[tracker.most]
    lost_and_regained = facts.scores.get(tracker.key, Figure())
    current = Figure((Term("Full", full.value), *lost_and_regained.terms))
    return figure_line(tracker.key, f"Current {full.label}", current, "now", audience=Audience.GM)
