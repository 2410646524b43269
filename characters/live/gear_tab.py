"""The Gear tab, and the drawer of one thing."""

from dataclasses import dataclass

from characters.play.buttons import Button
from characters.play.running import Run
from rulesets.engine.taps import Tap
from rulesets.engine.things import Thing, table_and_row

CARRIED = "Carried"


def by_place(run: Run) -> dict[str, list[Thing]]:
    me = run.scene.me
    places: dict[str, list[Thing]] = {}
    for thing in me.before.facts.things:
        places.setdefault(me.before.game.play.at_hand.place_of(thing) or CARRIED, []).append(thing)
    return dict(sorted(places.items(), key=lambda place: (place[0] == CARRIED, place[0])))


@dataclass(frozen=True)
class ThingDrawer:
    run: Run
    thing: Thing

    @property
    def details(self) -> list[tuple[str, str]]:
        """What its row says."""
        outlook = self.run.scene.me.before
        rules = outlook.rules
        found = table_and_row(self.thing, outlook.game.play.thing_tables, rules)
        if not found or found[0].secret:
            return []
        table, row = found
        columns = [column for column in table.columns if column.key != "price"]
        return [(column.label, text) for column in columns if (text := rules.cell_text(column, row.get(column.key)))]

    @property
    def losing(self) -> list[Button]:
        if not self.run.open_action("lose"):
            return []
        if self.thing.count == 1:
            return [Button("Use up or drop", self._tap("lose", 1))]
        return [Button("Use one", self._tap("lose", 1)), Button("Drop all", self._tap("lose", self.thing.count))]

    @property
    def giving(self) -> list[Button]:
        others = self.run.scene.others if self.run.open_action("give") else []
        return [Button(other.name, self._tap("give", 1).answering("target", other.id)) for other in others]

    def _tap(self, action: str, count: int) -> Tap:
        return Tap(action, {"item": self.thing.id, "count": count}, self.run.holder.pk)
