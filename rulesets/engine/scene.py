"""What an action runs in, and on whom. An action changes facts, and its entry keeps the difference."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NoReturn

from . import changes
from .ask import Ask
from .changes import Json
from .facts import BaseFacts, F
from .figures import Origin
from .inputs import Grant
from .questions import MISSING, SELECT, Number, Option, PickOne, Text
from .rulebook import Rulebook
from .sheet import Sheet

# A longer list of options is shown as a drop-down.
MOST_LISTED_OPTIONS = 8


@dataclass
class PartyFacts(BaseFacts):
    """What belongs to the party as a whole."""

    down_time: bool = False


@dataclass
class Standing(Generic[F]):
    """A character as it stands before an action."""

    facts: F
    rules: Rulebook
    sheet: Sheet
    grants: Sequence[Grant] = ()
    links: Mapping[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Actor(Generic[F]):
    """A character or foe that an action may involve. Its facts are loaded only if the action looks at them."""

    id: str
    name: str
    load: Callable[[], Standing[F]]
    npc: bool = False
    # What the log calls a hidden NPC, whose name the party must not learn.
    alias: str = ""
    # What the action rested on, and the fields that it set whatever they held. Its entry keeps both.
    needs: list[Json] = field(default_factory=list)
    overwritten: set[str] = field(default_factory=set)
    # Only GMs read what is told about a foe, so that may hold its numbers.
    foe: bool = False

    @cached_property
    def standing(self) -> Standing[F]:
        return self.load()

    @property
    def facts(self) -> F:
        return self.standing.facts

    @property
    def values(self) -> dict[str, Any]:
        return self.standing.sheet.values

    def rests_on(self, *names: str) -> None:
        """Name the fields and scores without which the action could not have happened. Undoing them takes it along."""
        for name in names:
            is_a_field = name in vars(self.facts)
            self.needs.append(changes.need(name) if is_a_field else changes.need_score(name))

    def overwrite(self, **values: Any) -> None:
        """Set fields so that they stay set, even if an earlier entry that changed them is undone."""
        for name, value in values.items():
            setattr(self.facts, name, value)
        self.overwritten.update(values)

    def changes_since(self, before: Json, now: Json) -> list[Json]:
        """What its entry stores, given its facts before the action and after."""
        needs = [changes.with_its_value(need, before) for need in self.needs]
        return needs + changes.between(before, now, self.overwritten)

    def __str__(self) -> str:
        return self.alias or self.name


@dataclass
class Scene(Generic[F]):
    """All that an action can read, ask and change."""

    ask: Ask
    party: PartyFacts
    # Whose action it is, or None if it is the party's.
    actor: Actor[F] | None
    # The other characters in play, and those of them who are at tonight's game.
    others: Sequence[Actor[F]] = ()
    present: Sequence[Actor[F]] = ()
    as_gm: bool = False
    secret: bool = False
    # The words for each entry: a character's, or under None the party's.
    told: dict[Actor[F] | None, str] = field(default_factory=dict)
    # The other foes of the encounter under way. A character that is not in it is shown none.
    foes: Sequence[Actor[F]] = ()

    @property
    def me(self) -> Actor[F]:
        assert self.actor
        return self.actor

    @property
    def facts(self) -> F:
        return self.me.facts

    @property
    def rules(self) -> Rulebook:
        return self.ask.rules

    def tell(self, words: str, about: Actor[F] | None = None) -> None:
        """Set what the log says, about the actor unless another is named."""
        self.told[about or self.actor] = words

    def announce(self, words: str) -> None:
        """Set what the log tells the whole party, as it must of a foe's deeds."""
        self.told[None] = words

    def refuse(self, why: str) -> NoReturn:
        self.ask.refuse("", why)

    def gain(self, score: str, amount: int, why: str) -> None:
        self.facts.add(score, why, amount, Origin.PLAY)

    def pick(
        self, key: str, label: str, options: Iterable[Option], none: str = "There is nothing to choose from."
    ) -> Any:
        """Ask for one of the options, or refuse with the words `none` if there are none."""
        offered = list(options)
        if not offered:
            self.refuse(none)
        widget = SELECT if len(offered) > MOST_LISTED_OPTIONS else ""
        return self.ask.choice(PickOne(key=key, label=label, options=offered, widget=widget))

    def pick_actor(self, label: str, among: Sequence[Actor[F]]) -> Actor[F]:
        options = [Option(actor.id, actor.name) for actor in among]
        chosen = self.pick("target", label, options, none="Nobody else is in play.")
        return next(actor for actor in among if actor.id == chosen)

    def change(self, label: str, low: int = -999, high: int = 999) -> tuple[int, str]:
        """Ask for an amount and its reason. A GM must give the reason."""
        number = Number(key="amount", label=label, low=low, high=high, check=_not_zero)
        amount, why = self.ask.choices(number, reason(required=self.as_gm))
        return amount, why


def _not_zero(amount: int) -> str | None:
    return None if amount else "Give a number other than 0."


def reason(required: bool = False) -> Text:
    return Text(key="why", label="Why", limit=200, default=MISSING if required else "")


def because(words: str, why: str) -> str:
    return f"{words}: {why}" if why else f"{words}."


@dataclass(frozen=True)
class Action(Generic[F]):
    """Something that a character or the party can do in play. It is offered only `when` that is true."""

    key: str
    title: str
    group: str
    # It must refuse and ask before it rolls, so that no die is thrown and then forgotten.
    run: Callable[[Scene[F]], object]
    when: Callable[[Scene[F]], object] = lambda scene: True
    gm_only: bool = False
    # Needs the GM's approval if the campaign asks for it.
    advancement: bool = False
    # Always needs the GM's approval.
    consent: bool = False
    # Shown above the rest, because other players are waiting for it.
    urgent: bool = False
    # Still open to a character that has retired or died.
    even_retired: bool = False
    # Counts as one of the actions of a turn.
    takes_a_turn: bool = False
    # An urgent action that asks for a modifier is given the one that is set on the screen.
    takes_modifier: bool = False
