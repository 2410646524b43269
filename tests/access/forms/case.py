"""What a case says about a form."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from tests.access.losses import LOSSES, Loss
from tests.web import Form


@dataclass(frozen=True)
class FormCase:
    # Arranges the world, and returns the form as someone who may send it would.
    fill_in: Callable
    route: str
    allowed: Set[str]
    game: str = "fantasy-wargaming"
    # For a play action that only a GM may take: its key.
    gms_action: str = ""
    # What someone is answered whom the route lets in, but who may not do this.
    refused_with: tuple[int, ...] = (409,)
    # For a form that stores nothing: tells from the response whether it worked.
    worked: Callable | None = None
    # The ways to lose the right that are tried. There are none for a preview, which takes no lock.
    losses: tuple[Loss, ...] = LOSSES

    def __str__(self):
        return self.fill_in.__name__


def posts_to(route, allowed, **details):
    """Make a case of a function that fills in a form."""
    return lambda fill_in: FormCase(fill_in, route, allowed, **details)


def filled(page, button, fields):
    """The page's form with that button, once these fields have been filled in."""
    form = page.form(button)
    return Form(form.person, form.url, {**form.data, **fields})
