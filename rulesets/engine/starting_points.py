"""Starting points: kinds of character, such as a scout, whose answers a game can work out for any dice and rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from random import Random
from typing import Any, Generic

from .dice import Dice
from .facts import F
from .inputs import AtRandom, Inputs
from .questions import MISSING, Question
from .rulebook import Row, Rulebook

# The key of their table. Its column `about` describes each, and its other columns are the game's own.
STARTING_POINTS = "starting_points"


@dataclass(frozen=True)
class Draft(Generic[F]):
    """A character as far as its steps have come."""

    facts: F
    rules: Rulebook
    inputs: Inputs
    rng: Random


# Answers one question for a starting point. It may return MISSING, and an answer that does not fit counts as that.
Adviser = Callable[[Any, Row, Draft[F]], Any]


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[F]):
    """How a game follows its starting points."""

    # By the question's key, in which * stands for anything.
    advisers: Mapping[str, Adviser[F]] = field(default_factory=dict)
    # The keys of the steps that offer a choice of starting point, with * likewise.
    offered_on: Sequence[str] = ()
    # How well a point suits the dice and answers so far. The highest suits best.
    suitability: Callable[[Row, Draft[F]], float] = lambda point, draft: 0
    # Why the character can no longer be of this kind, or "" if it can.
    why_closed: Callable[[Row, Draft[F]], str] = lambda point, draft: ""
    # Later rolls that decide which point suits. They may be thrown early only because no choice is fixed by them.
    early_rolls: Mapping[str, Dice] = field(default_factory=dict)

    def adviser_for(self, key: str) -> Adviser[F] | None:
        return next((adviser for pattern, adviser in self.advisers.items() if fnmatchcase(key, pattern)), None)

    def is_offered_on(self, step: str) -> bool:
        return any(fnmatchcase(step, pattern) for pattern in self.offered_on)


@dataclass(frozen=True)
class Offer:
    """A starting point, as it stands for one character at one step."""

    point: Row
    closed: str
    suitability: float


def best_of(offers: Sequence[Offer]) -> list[Offer]:
    """The open offers that suit as well as any."""
    open_offers = [offer for offer in offers if not offer.closed]
    highest = max((offer.suitability for offer in open_offers), default=0)
    return [offer for offer in open_offers if offer.suitability == highest]


class GuideAnswers:
    """A guide's answers for one character, in the course of one replay."""

    def __init__(self, guide: Guide[Any], rules: Rulebook, inputs: Inputs, rng: Random, followed: str = "") -> None:
        self._guide = guide
        self._draft = Draft[Any](None, rules, inputs, rng)
        # The key of the point that is followed. One that a player chose is kept for as long as it is open.
        self.followed = followed
        self._chosen_by_the_player = followed
        # Empty until the present step asks something that the guide can answer.
        self.offers: list[Offer] = []

    def reach_step(self, facts: Any) -> None:
        self._draft = replace(self._draft, facts=facts)
        self.offers = []

    def consider(self, question: Question) -> None:
        """Weigh the points at the step's first question that they bear on, before its answer changes the facts."""
        if self.offers or not self._guide.adviser_for(question.key):
            return
        guide = self._guide
        draft = self._draft
        self.offers = [
            Offer(point, guide.why_closed(point, draft), guide.suitability(point, draft))
            for point in draft.rules[STARTING_POINTS]
        ]

    def point(self) -> Row | None:
        """The point to follow on this step. None if every one is closed."""
        chosen = [offer for offer in self.offers if offer.point.key == self._chosen_by_the_player and not offer.closed]
        candidates = [offer.point for offer in chosen or best_of(self.offers)]
        if not candidates:
            return None
        already_followed = [point for point in candidates if point.key == self.followed]
        point = already_followed[0] if already_followed else self._draft.rng.choice(candidates)
        self.followed = point.key
        return point

    def answer(self, question: Question) -> Any:
        """A legal answer in its normal form, or MISSING if the guide has none."""
        self.consider(question)
        adviser = self._guide.adviser_for(question.key)
        point = self.point() if adviser else None
        if not (adviser and point):
            return MISSING
        answer = adviser(question, point, self._draft)
        return question.clean(answer) if question.fits(answer) else MISSING


class Following(AtRandom):
    """Makes up whatever is missing: by a starting point where that has an answer, and otherwise at random."""

    def __init__(self, guide: Guide[Any], rules: Rulebook, inputs: Inputs, rng: Random, followed: str = "") -> None:
        super().__init__(inputs, rng)
        self.guided = GuideAnswers(guide, rules, inputs, rng, followed)
        for key, dice in guide.early_rolls.items():
            self.faces(key, dice)

    def reach_step(self, key: str, facts: Any) -> None:
        self.guided.reach_step(facts)

    def made_up(self, question: Question) -> Any:
        advised = self.guided.answer(question)
        return super().made_up(question) if advised is MISSING else advised


def phrases(point: Row, column: str) -> list[str]:
    """The items of a text cell that lists them with semicolons between."""
    items = [item.strip() for item in point.get(column, "").split(";")]
    return [item for item in items if item]
