"""Those whom an action may involve. It calls operations on their facts, and its entries keep those."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from rulesets.engine.facts import F
from rulesets.engine.inputs import Grant
from rulesets.engine.log.operations import Operation
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Sheet
from rulesets.engine.things import Thing

if TYPE_CHECKING:
    from rulesets.engine.outlooks.outlook import Outlook


class Kind(StrEnum):
    """Of whatever has a sheet and a log."""

    CHARACTER = "character"
    COMPANION = "companion"
    FOE = "foe"
    PARTY = "party"


@dataclass(eq=False)
class Actor(Generic[F]):
    """Someone whom an action may involve. They are loaded only if it looks at them."""

    id: str
    name: str
    load: Callable[[], "Outlook"]
    kind: Kind = Kind.CHARACTER
    npc: bool = False
    # What the log calls a hidden NPC, whose name the party must not learn.
    alias: str = ""
    # The words of its entry, and those of a second that only GMs read.
    told: str = ""
    told_to_gms: str = ""
    # Of a companion: its owner, and the id of the thing that it is to them.
    owner: "Actor[F] | None" = None
    thing: str = ""
    # For rules that read the party's sheet. Without it, they find that as it starts.
    party: "Actor[Any] | None" = None
    # Whatever its game wants to keep of how it stood before the action.
    worked_out: Any = None

    @cached_property
    def before(self) -> "Outlook":
        return self.load()

    @cached_property
    def facts(self) -> F:
        facts: F = self.before.facts.recording()
        self._as_found = facts.to_text()
        return facts

    @property
    def is_involved(self) -> bool:
        return bool(self.told or self.told_to_gms or "facts" in vars(self))

    def operations(self) -> list[Operation]:
        """What the action has done to it. A change that no operation made would be lost, so that is a fault."""
        if "facts" not in vars(self):
            return []
        recorded = self.facts.recorded or []
        expected = type(self.facts).from_text(self._as_found)
        expected.apply(recorded)
        if expected.to_text() != self.facts.to_text():
            raise TypeError("An action must change facts through their methods, such as `add`, `set` and `put`.")
        return recorded

    def report_to_its_owner(self) -> None:
        """A companion has no log of its own, so that it goes whole into its owner's file, or to another owner."""
        assert self.owner
        for operation in self.operations():
            if operation.do == "need":
                self.owner.rests_on("things", part=self.thing)
            else:
                self.owner.facts.do(operation.done_for(self.thing))
        if self.told:
            self.owner.told = f"{self.owner.told} ({self.name}) {self.told}".strip()

    @property
    def foe(self) -> bool:
        """Only GMs read what is told about a foe, so that may hold its numbers."""
        return self.kind is Kind.FOE

    @property
    def sheet(self) -> Sheet:
        return self.before.sheet

    @property
    def values(self) -> dict[str, Any]:
        return self.sheet.values

    @property
    def rules(self) -> Rulebook:
        return self.before.rules

    @property
    def grants(self) -> Sequence[Grant]:
        return self.before.record.inputs.grants

    @property
    def links(self) -> Mapping[str, Any]:
        return self.before.record.inputs.links

    def rests_on(self, *names: str, part: Any = None) -> None:
        """Name the fields and scores without which the action could not happen. Undoing them takes it along.

        With `part`, it rests only on that key of a dict, or on whether a list has that item.
        """
        recorded = self.facts.recorded
        assert recorded is not None
        recorded[:0] = [self.before.facts.need(name, part) for name in names]

    def part_with(self, thing: Thing, count: int | None = None) -> Thing:
        """For a thing that goes on elsewhere. That copy is right only while the edits and uses before it stand."""
        recorded = self.facts.recorded
        assert recorded is not None
        recorded.append(self.facts.need("things", thing.id))
        return self.facts.lose(thing, count)

    def __str__(self) -> str:
        return self.alias or self.name
