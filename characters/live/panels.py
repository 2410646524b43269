"""What changes in play about one character or foe, with the buttons that change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse

from campaigns.models import Member
from characters.models import Character, Holder
from rulesets.engine.actions.common import MONEY, TRACK
from rulesets.engine.actions.conditions import LIFT_CONDITION
from rulesets.engine.actions.table import GAIN, LOSE
from rulesets.engine.facts import Condition
from rulesets.engine.figures import Origin
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.play import Money
from rulesets.engine.sheet import Line, Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.trackers import Boxes, Reading, Tracker, readings

from .gauges import Gauge


@dataclass(frozen=True)
class ShownTracker:
    """A tracker and its stepper. The taps are None if the reader cannot change it."""

    reading: Reading
    lower: Tap | None
    higher: Tap | None
    # The path of the drawer that changes it by any amount.
    drawer: str

    @property
    def gauge(self) -> Gauge | None:
        reading = self.reading
        return Gauge.of(reading.value, reading.full, reading.tracker.style, reading.tracker.ticks)

    @property
    def at_its_least(self) -> bool:
        least = self.reading.tracker.least
        return least is not None and self.reading.value <= least

    @property
    def is_full(self) -> bool:
        return self.reading.full is not None and self.reading.value >= self.reading.full


@dataclass(frozen=True)
class ShownBox:
    ticked: bool
    text: str
    tap: Tap | None


@dataclass(frozen=True)
class BoxRow:
    label: str
    verb: str
    boxes: list[ShownBox]

    @property
    def holds_things(self) -> bool:
        return any(box.text for box in self.boxes)


@dataclass(frozen=True)
class Purse:
    text: str
    # Each coin's name, with the key of the question that asks how many.
    coins: dict[str, str]
    spend: Tap | None
    gain: Tap | None
    # The path of the page that buys from the game's price list, if it has one.
    shop: str
    drawer: str
    is_a_stand_in: bool


@dataclass(frozen=True)
class ShownCondition:
    text: str
    lift: Tap | None


def conditions_of(conditions: Sequence[Condition], actor: UUID | None) -> list[ShownCondition]:
    return [ShownCondition(str(each), _for(actor, Tap(LIFT_CONDITION, {"condition": each.id}))) for each in conditions]


@dataclass(frozen=True)
class Panel:
    # The ids of its parts begin with this.
    id: str
    name: str
    trackers: list[ShownTracker]
    box_rows: list[BoxRow]
    armour: Line | None
    purse: Purse | None = None
    harm_key: str = ""

    @property
    def harm(self) -> ShownTracker | None:
        """The tracker that a row has room for."""
        dealt_to = [shown for shown in self.trackers if shown.reading.tracker.key == self.harm_key]
        return next(iter(dealt_to or self.trackers), None)

    @property
    def harm_boxes(self) -> list[BoxRow]:
        return [row for row in self.box_rows if not row.holds_things]

    @property
    def other_boxes(self) -> list[BoxRow]:
        return [row for row in self.box_rows if row.holds_things]

    @property
    def purse_in_header(self) -> bool:
        """Otherwise it is with the gear."""
        return bool(self.purse and not (self.purse.is_a_stand_in or self.harm_boxes))

    @property
    def _pinned(self) -> list[ShownTracker]:
        return [shown for shown in self.trackers if shown.reading.tracker.pinned]

    @property
    def header_trackers(self) -> list[ShownTracker]:
        """As many as a phone has room for."""
        return self._pinned[: 0 if self.harm_boxes else 1 if self.armour or self.purse_in_header else 2]

    @property
    def play_trackers(self) -> list[ShownTracker]:
        return self._pinned[len(self.header_trackers) :]

    @property
    def other_trackers(self) -> list[ShownTracker]:
        return [shown for shown in self.trackers if not shown.reading.tracker.pinned]


def character_panel(member: Member, character: Character, sheet: Sheet) -> Panel:
    """For one of its insiders, given the sheet as they may see it."""
    play = character.game.play
    actor = character.pk if member.may_write and not character.fate else None
    return Panel(
        id=f"of-{character.pk}",
        name=str(character),
        trackers=_trackers(member, play.trackers, sheet, actor),
        box_rows=_box_rows(play.boxes(sheet, character.rules), actor),
        armour=sheet.line.get(play.at_hand.armour),
        purse=_purse(play.money, character, sheet, actor) if play.money else None,
        harm_key=play.fight.harm,
    )


def foe_panel(member: Member, holder: Holder, outlook: Outlook, actor: UUID | None) -> Panel:
    """That of a foe or a companion."""
    play, sheet = outlook.game.play, outlook.sheet
    return Panel(
        id=f"of-{holder.pk}",
        name=str(holder),
        trackers=_trackers(member, play.fight.trackers, sheet, actor),
        box_rows=_box_rows(play.boxes(sheet, outlook.rules), actor),
        armour=sheet.line.get(play.at_hand.foes_armour),
    )


def _for(actor: UUID | None, tap: Tap | None) -> Tap | None:
    return tap.by(actor) if actor and tap else None


def _drawer(campaign_id: UUID, actor: UUID | None, key: str) -> str:
    return reverse("change", args=[campaign_id, actor, key]) if actor else ""


def _trackers(member: Member, trackers: Sequence[Tracker], sheet: Sheet, actor: UUID | None) -> list[ShownTracker]:
    shown = []
    for reading in readings(trackers, sheet):
        change = Tap(TRACK, {"tracker": reading.tracker.key})
        lower = _for(actor, change.answering("way", LOSE))
        higher = _for(actor, change.answering("way", GAIN))
        shown.append(ShownTracker(reading, lower, higher, _drawer(member.campaign_id, actor, reading.tracker.key)))
    return shown


def _box_rows(rows: Sequence[Boxes], actor: UUID | None) -> list[BoxRow]:
    shown_rows = []
    for row in rows:
        boxes = [ShownBox(box.ticked, box.text, _for(actor, box.tap)) for box in row.boxes]
        shown_rows.append(BoxRow(row.label, row.verb, boxes))
    return shown_rows


def _purse(money: Money, character: Character, sheet: Sheet, actor: UUID | None) -> Purse | None:
    line = sheet.line.get(money.key)
    if not line:
        return None
    return Purse(
        text=line.text,
        coins={name: f"coin{worth}" for name, worth in money.coins.items()},
        spend=_for(actor, Tap(MONEY, {"way": "spend"})),
        gain=_for(actor, Tap(MONEY, {"way": "gain"})),
        shop=reverse("act", args=[character.pk, money.shop]) if money.shop else "",
        drawer=_drawer(character.campaign_id, actor, money.key),
        is_a_stand_in=money.origin is Origin.STAND_IN,
    )
