"""An action, and the scene that it runs in."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, NoReturn

from rulesets.engine.ask import Ask
from rulesets.engine.facts import BaseFacts, Condition, F
from rulesets.engine.family import Household
from rulesets.engine.figures import Origin
from rulesets.engine.questions import MISSING, SELECT, Number, Option, PickOne, Text
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.taps import Tap
from rulesets.engine.things import MOST_COMPANIONS, MOST_THINGS, Thing, contents

from .actors import Actor, Kind

# A longer list of options is shown as a drop-down.
MOST_LISTED_OPTIONS = 8

# Of an heirloom.
MOST_HOLDERS = 50
# The key of the action that deals damage, and the label under which a roll offers it.
DEAL = "deal-harm"
DEAL_TO = "Deal to"
# The key by which a question names the party's hoard.
HOARD = "party"

Outcome = Literal["", "critical", "success", "failure", "fumble"]


@dataclass(frozen=True)
class Turn:
    """Where the encounter under way stands."""

    encounter: str
    round: int
    place: int
    combatant: str


@dataclass(frozen=True)
class Damage:
    """A roll that can be dealt, with the ids of those to whom it has been."""

    id: str
    amount: int
    words: str
    dealt_to: Collection[str]


@dataclass
class Scene(Generic[F]):
    """All that an action can read, ask and change."""

    ask: Ask
    # Whose action it is.
    me: Actor[F]
    party: Actor[Any]
    # The other characters in play, and those of them who are at tonight's game.
    others: Sequence[Actor[F]] = ()
    present: Sequence[Actor[F]] = ()
    # The other foes of the encounter under way. A character that is not in it is shown none.
    foes: Sequence[Actor[F]] = ()
    # The other companions who are in that encounter.
    companions: Sequence[Actor[F]] = ()
    # None unless the actor is in the encounter under way.
    turn: Callable[[], Turn | None] = lambda: None
    # The actor's latest rolls of damage, newest first.
    damage_rolls: Callable[[], Sequence[Damage]] = lambda: ()
    # The title of each table that is there to be rolled on, by its key, and how to get one that is no rule.
    roll_tables: Callable[[], Mapping[str, str]] = dict
    pasted_table: Callable[[str], Table] = lambda key: Table(key, "", Origin.HOUSE, rows=())
    as_gm: bool = False
    # The campaign's, if it keeps one. Only an action of its turning has a household.
    year: int | None = None
    household: Household = field(default_factory=Household)
    # Only GMs read its words and dice. A player is shown what it changed on their sheet.
    secret: bool = False
    # What its roll came to, which a result shows large, and how the game judges that.
    total: str = ""
    outcome: Outcome = ""
    # What its entry offers to do next, such as spending luck on its roll: each tap under its label.
    then: dict[str, Tap] = field(default_factory=dict)
    # Those of the actor's conditions that changed its roll.
    counted_conditions: list[Condition] = field(default_factory=list)

    @property
    def facts(self) -> F:
        return self.me.facts

    @property
    def rules(self) -> Rulebook:
        return self.ask.rules

    def tell(self, words: str, about: Actor[Any] | None = None) -> None:
        """Set what the log says, about the actor unless another is named."""
        (about or self.me).told = words

    def from_conditions(self, roll: str, is_a_check: bool = True) -> int:
        """What the actor's conditions add to the roll that has this key. The log names them."""
        held: list[Condition] = [each for each in self.me.before.facts.conditions if each.change]
        self.counted_conditions = [each for each in held if each.roll == roll or (is_a_check and not each.roll)]
        return sum(each.change for each in self.counted_conditions)

    def refuse(self, why: str) -> NoReturn:
        self.ask.refuse("", why)

    def add(self, score: str, amount: int, why: str, source: str = "") -> None:
        self.facts.add(score, why, amount, Origin.PLAY, source=source)

    def gain(self, thing: Thing, to: Actor[Any] | None = None, *, apart: bool = False) -> Thing:
        facts: BaseFacts = (to or self.me).facts
        if len(facts.things) >= MOST_THINGS:
            self.refuse(f"A sheet has room for {MOST_THINGS} things.")
        if thing.is_a_companion:
            self.require_room_for_a_companion(to or self.me)
        return facts.gain(thing, apart=apart)

    def require_room_for_a_companion(self, owner: Actor[Any]) -> None:
        if sum(thing.is_a_companion for thing in owner.facts.things) >= MOST_COMPANIONS:
            self.refuse(f"A sheet has room for {MOST_COMPANIONS} companions.")

    def move(
        self, thing: Thing, to: Actor[Any], count: int | None = None, place: str = "", giver: Actor[Any] | None = None
    ) -> None:
        """Hand one of the actor's things, or of the giver's, to another. A container goes with all that it holds."""
        giver = giver or self.me
        if not place and giver.kind is to.kind is Kind.CHARACTER and giver.before.game.play.at_hand.keeps_places:
            place = thing.place
        whole = [thing]
        for each in whole:
            whole += contents(each, giver.facts.things)
        gone = {each.id: giver.part_with(each, count if each is thing else None) for each in reversed(whole)}
        ids = {thing.inside: ""}
        for each in whole:
            arriving = replace(gone[each.id], place=place if each is thing else "", carry="", inside=ids[each.inside])
            if arriving.heirloom and giver.kind is Kind.CHARACTER and arriving.held_by[-1:] != [str(giver)]:
                arriving = replace(arriving, held_by=[*arriving.held_by, str(giver)][-MOST_HOLDERS:])
            ids[each.id] = self.gain(arriving, to).id

    def offer_as_damage(self) -> None:
        """Its total can then be dealt to someone in the fight."""
        self.then[DEAL_TO] = Tap(DEAL)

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

    def pick_receiver(self) -> Actor[Any]:
        """Another character, or the party's hoard."""
        receivers: dict[str, Actor[Any]] = {actor.id: actor for actor in self.others}
        options = [Option(actor.id, actor.name) for actor in self.others]
        if self.me is not self.party:
            options.append(Option(HOARD, "The hoard"))
        return receivers.get(self.pick("target", "To", options, none="Nobody is in play."), self.party)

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
    # The words on the button that does it, where its title would not say what is about to happen.
    button: str = ""
    # False if the screens have a control of its own for it, so that no list of actions needs it.
    listed: bool = True
    # If a GM can rewrite what it does: a text that then changes.
    rule: str = ""
