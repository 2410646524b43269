"""What a tap on a line of the sheet throws, and what it comes to."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic

from .actions.actors import Actor
from .actions.scene import Action, Scene
from .ask import Throw
from .dice import Dice, Faces
from .facts import F
from .figures import Origin
from .notation import Expression, Pool
from .questions import Number, Option, PickOne, Text
from .taps import Tap

AT_THE_TABLE = "At the table"
MODIFIER = "modifier"
# Unless a game sets its own limit, which can be as large as the second.
LARGEST_MODIFIER = 30
LARGEST_OF_ANY_GAME = 100
# The key of the action that changes the latest roll, in a game that has one.
OFFER = "take-offer"
# The field of the facts that it works from. It holds changes that no sheet shows, so no character file has it.
OPEN_ROLL = "open_roll"
EDGE = "edge"
ADVANTAGE = "advantage"
DISADVANTAGE = "disadvantage"


def modifier_question(label: str, largest: int = LARGEST_MODIFIER) -> Number:
    """The live sheet's modifier answers this, in whichever action asks it."""
    return Number(key=MODIFIER, label=label, low=-largest, high=largest, default=0)


def edge_question() -> PickOne:
    """The live sheet answers this too."""
    options = [Option("", "Neither"), Option(ADVANTAGE, "Advantage"), Option(DISADVANTAGE, "Disadvantage")]
    return PickOne(key=EDGE, label="Roll twice, and keep the better or the worse?", options=options, default="")


@dataclass(frozen=True)
class Roll:
    """Something that a character or a foe can roll."""

    key: str
    label: str
    # What the game's rule needs: a bonus, a number to roll under, a count of dice.
    value: int
    # That value as the game writes it.
    text: str
    # The key of the line that a tap rolls it from, if that is not its own key.
    line: str = ""
    # If a GM can rewrite how it is rolled: that in a few words, and a text that changes whenever anything of it does.
    how: str = ""
    rule: str = ""
    # False for such as damage, which a condition changes only if it names it.
    is_a_check: bool = True
    # It has a button in a short list on the Play tab, and so does not start pinned.
    is_in_sight: bool = False


@dataclass(frozen=True)
class Rolls(Generic[F]):
    """A game's rule for rolling."""

    offered: Callable[[Actor[F]], Sequence[Roll]]
    # Throws a roll with a modifier, and tells what it comes to.
    make: Callable[[Scene[F], Roll, int], None]
    # The key and title of the action that rolls, and the key of its question.
    key: str = "roll"
    title: str = "Roll"
    question: str = "on"
    modifier_label: str = "Modifier"
    # The page's list of modifiers runs this far either way.
    usual_modifier: int = 5
    modifier_step: int = 1
    # One that is typed, or called for, can run this far.
    largest_modifier: int = LARGEST_MODIFIER
    # Some of them can be made with advantage or disadvantage.
    has_edges: bool = False
    origin: Origin = Origin.SOURCE
    # For a game that has very many. Both give at least those offered that have these keys: the first with as few
    # others as it can, and the second with all that could be on the Play tab.
    offered_by_key: Callable[[Actor[F], Collection[str]], Sequence[Roll]] | None = None
    offered_at_hand: Callable[[Actor[F], Collection[str]], Sequence[Roll]] | None = None

    def tap(self, roll_key: str) -> Tap:
        return Tap(self.key, {self.question: roll_key})

    def action(self, offered: Callable[[Actor[F]], Sequence[Roll]] | None = None) -> Action[F]:
        """The action that asks which roll, and makes it. A foe is `offered` other rolls than a character."""

        def to_choose_from(scene: Scene[F]) -> Sequence[Roll]:
            if self.offered_by_key and not offered:
                tapped = scene.ask.unseen(Text(key=self.question, label="", default=""))
                few = self.offered_by_key(scene.me, [tapped])
                if any(roll.key == tapped for roll in few):
                    return few
            return (offered or self.offered)(scene.me)

        def run(scene: Scene[F]) -> None:
            rolls = {roll.key: roll for roll in to_choose_from(scene)}
            options = [Option(roll.key, f"{roll.label} {roll.text}") for roll in rolls.values()]
            chosen = scene.pick(self.question, "Roll", options)
            modifier = scene.ask.offer(modifier_question(self.modifier_label, self.largest_modifier))
            roll = rolls[chosen]
            self.make(scene, roll, modifier + scene.from_conditions(roll.key, roll.is_a_check))

        def has_any(scene: Scene[F]) -> bool:
            # Only a stand-in can be turned off, and listing a game's rolls takes time.
            return self.origin is not Origin.STAND_IN or bool((offered or self.offered)(scene.me))

        return Action(self.key, self.title, AT_THE_TABLE, run, has_any)


def throw_expression(scene: Scene[F], expression: Expression) -> int:
    """Roll written dice in a scene, and return their total."""
    throws = []
    for number, pool in enumerate(expression.pools, 1):
        dice = Dice(pool.count, pool.sides, pool.fudge)
        throws.append(Throw("dice" if number == 1 else f"dice{number}", str(dice), dice))
    first_faces = scene.ask.rolls(*throws)
    thrown = zip(expression.pools, first_faces, strict=True)
    return expression.total([_exploded(scene, pool, faces) for pool, faces in thrown])


def _exploded(scene: Scene[F], pool: Pool, faces: Faces) -> Faces:
    def throw_more(count: int) -> Faces:
        key = f"again{len(scene.ask.items)}"
        return scene.ask.roll(Throw(key, "Again", Dice(count, pool.sides), by_server=True))

    return pool.with_more(faces, throw_more)
