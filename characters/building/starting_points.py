"""The choice of a starting point, arranged for a step's page."""

from dataclasses import dataclass

from rulesets.engine.figures import Origin
from rulesets.engine.starting_points import STARTING_POINTS, best_of
from rulesets.forms.prefilled import Prefilled

from .working import Working


@dataclass
class ShownPoint:
    key: str
    label: str
    about: str
    closed: str
    followed: bool
    # It suits the character better than some other that is open.
    suits: bool


@dataclass
class Picker:
    points: list[ShownPoint]
    origin: Origin
    # The key of the question that it stands above.
    above: str
    # Another is followed in place of the one that the player chose.
    own_is_closed: bool

    @property
    def followed(self) -> ShownPoint | None:
        return next((point for point in self.points if point.followed), None)


def picker(shown: Working, step: str) -> Picker | None:
    form = shown.form
    if not (isinstance(form, Prefilled) and form.offers and shown.character.game.guide.is_offered_on(step)):
        return None
    best = best_of(form.offers)
    all_alike = len(best) == len([offer for offer in form.offers if not offer.closed])
    points = [
        ShownPoint(
            key=offer.point.key,
            label=offer.point.label,
            about=offer.point.get("about", ""),
            closed=offer.closed,
            followed=offer.point.key == form.followed,
            suits=offer in best and not all_alike,
        )
        for offer in form.offers
    ]
    origin = shown.replayed.rules[STARTING_POINTS].standing
    return Picker(points, origin, form.first_advised, own_is_closed=form.followed != shown.character.starting_point)
