"""A case for every write that is told who makes it."""

from . import building, campaigns, connections, desk, family, journal, live, party, play, review
from .case import WriteCase

_MODULES = (building, campaigns, connections, desk, family, journal, live, party, play, review)
WRITES = [case for module in _MODULES for case in vars(module).values() if isinstance(case, WriteCase)]
