"""What characters do after approval. An action changes facts, and its entry keeps the difference."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NoReturn

from . import changes
from .ask import Ask
from .bounds import Bound, BoundPairs, from_pairs, out_of_bounds
from .changes import Json
from .debts import Debt, caused
from .facts import BaseFacts, F
from .figures import Origin
from .inputs import Grant
from .questions import MISSING, SELECT, Number, Option, PickOne, Question, Text
from .rulebook import Rulebook
from .sheet import Line, Sheet

# A longer list of options is shown as a drop-down.
MOST_LISTED_OPTIONS = 8
# How the entries begin that rest on a death or retirement. Those of release 0.1.0 do not record that they do.
_AFTER_LEAVING_PLAY = ("Left everything to ", "Returned to play")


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
    """A character that an action may involve. Its facts are loaded only if the action looks at them."""

    id: str
    name: str
    load: Callable[[], Standing[F]]
    npc: bool = False
    # What the log calls a hidden NPC, whose name the party must not learn.
    alias: str = ""
    # What the action rested on, and the fields that it set whatever they held. Its entry keeps both.
    needs: list[Json] = field(default_factory=list)
    overwritten: set[str] = field(default_factory=set)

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


@dataclass(frozen=True)
class Money:
    key: str
    show: Callable[[int], str]
    # Each coin's name, and its worth in the smallest.
    coins: Mapping[str, int]


@dataclass(frozen=True)
class Play(Generic[F]):
    """A game's own part of play. An action with the key of a common one replaces it."""

    actions: Sequence[Action[F]] = ()
    party_actions: Sequence[Action[F]] = ()
    money: Money | None = None
    # The keys of scores that only play changes.
    tallies: Sequence[str] = ()
    # The scores that the GM can award to all present: each one's key and name.
    awards: Mapping[str, str] = field(default_factory=dict)
    award_help: str = ""
    bounds: Sequence[Bound] | BoundPairs = ()
    # Facts other than scores that the GM can set, each asked under its field's name.
    settable: Callable[[F, Rulebook], Sequence[Question]] = lambda facts, rules: ()
    night_opens: Callable[[Scene[F]], None] = lambda scene: None
    party_lines: Callable[[PartyFacts], Iterable[Line]] | None = None
    # What is wrong with facts that its bounds cannot say, as when the steps and the log give the same thing twice.
    debts: Callable[[F, Rulebook], Iterable[Debt]] = lambda facts, rules: ()
    # The keys of scores that only the steps can spend.
    budgets: Sequence[str] = ()
    # Given an entry's words and changes, returns the changes as they are written today, which it leaves alone.
    older_entry: Callable[[str, list[Json]], list[Json]] = lambda words, logged: logged

    def out_of_bounds(self, lines: Mapping[str, Line]) -> list[Debt]:
        bounds = from_pairs(self.bounds) if isinstance(self.bounds, Mapping) else self.bounds
        return list(out_of_bounds(bounds, lines))

    def fault(self, was: Mapping[str, Line], now: Mapping[str, Line]) -> str:
        """Say how a change takes a line further out of its bounds, or return "" if it does not."""
        debts = caused(self.out_of_bounds(was), self.out_of_bounds(now))
        return debts[0].words if debts else ""

    def as_meant(self, words: str, logged: list[Json]) -> list[Json]:
        """An entry's changes, whichever release wrote them."""
        meant = changes.with_counted_gear(logged)
        if words.startswith(_AFTER_LEAVING_PLAY):
            meant.append(changes.need("fate"))
        return self.older_entry(words, meant)
