"""A holder's things as the live screens list them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from django.urls import reverse

from characters.play.running import Run
from rulesets.engine.actions import handling
from rulesets.engine.at_hand import AT_HAND, CARRIED, COMPANIONS, PUT_AWAY
from rulesets.engine.things import Thing, contents, outermost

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

    @property
    def uses(self) -> Dots | None:
        return Dots(self.thing.uses_left, self.thing.uses) if self.thing.uses else None


@dataclass
class Group:
    heading: str
    things: list[ShownThing] = field(default_factory=list)
    room: Dots | None = None


def shown_things(things: Sequence[Thing], drawers: str, as_gm: bool) -> list[ShownThing]:
    """`drawers` is the path of any one's drawer. Working out a path for each would slow a long list."""
    folder = drawers.removesuffix("/").rpartition("/")[0]
    within = {thing.id: thing.within for thing in things if thing.room}
    return [
        ShownThing(
            each, f"{folder}/{quote(each.id, safe='')}/", as_gm and bool(each.secret), within.get(each.inside, "")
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
    groups: dict[str, Group] = {}
    for shown in shown_things(outermost(things), drawers, run.member.is_gm):
        heading = me.before.game.play.at_hand.heading_of(shown.thing)
        groups.setdefault(heading, Group(heading, room=room.get(heading))).things.append(shown)
    order = {AT_HAND: 0, CARRIED: 2, PUT_AWAY: 3, COMPANIONS: 4}
    listed = sorted(groups.values(), key=lambda group: (order.get(group.heading, 1), group.heading))
    for container in things:
        inside = shown_things(contents(container, things), drawers, run.member.is_gm) if container.room else []
        if inside or (container.room and not container.is_a_companion):
            taken = Dots(handling.room_used(container, things, me), container.room)
            listed.append(Group(container.within, inside, taken))
    return listed
