"""A game's lists, and the marks on their entries and on things, with the buttons that change them."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse

from characters.play.buttons import Button, form_about, form_of
from characters.play.running import Run
from rulesets.engine.lists import ADD_TO, EDIT_IN, ENTRY, REMOVE_FROM, Item, Listing, Mark
from rulesets.engine.sheet import Line, Sheet
from rulesets.engine.taps import Tap

from .gauges import Gauge
from .gear_tab import drawer_of


@dataclass(frozen=True)
class ShownMark:
    mark: Mark
    # None if the reader cannot change it.
    tap: Tap | None

    @property
    def gauge(self) -> Gauge | None:
        return Gauge.of(self.mark.value, self.mark.most, self.mark.style, self.mark.ticks)

    @property
    def option(self) -> str:
        return self.mark.options[self.mark.value] if self.mark.options else ""

    @property
    def lower(self) -> Tap | None:
        return self.tap.answering("by", -1) if self.tap and self.mark.value > self.mark.least else None

    @property
    def higher(self) -> Tap | None:
        has_room = self.mark.most is None or self.mark.value < self.mark.most
        return self.tap.answering("by", 1) if self.tap and has_room else None

    @property
    def choices(self) -> list[tuple[Button, bool]]:
        """Each option, with whether it is the one."""
        tap, now = self.tap, self.mark.value
        options = enumerate(self.mark.options)
        return (
            [(Button(label, tap.answering("by", place - now)), place == now) for place, label in options] if tap else []
        )


@dataclass(frozen=True)
class ShownItem:
    item: Item
    marks: list[ShownMark]
    rolls: list[Button]
    actions: list[Button]
    line: Line | None = None
    drawer: str = ""

    @classmethod
    def of(
        cls, item: Item, run: Run, may_act: Mapping[str, bool], line: Line | None = None, drawer: str = ""
    ) -> "ShownItem":
        def is_open(tap: Tap | None) -> bool:
            return bool(tap and may_act[tap.action])

        actor = run.holder.pk
        return cls(
            item,
            [ShownMark(each, each.tap.by(actor) if each.tap and is_open(each.tap) else None) for each in item.marks],
            [Button(label, tap.by(actor, takes_modifier=True)) for label, tap in item.rolls.items() if is_open(tap)],
            [Button(label, tap.by(actor)) for label, tap in item.actions.items() if is_open(tap)],
            line,
            drawer,
        )

    @property
    def flags(self) -> list[ShownMark]:
        return [each for each in self.marks if each.mark.is_a_flag]

    @property
    def counts(self) -> list[ShownMark]:
        """Those that its row shows. If it has a number of its own, that stands for the plain ones."""
        numbers = [each for each in self.marks if not (each.mark.is_a_flag or each.mark.options)]
        return [each for each in numbers if each.gauge or (not self.line and (each.mark.value or each.mark.most))]

    @property
    def stepped(self) -> ShownMark | None:
        """The mark that its row has a stepper for, where no button needs the room."""
        return None if self.rolls or self.actions else next((each for each in self.counts if each.tap), None)


class OpenActions(dict[str, bool]):
    """Whether each is open, asked only once for a long list."""

    def __init__(self, run: Run) -> None:
        self.run = run

    def __missing__(self, key: str) -> bool:
        self[key] = bool(self.run.open_action(key))
        return self[key]


@dataclass(frozen=True)
class ShownList:
    listing: Listing
    items: list[ShownItem]
    # The path of the form that adds an entry, if the reader may.
    adding: str
    # If it is folded, and so has no items here: the path of the drawer that has them.
    drawer: str = ""


def shown_lists(listings: list[Listing], run: Run, sheet: Sheet, *, unfolded: bool = False) -> list[ShownList]:
    """`sheet` has their entries' lines. An empty one that the reader cannot add to is left out."""
    may_act, shown = OpenActions(run), []
    for listing in listings:
        where, is_folded = [run.campaign.pk, run.holder.pk, listing.key], listing.folded and not unfolded
        drawers = reverse("list-entry", args=[*where, "-"])
        items = [
            ShownItem.of(each, run, may_act, sheet.line.get(each.line), drawer_of(each.id, drawers))
            for each in (() if is_folded else listing.items)
        ]
        adding = form_of(run.holder, ADD_TO.format(listing.key)) if may_act[ADD_TO.format(listing.key)] else ""
        drawer = reverse("list", args=where) if is_folded and listing.labels else ""
        shown += [ShownList(listing, items, adding, drawer)] if listing.labels or adding else []
    return shown


def whole_list(run: Run, key: str) -> list[ShownList]:
    scene = run.scene
    lists = scene.me.before.game.play.lists
    for whose, listings in ((scene.me, lists.own), (scene.party, lists.of_the_party)):
        if found := [listing for listing in listings(scene.me) if listing.key == key]:
            return shown_lists(found, run, whose.sheet, unfolded=True)
    return []


@dataclass(frozen=True)
class EntryDrawer:
    shown: ShownItem
    # The path of each, by its label.
    forms: dict[str, str]
    removing: Button | None


def entry_drawer(run: Run, list_key: str, entry_id: str) -> EntryDrawer | None:
    scene, may_act = run.scene, OpenActions(run)
    lists = scene.me.before.game.play.lists
    for whose, listings in ((scene.me, lists.own), (scene.party, lists.of_the_party)):
        items = [item for listing in listings(scene.me) if listing.key == list_key for item in listing.items]
        if item := next((each for each in items if each.id == entry_id), None):
            edit, remove = EDIT_IN.format(list_key), REMOVE_FROM.format(list_key)
            return EntryDrawer(
                ShownItem.of(item, run, may_act, whose.sheet.line.get(item.line)),
                {"Edit": form_about(run.holder, edit, {ENTRY: item.id})} if may_act[edit] else {},
                Button("Remove", Tap(remove, {ENTRY: item.id}, run.holder.pk)) if may_act[remove] else None,
            )
    return None
