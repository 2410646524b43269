"""What characters do after approval. An action changes facts, and its entry keeps the difference."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NoReturn

from .ask import Ask
from .bounds import Bound, BoundPairs, first_fault, from_pairs
from .facts import BaseFacts, F
from .figures import Origin
from .inputs import Grant
from .questions import SELECT, Number, Option, PickOne, Question, Text
from .rulebook import Rulebook
from .sheet import Line, Sheet


@dataclass
class PartyFacts(BaseFacts):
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
    id: str
    name: str
    load: Callable[[], Standing[F]]
    npc: bool = False
    # What the party may be told of it, which for a hidden NPC is not its name.
    alias: str = ""

    @cached_property
    def standing(self) -> Standing[F]:
        return self.load()

    @property
    def facts(self) -> F:
        return self.standing.facts

    @property
    def values(self) -> dict[str, Any]:
        return self.standing.sheet.values

    def __str__(self) -> str:
        return self.alias or self.name


@dataclass
class Scene(Generic[F]):
    ask: Ask
    party: PartyFacts
    # Whose action it is, unless it is the party's; the other characters in play; and those at tonight's game.
    actor: Actor[F] | None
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
        self.told[about or self.actor] = words

    def refuse(self, why: str) -> NoReturn:
        self.ask.refuse("", why)

    def gain(self, score: str, amount: int, why: str) -> None:
        self.facts.add(score, why, amount, Origin.PLAY)

    def pick(
        self, key: str, label: str, options: Iterable[Option], none: str = "There is nothing to choose from."
    ) -> Any:
        if not (options := list(options)):
            self.refuse(none)
        return self.ask.choice(PickOne(key=key, label=label, options=options, widget=SELECT if options[8:] else ""))

    def pick_actor(self, label: str, among: Sequence[Actor[F]]) -> Actor[F]:
        chosen = self.pick("target", label, (Option(one.id, one.name) for one in among), "Nobody else is in play.")
        return next(one for one in among if one.id == chosen)

    def change(self, label: str, low: int = -999, high: int = 999) -> tuple[int, str]:
        """Ask for an amount and its reason."""
        number = Number(
            key="amount", label=label, low=low, high=high, check=lambda n: None if n else "Give a number other than 0."
        )
        amount, why = self.ask.choices(number, reason(self.as_gm))
        return amount, why


def reason(required: bool = False) -> Text:
    return Text(key="why", label="Why", limit=200) if required else Text(key="why", label="Why", limit=200, default="")


def because(words: str, why: str) -> str:
    return f"{words}: {why}" if why else f"{words}."


@dataclass(frozen=True)
class Action(Generic[F]):
    key: str
    title: str
    group: str
    # It must refuse and ask before it rolls, so that no die is thrown and then forgotten.
    run: Callable[[Scene[F]], None]
    when: Callable[[Scene[F]], object] = lambda scene: True
    gm_only: bool = False
    # A player's waits for the GM: an advancement if the campaign says so, and one that needs consent always.
    advancement: bool = False
    consent: bool = False
    # Others are waiting on it.
    urgent: bool = False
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
    # Scores that only play moves, and those of them that the GM can award to all present.
    tallies: Sequence[str] = ()
    awards: Mapping[str, str] = field(default_factory=dict)
    award_help: str = ""
    bounds: Sequence[Bound] | BoundPairs = ()
    # Facts other than scores that the GM can set, each asked under its field's name.
    settable: Callable[[F, Rulebook], Sequence[Question]] = lambda facts, rules: ()
    night_opens: Callable[[Scene[F]], None] = lambda scene: None
    party_lines: Callable[[PartyFacts], Iterable[Line]] | None = None

    def fault(self, was: Mapping[str, Line], now: Mapping[str, Line]) -> str:
        """Say how a change takes a line out of its bounds, or return "" if it does not."""
        bounds = from_pairs(self.bounds) if isinstance(self.bounds, Mapping) else self.bounds
        return first_fault(bounds, was, now)
