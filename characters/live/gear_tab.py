"""A holder's things as the live screens list them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from django.urls import reverse

from characters.play.running import Run
from rulesets.engine.actions import handling
from rulesets.engine.at_hand import AT_HAND, CARRIED, COMPANIONS, PUT_AWAY
from rulesets.engine.lists import Item, Mark
from rulesets.engine.things import Thing, contents, outermost

from .gauges import Gauge

# More are given as a number.
MOST_DOTS = 24


@dataclass(frozen=True)
class Dots:
    """So many of so many: uses that are left, or room that is taken."""

    filled: int
    of: int

    @property
    def each(self) -> list[bool]:
        return [place < self.filled for place in range(self.of)] if self.of <= MOST_DOTS else []


@dataclass(frozen=True)
class ShownThing:
    thing: Thing
    drawer: str
    # Only for a GM.
    has_a_secret: bool
    # Its container's place, if that is in the same list.
    within: str
    item: Item | None

    @property
    def marks(self) -> list[tuple[Mark, Gauge | None]]:
        """Those that say something."""
        marks = [each for each in self.item.marks if each.value or each.style != "number"] if self.item else []
        return [(each, Gauge.of(each.value, each.most, each.style, each.ticks)) for each in marks]

    @property
    def uses(self) -> Dots | None:
        return Dots(self.thing.uses_left, self.thing.uses) if self.thing.uses else None


@dataclass
class Group:
    heading: str
    things: list[ShownThing] = field(default_factory=list)
    room: Dots | None = None


def drawer_of(item_id: str, drawers: str) -> str:
    """`drawers` is the path of any one's drawer. Working out a path for each would slow a long list."""
    return f"{drawers.removesuffix('/').rpartition('/')[0]}/{quote(item_id, safe='')}/"


def shown_things(
    things: Sequence[Thing], drawers: str, as_gm: bool, items: Mapping[str, Item] = {}
) -> list[ShownThing]:
    within = {thing.id: thing.within for thing in things if thing.room}
    return [
        ShownThing(
            each,
            drawer_of(each.id, drawers),
            as_gm and bool(each.secret),
            within.get(each.inside, ""),
            items.get(each.id),
        )
        for each in things
    ]


def room_of(run: Run) -> dict[str, Dots]:
    me = run.scene.me
    return {heading: Dots(*room) for heading, room in me.before.game.play.at_hand.room(me).items()}


def by_place(run: Run) -> list[Group]:
    """What is at hand comes first, and each container's contents last."""
    me = run.scene.me
    things: list[Thing] = me.before.facts.things
    drawers = reverse("thing", args=[run.holder.pk, "-"])
    room = room_of(run)
    own_places = list(me.before.game.play.at_hand.every_place)
    items = me.before.game.play.lists.of_things(me)
    groups = {heading: Group(heading, room=dots) for heading, dots in room.items() if heading in own_places}
    for shown in shown_things(outermost(things), drawers, run.member.is_gm, items):
        heading = me.before.game.play.at_hand.heading_of(shown.thing)
        groups.setdefault(heading, Group(heading, room=room.get(heading))).things.append(shown)
    order = {AT_HAND: 0, CARRIED: 2, PUT_AWAY: 3, COMPANIONS: 4}
    order |= {heading: place - len(own_places) for place, heading in enumerate(own_places)}
    listed = sorted(groups.values(), key=lambda group: (order.get(group.heading, 1), group.heading))
    for container in things:
        inside = shown_things(contents(container, things), drawers, run.member.is_gm, items) if container.room else []
        if inside or (container.room and not container.is_a_companion):
            taken = Dots(handling.room_used(container, things, me), container.room)
            listed.append(Group(container.within, inside, taken))
    return listed
