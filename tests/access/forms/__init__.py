"""A case for every form that a page offers, and for each thing that its buttons do."""

from . import (
    accounts,
    building,
    connections,
    desk,
    exchange,
    family,
    guests,
    journal,
    live,
    party,
    play,
    review,
    rules,
    setup,
)
from .case import FormCase

_MODULES = (
    accounts,
    building,
    connections,
    desk,
    exchange,
    family,
    guests,
    journal,
    live,
    party,
    play,
    review,
    rules,
    setup,
)
FORMS = [case for module in _MODULES for case in vars(module).values() if isinstance(case, FormCase)]
